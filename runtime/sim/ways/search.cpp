#include "runtime/sim/ways/search.h"

#include <queue>
#include <tuple>

namespace trackwright {
namespace {

constexpr int straight_cost = 10;
constexpr int diagonal_cost = 14;
constexpr Cell moves[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}};

/// Calls `visit(cell, plain_cost)` for each cell that one of the first `move_count` moves reaches.
template <std::size_t move_count, class Visit>
void for_each_move(const CellLayout& layout, const Tolls& tolls, std::uint32_t index, Visit visit) {
    const auto open = [&](Cell cell) { return layout.holds(cell) && tolls[layout.index(cell)] != 0; };
    const Cell from = layout.cell(index);
    for (const Cell move : std::span(moves, move_count)) {
        const Cell to{from.column + move.column, from.row + move.row};
        if (!open(to)) continue;
        const bool diagonal = move.column != 0 && move.row != 0;
        if (diagonal && !(open({to.column, from.row}) && open({from.column, to.row}))) continue;
        visit(static_cast<std::uint32_t>(layout.index(to)), diagonal ? diagonal_cost : straight_cost);
    }
}

int least_cost(const CellLayout& layout, std::uint32_t index, std::span<const std::uint32_t> goals) {
    const Cell from = layout.cell(index);
    int least = INT32_MAX;
    for (const std::uint32_t goal : goals) {
        const int across = std::abs(layout.cell(goal).column - from.column);
        const int down = std::abs(layout.cell(goal).row - from.row);
        least = std::min(least, straight_cost * std::abs(across - down) + diagonal_cost * std::min(across, down));
    }
    return least;
}

}  // namespace

Cellway find_way(const CellLayout& layout, const Tolls& tolls, std::uint32_t start,
                 std::span<const std::uint32_t> goals) {
    if (tolls[start] == 0) return {};
    std::vector<int> costs(tolls.size(), INT32_MAX);
    std::vector<std::uint32_t> previous(tolls.size());
    // The estimated total, what is left of it, and the cell. No two are equal, so every heap gives one order.
    using Entry = std::tuple<int, int, std::uint32_t>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> frontier;
    const auto reach = [&](std::uint32_t cell, std::uint32_t from, int cost) {
        if (cost >= costs[cell]) return;
        costs[cell] = cost;
        previous[cell] = from;
        const int left = least_cost(layout, cell, goals);
        frontier.emplace(cost + left, left, cell);
    };
    for (reach(start, start, 0); !frontier.empty();) {
        const auto [total, left, best] = frontier.top();
        const std::uint32_t cell = best;
        frontier.pop();
        if (total - left > costs[cell]) continue;
        if (left == 0) {
            Cellway way{cell};
            while (way.back() != start) way.push_back(previous[way.back()]);
            return {way.rbegin(), way.rend()};
        }
        for_each_move<8>(layout, tolls, cell,
                         [&](std::uint32_t next, int cost) { reach(next, cell, costs[cell] + cost * tolls[next]); });
    }
    return {};
}

std::vector<std::uint32_t> connected_regions(const CellLayout& layout, const Tolls& tolls) {
    std::vector<std::uint32_t> regions(tolls.size());
    Cellway pending;
    for (std::uint32_t seed = 0; seed < tolls.size(); ++seed) {
        const auto claim = [&](std::uint32_t cell, int /*cost*/) {
            if (regions[cell] != 0) return;
            regions[cell] = seed + 1;
            pending.push_back(cell);
        };
        if (tolls[seed] != 0) claim(seed, 0);
        while (!pending.empty()) {
            const std::uint32_t cell = pending.back();
            pending.pop_back();
            for_each_move<4>(layout, tolls, cell, claim);  // Diagonals never cut a corner, so they join nothing more.
        }
    }
    return regions;
}

Track smoothed(const CellLayout& layout, const Cellway& way) {
    constexpr int pieces = 6;
    std::vector<Vec2> points{centre_of(layout, way.front())};
    for (std::size_t i = 1; i + 1 < way.size(); ++i) {
        if (way[i] - way[i - 1] == way[i + 1] - way[i]) continue;
        const Vec2 corner = centre_of(layout, way[i]);
        const Vec2 entry = mix(corner, centre_of(layout, way[i - 1]), 0.5);
        const Vec2 exit = mix(corner, centre_of(layout, way[i + 1]), 0.5);
        for (int piece = 0; piece <= pieces; ++piece) {
            const double share = static_cast<double>(piece) / pieces;
            points.push_back(mix(mix(entry, corner, share), mix(corner, exit, share), share));
        }
    }
    points.push_back(centre_of(layout, way.back()));
    return track_through(points);
}

std::uint32_t nearest_cell(const CellLayout& layout, Vec2 point) {
    const Vec2 place = (point - layout.origin) / layout.cell_px;
    return static_cast<std::uint32_t>(layout.index({static_cast<int>(std::clamp(place.x, 0.0, layout.columns - 1.0)),
                                                    static_cast<int>(std::clamp(place.y, 0.0, layout.rows - 1.0))}));
}

}  // namespace trackwright
