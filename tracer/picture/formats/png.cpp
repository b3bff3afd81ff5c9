#include <png.h>

#include <opencv2/imgproc.hpp>

#include "runtime/base/input_error.h"
#include "tracer/picture/formats/decoders.h"
#include "tracer/picture/formats/png_stream.h"
#include "tracer/picture/image_file.h"
#include "tracer/picture/mat_view.h"
#include "tracer/picture/resize.h"

namespace trackwright {
namespace {

// libpng expects its error handler not to return. An exception unwinds through its frames as longjmp would.
[[noreturn]] void refuse(png_structp /*png*/, const char* cause) {
    throw InputError(std::string("the PNG is damaged: ") + cause);
}

void read_from_stream(png_structp png, png_bytep into, std::size_t count) {
    if (!static_cast<PngStream*>(png_get_io_ptr(png))->read(reinterpret_cast<char*>(into), count)) {
        throw InputError("the PNG is cut short");
    }
}

struct Reader {
    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, nullptr, refuse, [](png_structp, const char*) {});
    png_infop info = png_create_info_struct(png);
    Reader() = default;
    Reader(const Reader&) = delete;
    Reader& operator=(const Reader&) = delete;
    ~Reader() { png_destroy_read_struct(&png, &info, nullptr); }
};

void read_rgba_rows(const Reader& reader, Image& image) {
    png_set_expand(reader.png);
    png_set_scale_16(reader.png);
    png_set_gray_to_rgb(reader.png);
    png_set_add_alpha(reader.png, 255, PNG_FILLER_AFTER);
    const int passes = png_set_interlace_handling(reader.png);
    png_read_update_info(reader.png, reader.info);
    cv::Mat rows = mat_view(image);
    for (int pass = 0; pass < passes; ++pass) {
        for (int row = 0; row < rows.rows; ++row) png_read_row(reader.png, rows.ptr(row), nullptr);
    }
}

}  // namespace

Image decode_png(std::string_view bytes) {
    PngStream stream(bytes);
    const Reader reader;
    png_set_read_fn(reader.png, &stream, read_from_stream);
    if (stream.inflated()) {
        png_set_crc_action(reader.png, PNG_CRC_QUIET_USE, PNG_CRC_QUIET_USE);
        png_set_option(reader.png, PNG_IGNORE_ADLER32, PNG_OPTION_ON);
    }
    png_read_info(reader.png, reader.info);
    Image image =
        blank_image(png_get_image_width(reader.png, reader.info), png_get_image_height(reader.png, reader.info));
    read_rgba_rows(reader, image);
    png_uint_32 exif_size = 0;
    png_bytep exif = nullptr;
    if (png_get_eXIf_1(reader.png, reader.info, &exif_size, &exif) == 0) return image;
    return upright(std::move(image), std::string("Exif\0\0", 6).append(exif, exif + exif_size));
}

std::string encode_png(const Image& image) {
    cv::Mat pixels = mat_view(image);
    png_image header{.version = PNG_IMAGE_VERSION,
                     .width = static_cast<png_uint_32>(image.width),
                     .height = static_cast<png_uint_32>(image.height),
                     .format = PNG_FORMAT_RGBA,
                     .flags = PNG_IMAGE_FLAG_FAST};
    if (is_opaque(image)) {
        cv::cvtColor(mat_view(image), pixels, cv::COLOR_RGBA2RGB);
        header.format = PNG_FORMAT_RGB;
    }
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(header);
    std::string bytes(size, '\0');
    if (png_image_write_to_memory(&header, bytes.data(), &size, 0, pixels.data, 0, nullptr) == 0) {
        throw InputError(std::string("cannot make a PNG: ") + header.message);
    }
    bytes.resize(size);
    return bytes;
}

}  // namespace trackwright
