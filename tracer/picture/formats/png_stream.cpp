#include "tracer/picture/formats/png_stream.h"

#include <libdeflate.h>
#include <png.h>

#include "tracer/picture/formats/decoders.h"
#include "tracer/picture/image_file.h"

namespace trackwright {
namespace {

constexpr std::size_t signature_bytes = 8;
constexpr std::size_t chunk_frame_bytes = 12;  // Length, name and checksum.

std::size_t number_at(std::string_view file, std::size_t offset) {
    return png_get_uint_32(unsigned_bytes(file) + offset);
}

/// At least the size of the filtered rows, interlaced or not.
std::size_t max_inflated_bytes(std::string_view file) {
    const std::size_t width = number_at(file, 16);
    const std::size_t height = number_at(file, 20);
    check_picture_size(static_cast<long long>(width), static_cast<long long>(height));
    const int type = unsigned_bytes(file)[25];
    const int colours = type == PNG_COLOR_TYPE_RGB || type == PNG_COLOR_TYPE_RGBA ? 3 : 1;
    const int channels = colours + ((type & PNG_COLOR_MASK_ALPHA) != 0 ? 1 : 0);
    return (width * channels * (file[24] == 16 ? 2 : 1) + 4) * (height + 8);
}

struct PixelChunks {
    std::size_t start = 0;
    std::string deflated;
};

PixelChunks pixel_chunks(std::string_view file) {
    PixelChunks chunks;
    chunks.deflated.reserve(file.size());
    for (std::size_t at = signature_bytes; at + chunk_frame_bytes <= file.size();
         at += chunk_frame_bytes + number_at(file, at)) {
        if (file.substr(at + 4, 4) != "IDAT") continue;
        if (chunks.start == 0) chunks.start = at;
        chunks.deflated += file.substr(at + 8, number_at(file, at));
    }
    return chunks;
}

}  // namespace

PngStream::PngStream(std::string_view file) : pieces_{file} {
    if (file.size() < 26 || file.substr(12, 4) != "IHDR") return;
    const std::size_t room = max_inflated_bytes(file);
    const PixelChunks chunks = pixel_chunks(file);
    const std::unique_ptr<libdeflate_decompressor, decltype(&libdeflate_free_decompressor)> inflater(
        libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
    rows_ = std::make_unique_for_overwrite<char[]>(room);
    std::size_t size = 0;
    if (libdeflate_zlib_decompress(inflater.get(), chunks.deflated.data(), chunks.deflated.size(), rows_.get(), room,
                                   &size) != LIBDEFLATE_SUCCESS) {
        rows_.reset();
        return;
    }
    pieces_ = {file.substr(0, chunks.start)};
    append_stored({rows_.get(), size});
}

void PngStream::append_stored(std::string_view data) {
    constexpr std::size_t block_bytes = 0xffff;
    const std::size_t blocks = (data.size() + block_bytes - 1) / block_bytes;
    std::string opening = "....IDAT\x78\x01";
    png_save_uint_32(reinterpret_cast<png_bytep>(opening.data()), 2 + 5 * blocks + data.size() + 4);
    append_copy(opening);
    while (!data.empty()) {
        const std::string_view block = data.substr(0, block_bytes);
        data.remove_prefix(block.size());
        const auto low = static_cast<char>(block.size());
        const auto high = static_cast<char>(block.size() >> 8);
        append_copy({static_cast<char>(data.empty()), low, high, static_cast<char>(~low), static_cast<char>(~high)});
        pieces_.push_back(block);
    }
    append_copy(std::string(8, '\0'));  // In place of the two checksums.
}

void PngStream::append_copy(std::string bytes) { pieces_.emplace_back(copies_.emplace_back(std::move(bytes))); }

bool PngStream::read(char* into, std::size_t count) {
    while (count > 0 && !pieces_.empty()) {
        const std::size_t taken = pieces_.front().copy(into, count);
        into += taken;
        count -= taken;
        pieces_.front().remove_prefix(taken);
        if (pieces_.front().empty()) pieces_.pop_front();
    }
    return count == 0;
}

}  // namespace trackwright
