#include "tracer/ground/outlines.h"

#include <opencv2/imgproc.hpp>

namespace trackwright {
namespace {

using Contour = std::vector<cv::Point>;

/// Joins the hole at the nearest pair of corners.
void cut_hole(Contour& outline, Contour hole) {
    const auto nearest_to = [](Contour& contour, cv::Point to) {
        return std::ranges::min_element(contour, {}, [&](cv::Point point) { return (point - to).dot(point - to); });
    };
    const auto from = nearest_to(outline, hole.front());
    std::ranges::rotate(hole, nearest_to(hole, *from));
    hole.insert(hole.end(), {hole.front(), *from});
    outline.insert(from + 1, hole.begin(), hole.end());
}

}  // namespace

std::vector<BlockedArea> outlines_of(const cv::Mat1b& mask, Vec2 step_px) {
    // With a border, an area that meets the frame runs past it, leaving no sliver.
    cv::Mat1b padded;
    cv::copyMakeBorder(mask, padded, 1, 1, 1, 1, cv::BORDER_REPLICATE);
    std::vector<Contour> contours;
    std::vector<cv::Vec4i> family;  // Next, previous, first child, parent.
    cv::findContours(padded, contours, family, cv::RETR_CCOMP, cv::CHAIN_APPROX_SIMPLE, {-1, -1});
    for (Contour& contour : contours) cv::approxPolyDP(Contour(contour), contour, 0.9, true);
    std::vector<BlockedArea> areas;
    for (std::size_t i = 0; i < contours.size(); ++i) {
        if (family[i][3] >= 0 || contours[i].size() < 3) continue;
        for (int hole = family[i][2]; hole >= 0; hole = family[hole][0]) {
            if (contours[hole].size() >= 3) cut_hole(contours[i], contours[hole]);
        }
        BlockedArea& area = areas.emplace_back();
        for (const cv::Point corner : contours[i]) {
            area.outline.push_back(
                {std::round((corner.x + 0.5) * step_px.x), std::round((corner.y + 0.5) * step_px.y)});
        }
    }
    return areas;
}

}  // namespace trackwright
