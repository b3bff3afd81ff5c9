#include "tracer/reading/scene.h"

#include <opencv2/imgproc.hpp>

#include "runtime/geometry/polyline.h"
#include "tracer/colour/reduce.h"
#include "tracer/picture/mat_view.h"

namespace trackwright::road_finding {
namespace {

constexpr double coarse_side = 120;
constexpr double closer_coarse_side = 300;
constexpr double detail_side = 1500;
constexpr int swatch_count = 40;

cv::Size scaled_size(const Image& art, double scale) {
    return {std::max(3, cvRound(art.width * scale)), std::max(3, cvRound(art.height * scale))};
}

}  // namespace

std::vector<Vec2> Scene::from_art(std::span<const Vec2> points) const {
    std::vector<Vec2> inside;
    for (const Vec2 at : points) {
        inside.push_back(from_art(Vec2{std::clamp(at.x, 0.0, art_size.x), std::clamp(at.y, 0.0, art_size.y)}));
    }
    return inside;
}

Scene prepare_scene(const Image& art, std::span<const RoadStroke> strokes, Look look) {
    Scene scene;
    scene.art_size = {static_cast<double>(art.width), static_cast<double>(art.height)};
    const double art_side = std::sqrt(scene.art_size.x * scene.art_size.y);
    scene.detail = art_side <= detail_side
                       ? mat_view(art).clone()
                       : reduced(mat_view(art), scaled_size(art, 1 / std::ceil(art_side / detail_side)));
    const cv::Size coarse_size = scaled_size(art, (look == Look::closer ? closer_coarse_side : coarse_side) / art_side);
    const cv::Mat small = reduced(scene.detail, coarse_size * 2);
    if (look == Look::dark_widened || look == Look::light_widened) {
        cv::morphologyEx(small, small, look == Look::dark_widened ? cv::MORPH_ERODE : cv::MORPH_DILATE,
                         cv::Mat::ones(7, 7, CV_8U));
    }
    cv::medianBlur(small, scene.pixels, 5);
    scene.lighting = even_out(scene.pixels);
    cv::Mat coarse;
    cv::resize(scene.pixels, coarse, coarse_size, 0, 0, cv::INTER_AREA);
    cv::medianBlur(coarse, coarse, 3);
    scene.palette = find_palette(coarse, swatch_count);
    scene.fine = {swatch_map(scene.pixels, scene.palette), 1};
    scene.coarse = {swatch_map(coarse, scene.palette), 2};
    scene.ruled_out = cv::Mat::zeros(scene.pixels.size(), CV_8UC1);
    for (RoadStroke stroke : strokes) {
        if (stroke.points.empty()) continue;
        for (Vec2& point : stroke.points) point = scene.from_art(point);
        stroke.points = simplified(stroke.points, 0.3);
        stroke.radius_px = std::max(1.0, stroke.radius_px / scene.scale());
        draw_band(scene.ruled_out, 1, stroke.points, stroke.radius_px, stroke.road ? 0 : 255);
        scene.strokes.push_back(std::move(stroke));
    }
    return scene;
}

void draw_band(cv::Mat& image, double step, std::span<const Vec2> points, double radius, const cv::Scalar& colour) {
    constexpr int fraction_bits = 3;
    constexpr double far = 4000;  // Keeps OpenCV's fixed-point sums in range.
    const auto fixed = [&](double value) {
        return cvRound((std::clamp(value / step, -far, far) - 0.5) * (1 << fraction_bits));
    };
    const int thickness = cvRound(std::clamp(2 * radius / step, 1.0, far));
    for (std::size_t i = 0; i < points.size(); ++i) {
        const Vec2 from = points[i == 0 ? 0 : i - 1];
        cv::line(image, {fixed(from.x), fixed(from.y)}, {fixed(points[i].x), fixed(points[i].y)}, colour, thickness,
                 cv::LINE_8, fraction_bits);
    }
}

}  // namespace trackwright::road_finding
