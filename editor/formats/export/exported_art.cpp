#include "editor/formats/export/exported_art.h"

#include <fmt/format.h>

#include "runtime/base/input_error.h"
#include "tracer/picture/image_file.h"
#include "tracer/picture/resize.h"

namespace trackwright {
namespace {

void flip_upside_down(Image& image) {
    const auto row = [&](int y) { return image.rgba.begin() + std::ptrdiff_t{4} * image.width * y; };
    for (int y = 0; y < image.height / 2; ++y) std::swap_ranges(row(y), row(y + 1), row(image.height - 1 - y));
}

}  // namespace

std::optional<Image> art_for(const ExportJob& job, Exported& exported) {
    if (job.stem.empty() || job.level.art.path.empty()) return std::nullopt;
    try {
        return load_image(job.level.art.path);
    } catch (const InputError& error) {
        exported.notes.push_back(std::string("The art is left out: ") + error.what());
        return std::nullopt;
    }
}

Image art_at_size(Image art, Vec2 size) {
    const long long width = std::max(std::llround(size.x), 1LL);
    const long long height = std::max(std::llround(size.y), 1LL);
    if (width == art.width && height == art.height) return art;
    naming("the art at that size", [&] { check_picture_size(width, height); });
    return resized(art, static_cast<int>(width), static_cast<int>(height));
}

std::string add_art_file(const ExportJob& job, const GameMap& map, Exported& exported) {
    if (!map.in_pixels) return "";
    std::optional<Image> original = art_for(job, exported);
    if (!original) return "";
    Image art = art_at_size(std::move(*original), map.size);
    // Two exports of one name, such as map.tmx and map.tscn, share their art only when it is the same.
    std::string suffix = "_art";
    if (distance(map.size, job.level.art.size()) > 0.5) suffix += fmt::format("_{}x{}", art.width, art.height);
    if (job.settings.coordinates.y_up) {
        flip_upside_down(art);
        suffix += "_flipped";
    }
    exported.side_files.push_back({suffix + ".png", encode_png(art)});
    return job.stem + exported.side_files.back().suffix;
}

}  // namespace trackwright
