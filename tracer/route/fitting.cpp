#include "tracer/route/fitting.h"

namespace trackwright::road_finding {
namespace {

Vec2 velocity(const Cubic& cubic, double t) {
    const double s = 1 - t;
    return ((cubic.leaving - cubic.start) * (s * s) + (cubic.arriving - cubic.leaving) * (2 * s * t) +
            (cubic.end - cubic.arriving) * (t * t)) *
           3;
}

/// The handle lengths along the given directions that bring the points at `times` nearest, by least squares.
Cubic with_best_handles(std::span<const Spot> run, std::span<const double> times, Vec2 out, Vec2 in) {
    const Vec2 start = run.front().at;
    const Vec2 end = run.back().at;
    double aa = 0;
    double ab = 0;
    double bb = 0;
    Vec2 wanted;
    for (std::size_t i = 0; i < run.size(); ++i) {
        const double t = times[i];
        const Vec2 a = out * (3 * t * (1 - t) * (1 - t));
        const Vec2 b = in * (3 * t * t * (1 - t));
        const Vec2 rest = run[i].at - mix(start, end, t * t * (3 - 2 * t));
        aa += dot(a, a);
        ab += dot(a, b);
        bb += dot(b, b);
        wanted += {dot(a, rest), dot(b, rest)};
    }
    const double chord = distance(start, end);
    const double determinant = aa * bb - ab * ab;
    const auto handle = [&](double numerator) {
        return determinant > 1e-9 ? std::clamp(numerator / determinant, 0.05 * chord, 1.2 * chord) : chord / 3;
    };
    return {start, start + out * handle(wanted.x * bb - wanted.y * ab),
            end + in * handle(wanted.y * aa - wanted.x * ab), end};
}

struct Fit {
    Cubic cubic;
    double error = 0;
};

/// Schneider's fit: handles and each point's place on the curve are improved in turn.
Fit fit_cubic(std::span<const Spot> run, Vec2 out, Vec2 in) {
    std::vector<double> times(run.size());
    for (std::size_t i = 1; i < run.size(); ++i) times[i] = times[i - 1] + distance(run[i - 1].at, run[i].at) + 1e-9;
    for (double& time : times) time /= times.back();
    Fit fit;
    for (int round = 0; round < 4; ++round) {
        fit = {with_best_handles(run, times, out, in)};
        for (std::size_t i = 0; i < run.size(); ++i) {
            const Vec2 miss = run[i].at - point_on(fit.cubic, times[i]);
            const Vec2 along = velocity(fit.cubic, times[i]);
            const double slide = dot(miss, along) / (length_squared(along) + 1e-9);
            // Sliding further than to the nearest point makes up for the handles lagging behind.
            times[i] = std::clamp(times[i] + 1.5 * slide, 0.0, 1.0);
            fit.error = std::max(fit.error, length(miss - along * slide));
        }
    }
    return fit;
}

bool is_straight(std::span<const Spot> run, double tolerance) {
    return std::ranges::all_of(run, [&](const Spot& spot) {
        return distance_to_segment(spot.at, run.front().at, run.back().at) <= tolerance;
    });
}

Node node_at(const Spot& spot) { return {.at = spot.at, .width_px = 2 * spot.radius}; }

/// Each piece reaches as far as one cubic can.
void append_run(std::vector<Node>& nodes, std::span<const Spot> run, double tolerance) {
    if (is_straight(run, 3 * tolerance)) {
        nodes.push_back(node_at(run.back()));
        return;
    }
    for (std::size_t first = 0; first + 1 < run.size();) {
        const auto fit_to = [&](std::size_t last) {
            return fit_cubic(run.subspan(first, last - first + 1), tangent_at(run, first, 1),
                             -tangent_at(run, last, 1));
        };
        std::size_t reached = first + 1;
        std::size_t missed = run.size();
        while (reached + 1 < missed) {
            const std::size_t trial =
                missed == run.size() ? std::min(run.size() - 1, 2 * reached - first + 12) : (reached + missed) / 2;
            (fit_to(trial).error <= tolerance ? reached : missed) = trial;
        }
        const Cubic cubic = fit_to(reached).cubic;
        nodes.back().out = cubic.leaving - cubic.start;
        nodes.push_back(node_at(run[reached]));
        nodes.back().in = cubic.arriving - cubic.end;
        first = reached;
    }
}

}  // namespace

std::vector<Node> fit_nodes(const Shape& shape, double tolerance) {
    std::vector<Node> nodes{node_at(shape.line.front())};
    for (std::size_t i = 1; i < shape.breaks.size(); ++i) {
        if (i > 1) nodes.back().kind = NodeKind::corner;
        const std::size_t first = shape.breaks[i - 1];
        append_run(nodes, std::span(shape.line).subspan(first, shape.breaks[i] - first + 1), tolerance);
    }
    for (Node& node : nodes) node = {tidy(node.at), tidy(node.in), tidy(node.out), tidy(node.width_px), node.kind};
    return nodes;
}

}  // namespace trackwright::road_finding
