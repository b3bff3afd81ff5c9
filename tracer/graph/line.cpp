#include "tracer/graph/line.h"

namespace trackwright::road_finding {

std::vector<Vec2> points_of(std::span<const Spot> line) {
    std::vector<Vec2> points(line.size());
    std::ranges::transform(line, points.begin(), &Spot::at);
    return points;
}

double line_length(std::span<const Spot> line) {
    double total = 0;
    for (std::size_t i = 1; i < line.size(); ++i) total += distance(line[i - 1].at, line[i].at);
    return total;
}

Line backwards(std::span<const Spot> line) { return {line.rbegin(), line.rend()}; }

Line respaced(std::span<const Spot> line, double spacing) {
    const double total = line_length(line);
    const int steps = std::max(1, static_cast<int>(std::lround(total / spacing)));
    Line even{line.front()};
    even.reserve(steps + 1);
    double walked = 0;
    for (std::size_t i = 1; i < line.size(); ++i) {
        const Spot& from = line[i - 1];
        const Spot& to = line[i];
        const double span = distance(from.at, to.at);
        while (std::ssize(even) < steps) {
            const double beyond = total * static_cast<double>(even.size()) / steps - walked;
            if (beyond >= span) break;
            const double share = beyond / span;
            even.push_back({mix(from.at, to.at, share), mix(from.radius, to.radius, share),
                            share < 0.5 ? from.guessed : to.guessed});
        }
        walked += span;
    }
    even.push_back(line.back());
    return even;
}

Line guessed_line(std::span<const Vec2> corners, double radius) {
    Line line;
    for (const Vec2 corner : corners) line.push_back({corner, radius, true});
    return respaced(line, 1.5);
}

std::vector<std::span<const Spot>> guessed_runs(std::span<const Spot> line) {
    std::vector<std::span<const Spot>> runs;
    for (auto first = std::ranges::find(line, true, &Spot::guessed); first != line.end();) {
        const auto end = std::ranges::find(first, line.end(), false, &Spot::guessed);
        runs.emplace_back(first, end);
        first = std::ranges::find(end, line.end(), true, &Spot::guessed);
    }
    return runs;
}

Line smoothed(Line line, int reach) {
    const int count = static_cast<int>(line.size());
    std::vector<Vec2> sums(line.size() + 1);
    for (int pass = 0; pass < 2; ++pass) {
        for (int i = 0; i < count; ++i) sums[i + 1] = sums[i] + line[i].at;
        for (int i = 1; i + 1 < count; ++i) {
            const int side = std::min({reach, i, count - 1 - i});
            line[i].at = (sums[i + side + 1] - sums[i - side]) / (2 * side + 1);
        }
    }
    return line;
}

std::size_t nearest_spot(std::span<const Spot> line, Vec2 point) {
    return std::ranges::min_element(line, {}, [&](const Spot& spot) { return length_squared(spot.at - point); }) -
           line.begin();
}

double median_of(std::vector<double>& values) {
    const auto middle = values.begin() + std::ssize(values) / 2;
    std::ranges::nth_element(values, middle);
    return *middle;
}

}  // namespace trackwright::road_finding
