#include "tracer/graph/ridge.h"

#include <array>
#include <bit>
#include <cstdint>

#include "tracer/graph/mask.h"

namespace trackwright::road_finding {
namespace {

/// Of the usual half width: thinner links are cracks, outlines and footpaths.
constexpr double thinnest_share = 0.45;

/// In scene pixels.
constexpr double commonest_radius = 8.88;

/// Whether a pixel can go without cutting a line or opening a hole, by its neighbours as bits clockwise from east.
constexpr std::array<bool, 256> removable = [] {
    std::array<bool, 256> table{};
    for (unsigned around = 0; around < 256; ++around) {
        const auto clear = [&](unsigned side) { return (around >> (side % 8) & 1U) == 0; };
        int crossings = 0;
        for (unsigned side = 0; side < 8; side += 2) crossings += clear(side) && !(clear(side + 1) && clear(side + 2));
        table[around] = crossings == 1;
    }
    return table;
}();

double radius_at(int depth) { return static_cast<double>(depth) / depth_per_pixel - 0.3; }

/// Pixels are indices into the bordered depth map.
class Skeleton {
public:
    Skeleton(const cv::Mat& depth, double step)
        : depth_(depth.ptr<std::int16_t>()),
          stride_(depth.cols),
          sides_{1, stride_ + 1, stride_, stride_ - 1, -1, -stride_ - 1, -stride_, -stride_ + 1},
          crest_(depth.total()),
          kept_(depth.total()) {
        mark_crests();
        radius_ = usual_radius(step);
        thin(shallowest_first());
    }

    RoadGraph graph(double step) const;

private:
    /// A crest is where the depth barely rises in any direction. The spur into a square corner rises faster.
    void mark_crests() {
        const std::int16_t* __restrict d = depth_;
        std::uint8_t* __restrict crest = crest_.data();
        const int s = stride_;
        const int end = static_cast<int>(crest_.size()) - s - 1;
        for (int i = s + 1; i < end; ++i) {
            const std::int16_t beside = std::max(std::max(d[i - 1], d[i + 1]), std::max(d[i - s], d[i + s]));
            const std::int16_t across =
                std::max(std::max(d[i - s - 1], d[i - s + 1]), std::max(d[i + s - 1], d[i + s + 1]));
            crest[i] = static_cast<std::uint8_t>(static_cast<int>(d[i] > 0) & static_cast<int>(beside <= d[i] + 2) &
                                                 static_cast<int>(across <= d[i] + 3));
        }
    }

    /// The half width that explains the most of the mask.
    double usual_radius(double step) const {
        std::array<int, 200> counts{};
        for (std::size_t i = 0; i < crest_.size(); ++i) {
            if (crest_[i] != 0 && depth_[i] < std::ssize(counts)) ++counts[depth_[i]];
        }
        double best = 0;
        double best_radius = 1;
        for (double radius = 0.8; radius < 30; radius *= 1.15) {
            double support = 0;
            double sum = 0;
            for (int depth = depth_per_pixel; depth < std::ssize(counts); ++depth) {
                if (counts[depth] == 0) continue;
                const double weight = counts[depth] * evenness({.radius = 2 * radius_at(depth)}, 2 * radius);
                support += weight;
                sum += weight * radius_at(depth);
            }
            const double value = support * radius * radius_plausibility(radius * step);
            if (value > best) best_radius = sum / support;
            best = std::max(best, value);
        }
        return best_radius;
    }

    std::vector<int> shallowest_first() {
        constexpr int levels = 256;
        const int least = std::max(1, static_cast<int>((thinnest_share * radius_ + 0.3) * depth_per_pixel));
        std::vector<int> deep(kept_.size());
        std::size_t count = 0;
        for (int i = 0; i < std::ssize(kept_); ++i) {
            deep[count] = i;
            count += depth_[i] >= least ? 1 : 0;
        }
        deep.resize(count);
        const auto level = [&](int i) { return std::min<int>(depth_[i], levels - 1); };
        std::array<int, levels + 1> starts{};
        for (const int i : deep) ++starts[level(i) + 1];
        std::partial_sum(starts.begin(), starts.end(), starts.begin());
        std::vector<int> order(count);
        for (const int i : deep) {
            order[starts[level(i)]++] = i;
            kept_[i] = 1;
        }
        return order;
    }

    unsigned neighbours(int pixel) const {
        unsigned around = 0;
        for (unsigned side = 0; side < 8; ++side) around |= static_cast<unsigned>(kept_[pixel + sides_[side]]) << side;
        return around;
    }

    /// Neighbours, less those on a diagonal that can be reached by two straight steps.
    unsigned links(int pixel) const {
        const unsigned around = neighbours(pixel);
        const unsigned straight = around & 0x55U;
        return around & ~(straight << 1U | straight >> 1U | straight << 7U);
    }

    /// Peels the mask from its edges inwards down to its crests, and then those down to lines.
    void thin(std::vector<int> order) {
        pixels_ = std::move(order);
        const auto peel = [&](auto may_go) {
            return std::erase_if(pixels_, [&](int pixel) {
                const unsigned around = neighbours(pixel);
                const bool goes = removable[around] && may_go(pixel, around);
                kept_[pixel] = goes ? 0 : 1;
                return goes;
            });
        };
        peel([&](int pixel, unsigned) { return crest_[pixel] == 0; });
        // An end is a pixel with one link. Counting links keeps a crest two pixels thick from unravelling lengthwise.
        while (peel([&](int pixel, unsigned) { return crest_[pixel] == 0 || std::popcount(links(pixel)) > 1; }) > 0) {
        }
    }

    const std::int16_t* depth_;
    int stride_;
    std::array<int, 8> sides_;
    std::vector<std::uint8_t> crest_;
    std::vector<std::uint8_t> kept_;
    std::vector<int> pixels_;
    double radius_ = 1;
};

RoadGraph Skeleton::graph(double step) const {
    const int rows = static_cast<int>(kept_.size()) / stride_;
    RoadGraph graph{.radius = radius_ * step, .size = Vec2{stride_ - 2.0, rows - 2.0} * step};
    const auto spot = [&](int pixel) {
        const auto [row, column] = std::div(pixel, stride_);
        return Spot{Vec2{column - 0.5, row - 0.5} * step, radius_at(depth_[pixel]) * step};
    };
    std::vector<std::uint8_t> unwalked(kept_.size());
    std::vector<int> nodes;
    for (const int pixel : pixels_) {
        unwalked[pixel] = static_cast<std::uint8_t>(links(pixel));
        if (unwalked[pixel] != 0 && std::popcount(unwalked[pixel]) != 2) nodes.push_back(pixel);
    }
    std::ranges::sort(nodes);
    graph.node_count = static_cast<int>(nodes.size());
    const auto walk_from = [&](int pixel, int node) {
        Edge edge{node, node, {spot(pixel)}};
        while (unwalked[pixel] != 0) {
            const int side = std::countr_zero(unwalked[pixel]);
            unwalked[pixel] &= ~(1U << side);
            pixel += sides_[side];
            unwalked[pixel] &= ~(1U << (side + 4) % 8);
            edge.line.push_back(spot(pixel));
            if (std::popcount(links(pixel)) == 2) continue;
            edge.to = static_cast<int>(std::ranges::lower_bound(nodes, pixel) - nodes.begin());
            break;
        }
        edge.line = smoothed(std::move(edge.line), 1);
        graph.edges.push_back(std::move(edge));
    };
    for (int node = 0; node < std::ssize(nodes); ++node) {
        while (unwalked[nodes[node]] != 0) walk_from(nodes[node], node);
    }
    for (const int pixel : pixels_) {
        if (unwalked[pixel] != 0) walk_from(pixel, graph.node_count++);  // A ring.
    }
    return graph;
}

}  // namespace

double radius_plausibility(double radius) {
    const double octaves = std::log2(radius / commonest_radius);
    return 1 / (1 + octaves * octaves);
}

RoadGraph ridge_graph(const cv::Mat& depth, double step) { return Skeleton(depth, step).graph(step); }

}  // namespace trackwright::road_finding
