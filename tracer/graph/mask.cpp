#include "tracer/graph/mask.h"

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <vector>

#include "tracer/graph/road_graph.h"

namespace trackwright::road_finding {
namespace {

constexpr std::int16_t depth_per_diagonal = 7;
constexpr std::int16_t deepest = 1000;

struct Run {
    int row, start, end;
};

std::vector<Run> runs_off_road(const cv::Mat& mask) {
    std::vector<Run> runs;
    for (int y = 0; y < mask.rows; ++y) {
        const std::uint8_t* row = mask.ptr(y);
        const std::uint8_t* last = row + mask.cols;
        for (const std::uint8_t* at = std::find(row, last, 0); at != last; at = std::find(at, last, 0)) {
            const auto start = static_cast<int>(at - row);
            at = std::find_if(at, last, [](std::uint8_t value) { return value != 0; });
            runs.push_back({y, start, static_cast<int>(at - row)});
        }
    }
    return runs;
}

/// Zeroes the border beside each long run of road on one side of the mask.
void close_frame(const cv::Mat& side, cv::Mat border, double widest_gate) {
    const int count = static_cast<int>(side.total());
    for (int start = 0, end = 0; end <= count; ++end) {
        if (end < count && side.at<std::uint8_t>(end) != 0) continue;
        for (int i = start; end - start > widest_gate && i < end; ++i) border.at<std::int16_t>(i + 1) = 0;
        start = end + 1;
    }
}

/// Lowers a row's depths by those of the row before it, and then by its own, walking `way` (1 or -1).
void sweep(std::int16_t* __restrict row, const std::int16_t* __restrict before, int columns, int way) {
    for (int x = 1; x <= columns; ++x) {
        const auto diagonal = static_cast<std::int16_t>(std::min(before[x - 1], before[x + 1]) + depth_per_diagonal);
        row[x] = std::min({row[x], diagonal, static_cast<std::int16_t>(before[x] + depth_per_pixel)});
    }
    int depth = row[way > 0 ? 0 : columns + 1];
    for (int i = 0, x = way > 0 ? 1 : columns; i < columns; ++i, x += way) {
        depth = std::min<int>(row[x], depth + depth_per_pixel);
        row[x] = static_cast<std::int16_t>(depth);
    }
}

}  // namespace

void fill_holes(cv::Mat& mask, double area) {
    const std::vector<Run> runs = runs_off_road(mask);
    const int count = static_cast<int>(runs.size());
    Sets holes(runs.size());
    for (int run = 0, above = 0; run < count; ++run) {
        const Run& here = runs[run];
        while (std::pair(runs[above].row, runs[above].end) < std::pair(here.row - 1, here.start)) ++above;
        for (int other = above; runs[other].row < here.row && runs[other].start <= here.end; ++other) {
            holes.unite(run, other);
        }
    }
    std::vector<int> areas(runs.size());
    for (int run = 0; run < count; ++run) areas[holes.root(run)] += runs[run].end - runs[run].start;
    for (int run = 0; run < count; ++run) {
        const Run& here = runs[run];
        if (areas[holes.root(run)] < area) std::memset(mask.ptr(here.row) + here.start, 255, here.end - here.start);
    }
}

cv::Mat depth_map(const cv::Mat& mask, double widest_gate) {
    cv::Mat_<std::int16_t> depth(mask.rows + 2, mask.cols + 2, deepest);
    close_frame(mask.row(0), depth.row(0), widest_gate);
    close_frame(mask.row(mask.rows - 1), depth.row(depth.rows - 1), widest_gate);
    close_frame(mask.col(0), depth.col(0), widest_gate);
    close_frame(mask.col(mask.cols - 1), depth.col(depth.cols - 1), widest_gate);
    for (int y = 1; y <= mask.rows; ++y) {
        std::transform(mask.ptr(y - 1), mask.ptr(y - 1) + mask.cols, depth[y] + 1,
                       [](std::uint8_t road) { return road != 0 ? deepest : std::int16_t{0}; });
        sweep(depth[y], depth[y - 1], mask.cols, 1);
    }
    for (int y = mask.rows; y >= 1; --y) sweep(depth[y], depth[y + 1], mask.cols, -1);
    depth.row(0) = 0;
    depth.row(depth.rows - 1) = 0;
    depth.col(0) = 0;
    depth.col(depth.cols - 1) = 0;
    return depth;
}

}  // namespace trackwright::road_finding
