#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

#include "runtime/base/files.h"
#include "tracer/picture/image.h"

namespace trackwright {

inline constexpr int max_picture_side_px = 16'384;
inline constexpr int max_picture_megapixels = 70;  ///< Room for 8192 x 8192.
inline constexpr std::size_t max_picture_file_bytes = 300 * megabyte;

enum class PictureFormat { none, png, jpeg, webp, bmp };

/// By content. The first 18 bytes are enough.
[[nodiscard]] PictureFormat picture_format(std::string_view bytes);

/// Whether the file starts like a picture that we read, whatever its name. False when it cannot be read.
[[nodiscard]] bool is_picture_file(const std::filesystem::path& path);

/// Throws InputError unless a picture of this size is within the limits above.
void check_picture_size(long long width, long long height);

/// Transparent all over. The size is checked before anything is allocated.
[[nodiscard]] Image blank_image(long long width, long long height);

/// A PNG, JPEG, WebP or BMP, turned upright. Throws InputError with the cause.
[[nodiscard]] Image decode_image(std::string_view bytes);

/// Throws InputError with the file and the cause.
[[nodiscard]] Image load_image(const std::filesystem::path& path);

[[nodiscard]] std::string encode_png(const Image& image);
/// `quality` runs from 1 to 100. JPEG drops alpha.
[[nodiscard]] std::string encode_jpeg(const Image& image, int quality = 90);
[[nodiscard]] std::string encode_webp(const Image& image, int quality = 90);

/// JPEG or WebP when the name ends so, otherwise PNG.
[[nodiscard]] std::string encode_for(const Image& image, const std::filesystem::path& path);

/// Leaves an old file whole when it throws InputError.
void save_image(const Image& image, const std::filesystem::path& path);

}  // namespace trackwright
