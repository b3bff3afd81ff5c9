#include "tracer/route/shaping.h"

#include <array>
#include <optional>

#include "tracer/route/ruling.h"

namespace trackwright::road_finding {
namespace {

/// A ridge leaves the straight about half a road's width before a corner.
constexpr std::size_t corner_reach = spots_per_radius + 1;
constexpr std::size_t arm_reach = corner_reach + spots_per_radius;
constexpr double least_corner_radians = 0.6;
/// A ridge misses a sharp corner by less than this many half widths, times the turn cubed. A curve misses by more.
constexpr double corner_miss = 0.18;

constexpr double least_trust = 0.05;
constexpr double pinned = 1e4;
constexpr double least_stiffness = 20;
constexpr double steady_stiffness = 1000;
// In half widths.
constexpr double usual_stray = 0.08;
constexpr double usual_jerk = 0.0015;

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
    const double miss = distance(meeting, line[i].at) / (radius * turn * turn * turn);
    if (miss > corner_miss || distance(meeting, line[i].at) > 0.7 * radius) return std::nullopt;
    return Corner{miss, i, meeting};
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

/// The straight line that best fits some spots, by their trust.
struct Arm {
    Vec2 centre;
    Vec2 way;
    double mean_miss = 0;
};

Arm arm_through(const Survey& survey, std::size_t first, std::size_t last) {
    const auto mean = [&](auto value_at) {
        decltype(value_at(first)) sum{};
        double total = 0;
        for (std::size_t i = first; i <= last; ++i) {
            sum += value_at(i) * (survey.trust[i] + least_trust);
            total += survey.trust[i] + least_trust;
        }
        return sum / total;
    };
    Arm arm{mean([&](std::size_t i) { return survey.line[i].at; })};
    arm.way =
        unit(mean([&](std::size_t i) { return (survey.line[i].at - arm.centre) * static_cast<double>(i - first); }));
    arm.mean_miss = mean([&](std::size_t i) { return std::abs(cross(survey.line[i].at - arm.centre, arm.way)); });
    return arm;
}

/// As much as runs straight of the `room` spots before or after a corner.
Straight arm_of(const Survey& survey, std::size_t corner, std::size_t room, bool leaving, double radius) {
    for (std::size_t reach = std::max(room - corner_reach, arm_reach);; reach = std::max(reach * 2 / 3, arm_reach)) {
        // The survey is least sure next to the corner, so a long arm does without that part.
        const std::size_t skip = std::clamp(reach / 3, corner_reach, corner_reach + 3);
        const Arm arm = leaving ? arm_through(survey, corner + skip, corner + reach)
                                : arm_through(survey, corner - reach, corner - skip);
        if (reach == arm_reach || arm.mean_miss < 0.05 * radius) return {arm.centre, arm.way};
    }
}

/// Places a corner where its arms meet, and redraws its spots.
void square_off(Survey& survey, Corner corner, const Straight& before, const Straight& after, double radius) {
    const std::size_t i = corner.index;
    const Vec2 in = before.way;
    const Vec2 out = after.way;
    const Vec2 meeting = before.through + in * (cross(after.through - before.through, out) / cross(in, out));
    if (distance(meeting, corner.at) < 0.7 * radius) corner.at = meeting;
    Line& line = survey.line;
    for (const auto& [way, step] : {std::pair{-in, -1}, std::pair{out, 1}}) {
        const auto spot = line.begin() + static_cast<std::ptrdiff_t>(i);
        const double span = distance(spot[step * static_cast<int>(corner_reach)].at, corner.at);
        for (int away = 0; away <= static_cast<int>(corner_reach); ++away) {
            spot[step * away].at = corner.at + way * (span * away / corner_reach);
            survey.trust[i + step * away] = 1;
        }
    }
    survey.trust[i] = pinned;
}

/// Whittaker's smoother: the points nearest to these, by weight, whose third differences are small. Unlike a blur, it
/// leaves an arc its radius.
std::vector<Vec2> penalised_fit(std::span<const Spot> line, std::span<const double> weights,
                                std::span<const double> stiffness) {
    const std::size_t count = line.size();
    std::vector<std::array<double, 4>> band(count);  // Row i, from the diagonal rightwards.
    std::vector<Vec2> points(count);
    constexpr std::array<double, 4> difference{-1, 3, -3, 1};
    for (std::size_t i = 0; i < count; ++i) {
        band[i][0] += weights[i];
        points[i] = line[i].at * weights[i];
        for (std::size_t a = 0; a < 4 && i + 3 < count; ++a) {
            for (std::size_t b = a; b < 4; ++b) band[i + a][b - a] += stiffness[i] * difference[a] * difference[b];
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

/// Each round puts less weight on the spots that strayed, and stiffens the line wherever its curvature is steady.
void smooth_run(std::span<Spot> run, std::span<const double> trust, double radius) {
    std::vector<double> weights(run.size());
    std::vector<double> stiffness(run.size(), least_stiffness);
    std::vector<Vec2> points = points_of(run);
    for (int round = 0; round < 4; ++round) {
        for (std::size_t i = 0; i < run.size(); ++i) {
            const double stray = distance(points[i], run[i].at) / (usual_stray * radius);
            weights[i] = least_trust + trust[i] / (1 + stray * stray);
            if (round == 0 || i + 3 >= run.size()) continue;
            const double jerk =
                length(points[i + 3] - points[i] + (points[i + 1] - points[i + 2]) * 3) / (usual_jerk * radius);
            stiffness[i] = least_stiffness + steady_stiffness / (1 + jerk * jerk);
        }
        points = penalised_fit(run, weights, stiffness);
    }
    for (std::size_t i = 0; i < run.size(); ++i) run[i].at = points[i];
}

}  // namespace

Shape shape_of(Survey survey, double radius) {
    Line& line = survey.line;
    std::vector<std::size_t> breaks{0};
    const std::vector<Corner> corners = find_corners(line, radius);
    for (const Corner& corner : corners) breaks.push_back(corner.index);
    breaks.push_back(line.size() - 1);
    const auto run = [&](auto& values, std::size_t i) {
        return std::span(values).subspan(breaks[i], breaks[i + 1] - breaks[i] + 1);
    };
    std::vector<std::optional<Straight>> rulings(corners.size() + 1);
    for (std::size_t i = 0; i < rulings.size(); ++i) {
        const std::span<const Spot> spots = run(line, i);
        const std::size_t first = i > 0 ? corner_reach : 0;
        const std::size_t end = spots.size() - (i < corners.size() ? corner_reach : 0);
        rulings[i] = ruled_line(spots.first(end).subspan(first), radius);
    }
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const auto arm = [&](std::size_t index) {
            if (const std::optional<Straight>& ruling = rulings[index]) return *ruling;
            return arm_of(survey, corners[i].index, breaks[index + 1] - breaks[index], index > i, radius);
        };
        square_off(survey, corners[i], arm(i), arm(i + 1), radius);
    }
    for (std::size_t i = 0; i < rulings.size(); ++i) {
        if (const std::optional<Straight>& ruling = rulings[i]) {
            for (Spot& spot : run(line, i)) spot.at = ruling->nearest_to(spot.at);
        } else {
            smooth_run(run(line, i), run(survey.trust, i), radius);
        }
    }
    return {std::move(line), std::move(breaks)};
}

}  // namespace trackwright::road_finding
