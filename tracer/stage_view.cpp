#include <opencv2/imgproc.hpp>

#include "tracer/graph/mask.h"
#include "tracer/picture/mat_view.h"
#include "tracer/reading/analysis.h"
#include "tracer/route/cost_grid.h"

namespace trackwright {
namespace {

using namespace road_finding;

/// The picture with each pixel in the mean colour of its swatch.
cv::Mat colours_view(const Scene& scene) {
    cv::Mat view(scene.pixels.size(), CV_8UC4);
    for (int swatch = 0; swatch < std::ssize(scene.palette.swatches); ++swatch) {
        const cv::Mat where = scene.fine.swatches == swatch;
        view.setTo(cv::mean(scene.pixels, where), where);
    }
    return view;
}

/// From dark at 0 to bright at `top`.
cv::Mat heat_view(const cv::Mat& values, double top) {
    cv::Mat view;
    values.convertTo(view, CV_8U, 255 / top);
    cv::applyColorMap(view, view, cv::COLORMAP_INFERNO);
    cv::cvtColor(view, view, cv::COLOR_BGR2RGB);
    return view;
}

/// Over the dimmed picture: ridges in blue, those that routes walk in white, guesses in orange, and nodes in green.
cv::Mat graph_view(const Scene& scene, const Reading& reading) {
    constexpr double zoom = 3;
    cv::Mat view;
    cv::resize(scene.pixels, view, {}, zoom, zoom);
    cv::multiply(view, cv::Scalar(0.45, 0.45, 0.45, 1), view);
    const auto draw = [&](std::span<const Spot> line, double radius, const cv::Scalar& colour) {
        draw_band(view, 1 / zoom, points_of(line), radius, colour);
    };
    for (const Edge& edge : reading.graph.edges) draw(edge.line, 0.4, {90, 160, 255, 255});
    for (const Line& road : reading.network.roads) draw(road, 0.5, cv::Scalar::all(255));
    for (const Edge& edge : reading.graph.edges) {
        for (const std::span<const Spot> gap : guessed_runs(edge.line)) draw(gap, 0.5, {255, 150, 30, 255});
        for (const Spot& end : {edge.line.front(), edge.line.back()}) draw({&end, 1}, 1.5, {80, 230, 120, 255});
    }
    return view;
}

}  // namespace

std::string_view stage_name(TraceStage stage) {
    constexpr std::array<std::string_view, trace_stages.size()> names{"colours", "mask", "distance", "graph", "cost"};
    return names.at(static_cast<std::size_t>(stage));
}

Image stage_view(const RoadAnalysis& analysis, TraceStage stage, std::span<const Vec2> guides) {
    const Scene& scene = analysis.scene;
    const Reading& reading = reading_through(analysis, scene.from_art(guides));
    switch (stage) {
        case TraceStage::colours: return image_from(colours_view(scene));
        case TraceStage::mask: return image_from(reading.mask);
        case TraceStage::distance:
            return image_from(heat_view(reading.depth(cv::Rect({1, 1}, reading.mask.size())),
                                        1.3 * depth_per_pixel * reading.graph.radius / reading.step));
        case TraceStage::graph: return image_from(graph_view(scene, reading));
        case TraceStage::cost: return image_from(heat_view(cost_grid(scene, reading), 1.2 * off_road_cost));
    }
    return {};
}

}  // namespace trackwright
