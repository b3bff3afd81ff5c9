#include <libexif/exif-data.h>

#include <memory>

#include "tracer/picture/formats/decoders.h"
#include "tracer/picture/image_file.h"
#include "tracer/picture/mat_view.h"

namespace trackwright {
namespace {

/// 1 to 8, as EXIF numbers them. 1 is upright.
int orientation(std::string_view exif) {
    const std::unique_ptr<ExifData, decltype(&exif_data_unref)> data(
        exif_data_new_from_data(unsigned_bytes(exif), exif.size()), exif_data_unref);
    const ExifEntry* entry = data ? exif_content_get_entry(data->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION) : nullptr;
    if (entry == nullptr || entry->size < 2) return 1;
    const int value = exif_get_short(entry->data, exif_data_get_byte_order(data.get()));
    return value >= 1 && value <= 8 ? value : 1;
}

}  // namespace

Image upright(Image image, std::string_view exif) {
    const int turn = orientation(exif);
    if (turn > 4) {
        Image transposed = blank_image(image.height, image.width);
        cv::transpose(mat_view(image), mat_view(transposed));
        image = std::move(transposed);
    }
    constexpr int flip_codes[] = {1, -1, 0};  // Left to right, both ways, top to bottom.
    if (const int flip = (turn - 1) % 4; flip > 0) cv::flip(mat_view(image), mat_view(image), flip_codes[flip - 1]);
    return image;
}

}  // namespace trackwright
