#include "tracer/picture/image_file.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <fstream>

#include "runtime/base/input_error.h"
#include "tracer/picture/formats/decoders.h"

namespace trackwright {

PictureFormat picture_format(std::string_view bytes) {
    using namespace std::string_view_literals;
    if (bytes.starts_with("\x89PNG")) return PictureFormat::png;
    if (bytes.starts_with("\xff\xd8\xff")) return PictureFormat::jpeg;
    if (bytes.size() >= 12 && bytes.starts_with("RIFF") && bytes.substr(8, 4) == "WEBP") return PictureFormat::webp;
    // Text can start with "BM" too, but has no zeros where a bitmap gives the size of its header.
    if (bytes.size() >= 18 && bytes.starts_with("BM") && bytes.substr(15, 3) == "\0\0\0"sv) return PictureFormat::bmp;
    return PictureFormat::none;
}

bool is_picture_file(const std::filesystem::path& path) {
    std::error_code ignored;
    if (!std::filesystem::is_regular_file(path, ignored)) return false;
    std::array<char, 18> start{};
    std::ifstream file(path, std::ios::binary);
    file.read(start.data(), start.size());
    return picture_format({start.data(), static_cast<std::size_t>(file.gcount())}) != PictureFormat::none;
}

void check_picture_size(long long width, long long height) {
    if (width < 1 || height < 1) throw InputError("the picture has no pixels");
    if (std::max(width, height) > max_picture_side_px || width * height > max_picture_megapixels * 1'000'000LL) {
        throw InputError(fmt::format("the picture is {} x {} pixels; the limit is {} a side and {} megapixels", width,
                                     height, max_picture_side_px, max_picture_megapixels));
    }
}

Image blank_image(long long width, long long height) {
    check_picture_size(width, height);
    return {static_cast<int>(width), static_cast<int>(height), std::vector<std::uint8_t>(width * height * 4)};
}

Image decode_image(std::string_view bytes) {
    switch (picture_format(bytes)) {
        case PictureFormat::png: return decode_png(bytes);
        case PictureFormat::jpeg: return decode_jpeg(bytes);
        case PictureFormat::webp: return decode_webp(bytes);
        case PictureFormat::bmp: return decode_bmp(bytes);
        case PictureFormat::none: break;
    }
    throw InputError(bytes.empty() ? "the file is empty" : "not a PNG, JPEG, WebP or BMP picture");
}

Image load_image(const std::filesystem::path& path) {
    const std::string bytes = read_file(path, max_picture_file_bytes);
    return naming(path.string(), [&] { return decode_image(bytes); });
}

std::string encode_for(const Image& image, const std::filesystem::path& path) {
    std::string ending = path.extension().string();
    std::ranges::transform(ending, ending.begin(), [](unsigned char letter) { return std::tolower(letter); });
    return naming(path.string(), [&] {
        if (ending == ".jpg" || ending == ".jpeg") return encode_jpeg(image);
        return ending == ".webp" ? encode_webp(image) : encode_png(image);
    });
}

void save_image(const Image& image, const std::filesystem::path& path) { write_file(path, encode_for(image, path)); }

}  // namespace trackwright
