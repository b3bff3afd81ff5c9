#include "tracer/ground/blocked_ground.h"

#include <opencv2/imgproc.hpp>

#include "tracer/ground/open_ground.h"
#include "tracer/ground/outlines.h"

namespace trackwright {
namespace {

constexpr double most_of_verge = 0.7;  // To block more than this is surely to have mistaken what the ground is.

/// Above 1 where the colour is not the ground's.
cv::Mat1f unlikeness(const GroundSurvey& survey, const OpenGround& ground) {
    cv::Mat1f unlike(survey.colour.size());
    for (int i = 0; i < static_cast<int>(unlike.total()); ++i) {
        unlike(i) = std::sqrt(colour_distance(survey.colour(i), ground.colour, ground.spread));
    }
    return unlike;
}

/// Above 1 where the picture is much rougher than the ground, as in a wood.
cv::Mat1f busyness(const GroundSurvey& survey, const OpenGround& ground) {
    // The road's edges are rough too, and must not be smeared over the ground beside it.
    cv::Mat1f calmed = survey.roughness.clone();
    calmed.setTo(ground.roughness, survey.kerb);
    cv::blur(calmed, calmed, {3, 3});
    return calmed / (2.4 * ground.roughness + 0.06);
}

/// Where no stretch of the verge is plain, the ground is patterned, and a thing must stand out from the pattern.
float odd_enough(const cv::Mat1f& odd, const OpenGround& ground) {
    cv::Mat1f broadly;
    cv::blur(odd, broadly, {9, 9});
    return std::max(1.0F, 1.6F * quantile(ground.sample, 0.12, [&](cv::Point at) { return broadly(at); }));
}

/// Shade and sunlight change the ground by degrees, but things on it have edges: spreads `open` up to those edges.
void spread_through_shading(cv::Mat1b& open, const GroundSurvey& survey, const cv::Mat1f& odd,
                            const OpenGround& ground) {
    const float calm = 1.3F * ground.roughness + 0.025F;
    cv::Mat1b smooth = (survey.roughness < calm) & (odd < 3.0F);
    for (int row = 0; row < open.rows; ++row) {
        for (int column = 0; column < open.cols; ++column) {
            if (smooth(row, column) == 255 && open(row, column) != 0) cv::floodFill(smooth, {column, row}, 1);
        }
    }
    open |= smooth == 1;
}

cv::Mat1b water(const GroundSurvey& survey, const OpenGround& ground) {
    cv::Mat1b wet(survey.colour.size());
    const float ground_blue = ground.colour[1] + ground.colour[2];
    for (int i = 0; i < static_cast<int>(wet.total()); ++i) {
        const cv::Vec3f& colour = survey.colour(i);
        wet(i) =
            looks_wet(colour) && !looks_wet(ground.colour) && colour[1] + colour[2] < ground_blue - 0.08F ? 255 : 0;
    }
    return wet;
}

/// Drops specks and thin lines, such as flowers and kerbs, and fills the gaps within a tree or a roof.
cv::Mat1b solid_parts(const cv::Mat1b& odd, const cv::Mat1b& ground_coloured) {
    const cv::Mat disc = cv::getStructuringElement(cv::MORPH_ELLIPSE, {5, 5});
    cv::Mat1b solid;
    cv::blur(odd, solid, {5, 5}, {-1, -1}, cv::BORDER_REPLICATE);
    solid = solid > 127;
    cv::morphologyEx(solid, solid, cv::MORPH_CLOSE, cv::Mat1b::ones(3, 3));
    // Roughness spills past a thing's edge, so its rim is judged by colour alone.
    cv::Mat1b core;
    cv::erode(solid, core, disc);
    cv::morphologyEx(core | (solid - ground_coloured), solid, cv::MORPH_OPEN, disc);
    return solid;
}

/// Many round patches by the road, of one colour and a tower's size, are painted pads: the very places to build.
void free_painted_pads(cv::Mat1b& blocked, const GroundSurvey& survey) {
    struct Patch {
        int index;
        double area;
        cv::Scalar colour;
    };
    std::vector<std::vector<cv::Point>> contours;
    cv::findContours(blocked, contours, cv::RETR_LIST, cv::CHAIN_APPROX_SIMPLE);
    std::vector<Patch> patches;
    for (int i = 0; i < std::ssize(contours); ++i) {
        const cv::Rect box = cv::boundingRect(contours[i]);
        const double area = cv::countNonZero(blocked(box));
        const bool pad_like = area > 45 && area < 330 && area > 0.62 * box.area() && box.height < 1.15 * box.width;
        if (!pad_like || cv::countNonZero(survey.verge(box)) == 0) continue;
        patches.push_back({i, area, cv::mean(survey.colour(box), blocked(box))});
    }
    for (const Patch& patch : patches) {
        const auto is_twin = [&](const Patch& other) {
            return std::abs(other.area / patch.area - 1) < 0.3 && cv::norm(other.colour - patch.colour) < 0.1;
        };
        if (std::ranges::count_if(patches, is_twin) >= 5)
            cv::drawContours(blocked, contours, patch.index, 0, cv::FILLED);
    }
}

}  // namespace

std::vector<BlockedArea> find_blocked_ground(const Image& art, std::span<const Route> routes) {
    const GroundSurvey survey = survey_ground(art, routes);
    const std::optional<OpenGround> ground = learn_open_ground(survey);
    if (!ground) return {};
    const cv::Mat1f unlike = unlikeness(survey, *ground);
    cv::Mat1f odd;
    cv::magnitude(unlike, busyness(survey, *ground), odd);
    cv::Mat1b open = odd <= odd_enough(odd, *ground);
    spread_through_shading(open, survey, odd, *ground);
    cv::Mat1b blocked = solid_parts((~open | water(survey, *ground)) - survey.road, unlike < 0.7);
    free_painted_pads(blocked, survey);
    if (cv::countNonZero(blocked & survey.verge) > most_of_verge * cv::countNonZero(survey.verge)) return {};
    return outlines_of(blocked, survey.step_px);
}

}  // namespace trackwright
