#include <stb/stb_image.h>

#include <algorithm>
#include <cstdlib>
#include <memory>
#include <string>

#include "runtime/base/input_error.h"
#include "tracer/picture/formats/decoders.h"
#include "tracer/picture/image_file.h"

namespace trackwright {
namespace {

/// stb reads past the end of a file as zeros, so we watch for that ourselves.
struct Source {
    std::string_view rest;
    bool ran_out = false;
};

constexpr stbi_io_callbacks source_calls{
    .read =
        [](void* user, char* into, int wanted) {
            Source& source = *static_cast<Source*>(user);
            source.ran_out |= source.rest.empty();
            const std::size_t count = source.rest.copy(into, wanted);
            source.rest.remove_prefix(count);
            return static_cast<int>(count);
        },
    .skip =
        [](void* user, int count) {
            std::string_view& rest = static_cast<Source*>(user)->rest;
            rest.remove_prefix(std::min<std::size_t>(count, rest.size()));
        },
    .eof = [](void* user) { return static_cast<int>(static_cast<Source*>(user)->rest.empty()); },
};

}  // namespace

Image decode_bmp(std::string_view bytes) {
    constexpr const char* unreadable = "the BMP is damaged or compressed; save it as PNG";
    int width = 0;
    int height = 0;
    if (stbi_info_from_memory(unsigned_bytes(bytes), static_cast<int>(bytes.size()), &width, &height, nullptr) == 0) {
        throw InputError(unreadable);
    }
    Image image = blank_image(width, std::llabs(height));  // Negative when the rows run from the top.
    Source source{bytes};
    const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> pixels(
        stbi_load_from_callbacks(&source_calls, &source, &width, &height, nullptr, 4), stbi_image_free);
    if (source.ran_out) throw InputError("the BMP is cut short");
    if (!pixels) throw InputError(unreadable);
    std::copy_n(pixels.get(), image.rgba.size(), image.rgba.begin());
    return image;
}

}  // namespace trackwright
