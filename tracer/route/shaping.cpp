#include "tracer/route/shaping.h"

#include <array>
#include <optional>

namespace trackwright::road_finding {
namespace {

/// A ridge leaves the straight about half a road's width before a corner.
constexpr std::size_t corner_reach = spots_per_radius + 1;
constexpr std::size_t arm_reach = corner_reach + spots_per_radius;
constexpr double least_corner_radians = 0.6;
/// A ridge misses a sharp corner by less than this many half widths for each radian of turn; a curve misses by more.
constexpr double corner_miss = 0.24;

const double least_trust = 0.05;
constexpr double pinned = 1e4;

struct Corner {
    double miss = 0;
    std::size_t index = 0;
    Vec2 at;
};

/// Where the arms either side of a spot meet, if they meet close to it.
std::optional<Corner> corner_at(const Line& line, const Line& calm, std::size_t i, double radius) {
    const Vec2 before = calm[i - corner_reach - 1].at;
    const Vec2 after = calm[i + corner_reach + 1].at;
    const Vec2 in = unit(before - calm[i - arm_reach].at);
    const Vec2 out = unit(calm[i + arm_reach].at - after);
    const double turn = angle_between(in, out);
    if (turn < least_corner_radians || turn > 2.4) return std::nullopt;
    const Vec2 meeting = before + in * (cross(after - before, out) / cross(in, out));
    const double miss = distance(meeting, line[i].at) / (radius * turn);
    if (miss > corner_miss) return std::nullopt;
    return Corner{miss / turn, i, meeting};
}

std::vector<Corner> find_corners(const Line& line, double radius) {
    const Line calm = smoothed(line, 1);
    std::vector<Corner> found;
    for (std::size_t i = arm_reach; i + arm_reach < line.size(); ++i) {
        if (const std::optional<Corner> corner = corner_at(line, calm, i, radius)) found.push_back(*corner);
    }
    std::ranges::stable_sort(found, {}, &Corner::miss);
    std::vector<Corner> corners;
    for (const Corner& corner : found) {
        const auto is_near = [&](const Corner& other) {
            return std::max(other.index, corner.index) - std::min(other.index, corner.index) <= 2 * corner_reach;
        };
        if (std::ranges::none_of(corners, is_near)) corners.push_back(corner);
    }
    std::ranges::sort(corners, {}, &Corner::index);
    return corners;
}

/// Whittaker's smoother: the points nearest to these, by weight, whose third differences are small. Unlike a blur, it
/// leaves an arc its radius.
std::vector<Vec2> penalised_fit(std::span<const Spot> line, std::span<const double> weights, double stiffness) {
    constexpr std::array<double, 4> difference{-1, 3, -3, 1};
    const std::size_t count = line.size();
    std::vector<std::array<double, 4>> band(count);  // Row i, from the diagonal rightwards.
    std::vector<Vec2> points(count);
    for (std::size_t i = 0; i < count; ++i) {
        band[i][0] += weights[i];
        points[i] = line[i].at * weights[i];
        for (std::size_t a = 0; a < 4 && i + 3 < count; ++a) {
            for (std::size_t b = a; b < 4; ++b) band[i + a][b - a] += stiffness * difference[a] * difference[b];
        }
    }
    for (std::size_t i = 0; i < count; ++i) {
        for (std::size_t a = 1; a < 4 && i + a < count; ++a) {
            const double factor = band[i][a] / band[i][0];
            for (std::size_t b = a; b < 4; ++b) band[i + a][b - a] -= factor * band[i][b];
            points[i + a] -= points[i] * factor;
        }
    }
    for (std::size_t i = count; i-- > 0;) {
        for (std::size_t a = 1; a < 4 && i + a < count; ++a) points[i] -= points[i + a] * band[i][a];
        points[i] = points[i] / band[i][0];
    }
    return points;
}

/// Twice, the second time with less weight on the spots that strayed.
void smooth_run(std::span<Spot> run, std::span<const double> trust, double radius) {
    std::vector<double> weights(run.size());
    std::vector<Vec2> points = points_of(run);
    for (int round = 0; round < 2; ++round) {
        for (std::size_t i = 0; i < run.size(); ++i) {
            const double stray = distance(points[i], run[i].at) / (0.08 * radius);
            weights[i] = least_trust + trust[i] / (1 + stray * stray);
        }
        weights.front() = std::max(weights.front(), trust.front());
        weights.back() = std::max(weights.back(), trust.back());
        points = penalised_fit(run, weights, 30);
    }
    for (std::size_t i = 0; i < run.size(); ++i) run[i].at = points[i];
}

}  // namespace

Shape shape_of(Survey survey, double radius) {
    Line& line = survey.line;
    std::vector<std::size_t> breaks{0};
    for (const Corner& corner : find_corners(line, radius)) {
        for (std::size_t away = 0; away < corner_reach; ++away) {
            const double share = static_cast<double>(away) / corner_reach;
            line[corner.index - away].at = mix(corner.at, line[corner.index - corner_reach].at, share);
            line[corner.index + away].at = mix(corner.at, line[corner.index + corner_reach].at, share);
        }
        survey.trust[corner.index] = pinned;
        breaks.push_back(corner.index);
    }
    breaks.push_back(line.size() - 1);
    survey.trust.front() = survey.trust.back() = 1;
    for (std::size_t i = 1; i < breaks.size(); ++i) {
        const std::size_t count = breaks[i] - breaks[i - 1] + 1;
        smooth_run(std::span(line).subspan(breaks[i - 1], count), std::span(survey.trust).subspan(breaks[i - 1], count),
                   radius);
    }
    return {std::move(line), std::move(breaks)};
}

}  // namespace trackwright::road_finding
