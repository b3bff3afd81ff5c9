#include "tracer/lanes/stadium.h"

#include <numbers>
#include <opencv2/imgproc.hpp>
#include <vector>

#include "tracer/graph/line.h"
#include "tracer/picture/mat_view.h"

namespace trackwright {
namespace {

constexpr int survey_side_px = 300;
constexpr double least_fit = 0.6;  // The share of spokes on which both edges are where the fit puts them.

bool alike(const cv::Vec3b& a, const cv::Vec3b& b) {
    const cv::Vec3i step = cv::Vec3i(a) - cv::Vec3i(b);
    const int lightness = (step[0] + step[1] + step[2]) / 3;
    const cv::Vec3i tint = step - cv::Vec3i::all(lightness);
    return tint.dot(tint) + lightness * lightness / 2 < 26 * 26;
}

cv::Vec3b colour_of(const cv::Vec4b& pixel) {
    return pixel[3] < 128 ? cv::Vec3b(255, 0, 255) : cv::Vec3b(pixel[0], pixel[1], pixel[2]);
}

/// The commonest colours, each unlike those before it.
std::vector<cv::Vec3b> common_colours(const cv::Mat4b& pixels) {
    std::vector<cv::Vec4i> bins(4096);  // Summed channels, and a count.
    for (const cv::Vec4b& pixel : pixels) {
        const cv::Vec3b colour = colour_of(pixel);
        bins[colour[0] / 16 * 256 + colour[1] / 16 * 16 + colour[2] / 16] +=
            cv::Vec4i(colour[0], colour[1], colour[2], 1);
    }
    std::ranges::sort(bins, std::greater{}, [](const cv::Vec4i& bin) { return bin[3]; });
    std::vector<cv::Vec3b> colours;
    for (const cv::Vec4i& bin : bins) {
        if (bin[3] == 0 || colours.size() == 8) break;
        const cv::Vec3b colour(bin[0] / bin[3], bin[1] / bin[3], bin[2] / bin[3]);
        if (std::ranges::none_of(colours, [&](const auto& seen) { return alike(seen, colour); }))
            colours.push_back(colour);
    }
    return colours;
}

/// From the largest hole in one colour of a reduced picture, and the width of that colour round it.
std::optional<Stadium> rough_stadium(const cv::Mat4b& pixels, const cv::Vec3b& colour, double scale) {
    cv::Mat1b mask(pixels.size());
    std::transform(pixels.begin(), pixels.end(), mask.begin(),
                   [&](const cv::Vec4b& pixel) { return alike(colour_of(pixel), colour) ? 255 : 0; });
    cv::morphologyEx(mask, mask, cv::MORPH_CLOSE, cv::Mat1b::ones(5, 5));  // Over lane lines.
    cv::morphologyEx(mask, mask, cv::MORPH_OPEN, cv::Mat1b::ones(3, 3));
    std::vector<std::vector<cv::Point>> contours;
    std::vector<cv::Vec4i> family;
    cv::findContours(mask, contours, family, cv::RETR_CCOMP, cv::CHAIN_APPROX_SIMPLE);
    cv::RotatedRect box;
    for (std::size_t i = 0; i < contours.size(); ++i) {
        const cv::RotatedRect hole = family[i][3] >= 0 ? cv::minAreaRect(contours[i]) : cv::RotatedRect{};
        if (hole.size.area() > box.size.area()) box = hole;
    }
    if (box.size.area() < 0.01 * pixels.total()) return std::nullopt;
    const double angle = (box.angle + (box.size.width < box.size.height ? 90 : 0)) * std::numbers::pi / 180;
    const double inner_px = scale * std::min(box.size.width, box.size.height) / 2;
    Stadium stadium{Vec2{box.center.x + 0.5, box.center.y + 0.5} * scale,
                    {std::cos(angle), std::sin(angle)},
                    scale * std::abs(box.size.width - box.size.height) / 2,
                    inner_px,
                    inner_px,
                    colour};
    const auto on_mask = [&](Vec2 point) {
        const cv::Point place(cvFloor(point.x / scale), cvFloor(point.y / scale));
        return place.inside({{}, mask.size()}) && mask(place) != 0;
    };
    std::vector<double> reaches(spoke_count, inner_px + 3 * scale);
    for (int i = 0; i < spoke_count; ++i) {
        for (const Spoke spoke = spoke_of(stadium, i); on_mask(spoke.at(reaches[i]));) reaches[i] += scale;
    }
    stadium.outer_px = road_finding::median_of(reaches);
    return stadium.outer_px > inner_px + 4 * scale ? std::optional(stadium) : std::nullopt;
}

/// The radius near `guess_px` that best parts track from not track. `side` is 1 at the outer edge and -1 at the inner.
std::optional<double> edge_on(const Image& art, const Stadium& stadium, const Spoke& spoke, double guess_px, int side) {
    const int reach = cvCeil(0.2 * (stadium.outer_px - stadium.inner_px)) + 2;
    int balance = 0;
    int best_balance = 0;
    int best_step = -reach;
    for (int step = -reach; step <= reach; ++step) {
        balance += is_track_at(art, stadium, spoke.at(guess_px + side * step)) ? 1 : -1;
        if (balance <= best_balance) continue;
        best_balance = balance;
        best_step = step;
    }
    return std::abs(best_step) < reach ? std::optional(guess_px + side * (best_step + 0.5)) : std::nullopt;
}

/// One step of reweighted least squares on both edges. Returns the share of spokes that agreed with `stadium`.
double refine(const Image& art, Stadium& stadium) {
    const double tolerance_px = std::max(0.015 * stadium.outer_px, 1.5);
    cv::Matx66d normal = cv::Matx66d::eye() * 1e-3;  // A circle has no direction to measure.
    cv::Vec6d pull;
    int agreed = 0;
    for (int i = 0; i < spoke_count; ++i) {
        const Spoke spoke = spoke_of(stadium, i);
        int edges = 0;
        for (const int side : {-1, 1}) {
            const double guess_px = side < 0 ? stadium.inner_px : stadium.outer_px;
            const std::optional<double> found = edge_on(art, stadium, spoke, guess_px, side);
            if (!found) continue;
            const double miss = *found - guess_px;
            const double weight = 1 / (1 + 4 * miss * miss / (tolerance_px * tolerance_px));
            // How the edge moves with the centre, the angle, the straight and each radius.
            const cv::Vec6d slope(spoke.outward.x, spoke.outward.y, cross(spoke.root - stadium.centre, spoke.outward),
                                  std::abs(dot(spoke.outward, stadium.along)), side < 0 ? 1 : 0, side < 0 ? 0 : 1);
            normal += slope * slope.t() * weight;
            pull += slope * (miss * weight);
            edges += std::abs(miss) < tolerance_px ? 1 : 0;
        }
        agreed += edges / 2;
    }
    const cv::Vec6d step = normal.solve(pull, cv::DECOMP_CHOLESKY);
    stadium.centre += {step[0], step[1]};
    stadium.along = unit(stadium.along + perpendicular(stadium.along) * step[2]);
    stadium.half_straight_px = std::max(0.0, stadium.half_straight_px + step[3]);
    stadium.inner_px = std::max(1.0, stadium.inner_px + step[4]);
    stadium.outer_px = std::max(stadium.inner_px + 1, stadium.outer_px + step[5]);
    return static_cast<double>(agreed) / spoke_count;
}

}  // namespace

Spoke spoke_of(const Stadium& stadium, int index) {
    constexpr int half_count = spoke_count / 2;
    const double straight_px = 2 * stadium.half_straight_px;
    const double radius_px = (stadium.inner_px + stadium.outer_px) / 2;
    const double run_px = (straight_px + std::numbers::pi * radius_px) * (index % half_count) / half_count;
    const double angle = std::max(0.0, run_px - straight_px) / radius_px;
    const Vec2 along = index < half_count ? stadium.along : -stadium.along;
    return {stadium.centre + along * (std::min(run_px, straight_px) - stadium.half_straight_px),
            perpendicular(along) * std::cos(angle) + along * std::sin(angle)};
}

bool is_track_at(const Image& art, const Stadium& stadium, Vec2 point) {
    if (point.x < 0 || point.y < 0 || point.x >= art.width || point.y >= art.height) return false;
    const std::uint8_t* pixel = &art.rgba[(static_cast<std::size_t>(point.y) * art.width + cvFloor(point.x)) * 4];
    return alike(colour_of(cv::Vec4b(pixel)), stadium.colour);
}

std::optional<Stadium> find_stadium(const Image& art) {
    const double scale = static_cast<double>(std::max(art.width, art.height)) / survey_side_px;
    if (std::min(art.width, art.height) < 16 * scale) return std::nullopt;
    cv::Mat4b pixels;
    cv::resize(mat_view(art), pixels, {}, 1 / scale, 1 / scale, cv::INTER_LINEAR);
    std::optional<Stadium> best;
    double best_area = 0;
    for (const cv::Vec3b& colour : common_colours(pixels)) {
        std::optional<Stadium> stadium = rough_stadium(pixels, colour, scale);
        if (!stadium) continue;
        double fit = 0;
        for (int pass = 0; pass < 6; ++pass) fit = refine(art, *stadium);
        const double area = (stadium->outer_px - stadium->inner_px) * (stadium->outer_px + stadium->half_straight_px);
        if (fit < least_fit || area <= best_area) continue;
        best = stadium;
        best_area = area;
    }
    return best;
}

}  // namespace trackwright
