#include "tracer/paint/canvas.h"

namespace trackwright::raster {

void DistanceField::add(Vec2 from, Vec2 to, double from_radius_px, double to_radius_px, double fillet_px) {
    Bounds bounds;
    bounds.add(from, from_radius_px + reach_px_ + fillet_px);
    bounds.add(to, to_radius_px + reach_px_ + fillet_px);
    const cv::Rect area = cv::Rect(cv::Point(cvFloor(bounds.low.x), cvFloor(bounds.low.y)),
                                   cv::Point(cvCeil(bounds.high.x), cvCeil(bounds.high.y))) &
                          cv::Rect({}, distances_.size());
    for (int row = area.y; row < area.br().y; ++row) {
        for (int column = area.x; column < area.br().x; ++column) {
            const Vec2 point{column + 0.5, row + 0.5};
            const double share = nearest_share(point, from, to);
            const double added = distance(point, mix(from, to, share)) - mix(from_radius_px, to_radius_px, share);
            const double old = distances_(row, column);
            const double overlap = old < reach_px_ * 0.99 ? fillet_px - std::abs(added - old) : 0;
            const double rounding = overlap > 0 ? overlap * overlap / (4 * fillet_px) : 0;
            distances_(row, column) = static_cast<float>(std::min(added, old) - rounding);
        }
    }
}

}  // namespace trackwright::raster
