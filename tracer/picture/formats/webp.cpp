#include <webp/decode.h>
#include <webp/encode.h>

#include <memory>

#include "runtime/base/input_error.h"
#include "tracer/picture/formats/decoders.h"
#include "tracer/picture/image_file.h"

namespace trackwright {

Image decode_webp(std::string_view bytes) {
    constexpr const char* damaged = "the WebP is damaged or cut short";
    WebPBitstreamFeatures header{};
    if (WebPGetFeatures(unsigned_bytes(bytes), bytes.size(), &header) != VP8_STATUS_OK) throw InputError(damaged);
    if (header.has_animation != 0) throw InputError("the WebP is an animation; save one frame of it");
    Image image = blank_image(header.width, header.height);
    if (WebPDecodeRGBAInto(unsigned_bytes(bytes), bytes.size(), image.rgba.data(), image.rgba.size(),
                           image.width * 4) == nullptr) {
        throw InputError(damaged);
    }
    return image;
}

std::string encode_webp(const Image& image, int quality) {
    std::uint8_t* bytes = nullptr;
    const std::size_t size = WebPEncodeRGBA(image.rgba.data(), image.width, image.height, image.width * 4,
                                            static_cast<float>(quality), &bytes);
    const std::unique_ptr<std::uint8_t, decltype(&WebPFree)> owner(bytes, WebPFree);
    if (size == 0) throw InputError("the picture is too large for WebP");
    return {bytes, bytes + size};
}

}  // namespace trackwright
