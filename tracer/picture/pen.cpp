#include "tracer/picture/pen.h"

#include "runtime/geometry/polyline.h"

namespace trackwright::raster {

Pen Pen::at(Vec2 origin, double scale) const {
    Pen pen = *this;
    pen.origin_px_ += origin * unit_px_;
    pen.unit_px_ *= scale;
    return pen;
}

template <class SignedDistance>
void Pen::fill(Bounds bounds, const Ink& ink, SignedDistance signed_distance) const {
    const double pixel = 1 / unit_px_;
    const double soft = std::max(ink.blur, 0.7 * pixel);
    const double margin = ink.grow + ink.outline + soft;
    const auto to_pixel = [&](double place, double origin_px, int size) {
        return static_cast<int>(std::clamp(origin_px + place * unit_px_ + 0.5, 0.0, static_cast<double>(size)));
    };
    const int left = to_pixel(bounds.low.x - margin, origin_px_.x, image_->width);
    const int right = to_pixel(bounds.high.x + margin, origin_px_.x, image_->width);
    const int bottom = to_pixel(bounds.high.y + margin, origin_px_.y, image_->height);
    for (int row = to_pixel(bounds.low.y - margin, origin_px_.y, image_->height); row < bottom; ++row) {
        const double y = (row + 0.5 - origin_px_.y) * pixel;
        const Rgb colour = blend(ink.colour, ink.lower, ease(bounds.low.y - pixel, bounds.high.y, y));
        for (int column = left; column < right; ++column) {
            const double outside = signed_distance(Vec2{(column + 0.5 - origin_px_.x) * pixel, y}) - ink.grow;
            if (outside >= ink.outline + soft) continue;
            const Rgb lined = ink.outline > 0 ? blend(colour, ink.outline_colour, ease(-soft, soft, outside)) : colour;
            std::uint8_t* target = &image_->rgba[(static_cast<std::size_t>(row) * image_->width + column) * 4];
            put_colour(target, blend(colour_of(target), lined, ink.opacity * ease(soft, -soft, outside - ink.outline)));
        }
    }
}

void Pen::ellipse(Vec2 centre, Vec2 radii, const Ink& ink) const {
    fill({centre - radii, centre + radii}, ink, [&](Vec2 point) {
        const Vec2 scaled{(point.x - centre.x) / radii.x, (point.y - centre.y) / radii.y};
        const double slope = length({scaled.x / radii.x, scaled.y / radii.y});
        return slope > 0 ? length(scaled) * (length(scaled) - 1) / slope : -std::min(radii.x, radii.y);
    });
}

void Pen::stroke(Vec2 from, Vec2 to, double from_radius, double to_radius, const Ink& ink) const {
    Bounds bounds;
    bounds.add(from, from_radius);
    bounds.add(to, to_radius);
    fill(bounds, ink, [&](Vec2 point) {
        const double share = nearest_share(point, from, to);
        return distance(point, mix(from, to, share)) - mix(from_radius, to_radius, share);
    });
}

void Pen::polygon(const std::vector<Vec2>& corners, const Ink& ink) const {
    if (corners.empty()) return;
    Bounds bounds;
    for (const Vec2 corner : corners) bounds.add(corner);
    std::vector<Vec2> ring = corners;
    ring.push_back(corners.front());
    fill(bounds, ink, [&](Vec2 point) {
        return nearest_on_polyline(ring, point).distance * (polygon_contains(corners, point) ? -1 : 1);
    });
}

void Pen::rectangle(Vec2 low, Vec2 high, const Ink& ink) const {
    fill({low, high}, ink, [&](Vec2 point) {
        const Vec2 past{std::max(low.x - point.x, point.x - high.x), std::max(low.y - point.y, point.y - high.y)};
        return past.x > 0 && past.y > 0 ? length(past) : std::max(past.x, past.y);
    });
}

}  // namespace trackwright::raster
