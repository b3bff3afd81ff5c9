#include <turbojpeg.h>

#include <memory>

#include "runtime/base/input_error.h"
#include "tracer/picture/formats/decoders.h"
#include "tracer/picture/image_file.h"

namespace trackwright {
namespace {

using Codec = std::unique_ptr<void, decltype(&tjDestroy)>;

/// Stray bytes and odd headers also raise warnings, but every viewer shows such files, and so do we.
void refuse_if_pixels_were_lost(const Codec& codec) {
    const std::string cause = tjGetErrorStr2(codec.get());
    if (cause.find("remature end") != std::string::npos) throw InputError("the JPEG is cut short");
    for (const char* harmless : {"extraneous bytes", "JFIF revision", "Invalid SOS parameters", "Adobe color"}) {
        if (cause.find(harmless) != std::string::npos) return;
    }
    throw InputError("the JPEG cannot be read: " + cause);
}

/// JPEG stores inks inverted, as Photoshop began: 255 is none.
void inks_to_light(Image& image) {
    for (std::size_t start = 0; start < image.rgba.size(); start += 4) {
        std::uint8_t* pixel = &image.rgba[start];
        for (int channel = 0; channel < 3; ++channel) pixel[channel] = (pixel[channel] * pixel[3] + 127) / 255;
        pixel[3] = 255;
    }
}

}  // namespace

Image decode_jpeg(std::string_view bytes) {
    const Codec codec(tjInitDecompress(), tjDestroy);
    int width = 0;
    int height = 0;
    int subsampling = 0;
    int space = 0;
    // This also fails on a rare subsampling that decodes well, so the size is the test.
    tjDecompressHeader3(codec.get(), unsigned_bytes(bytes), bytes.size(), &width, &height, &subsampling, &space);
    if (width == 0) refuse_if_pixels_were_lost(codec);
    Image image = blank_image(width, height);
    const bool inks = space == TJCS_CMYK || space == TJCS_YCCK;
    if (tjDecompress2(codec.get(), unsigned_bytes(bytes), bytes.size(), image.rgba.data(), width, 0, height,
                      inks ? TJPF_CMYK : TJPF_RGBA, TJFLAG_LIMITSCANS) != 0) {
        refuse_if_pixels_were_lost(codec);
    }
    if (inks) inks_to_light(image);
    return upright(std::move(image), bytes);
}

std::string encode_jpeg(const Image& image, int quality) {
    const Codec codec(tjInitCompress(), tjDestroy);
    unsigned char* bytes = nullptr;
    unsigned long size = 0;
    const int status = tjCompress2(codec.get(), image.rgba.data(), image.width, 0, image.height, TJPF_RGBA, &bytes,
                                   &size, TJSAMP_420, quality, 0);
    const std::unique_ptr<unsigned char, decltype(&tjFree)> owner(bytes, tjFree);
    if (status != 0) throw InputError(std::string("cannot make a JPEG: ") + tjGetErrorStr2(codec.get()));
    return {bytes, bytes + size};
}

}  // namespace trackwright
