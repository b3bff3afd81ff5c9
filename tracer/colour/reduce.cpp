#include "tracer/colour/reduce.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace trackwright::road_finding {
namespace {

constexpr std::array<int, 3> backdrop{255, 0, 255};

bool is_opaque(std::span<const std::uint8_t> row) {
    std::uint8_t alpha = 255;
    for (std::size_t i = 3; i < row.size(); i += 4) alpha &= row[i];
    return alpha == 255;
}

void add_row(std::span<const std::uint8_t> row, std::uint32_t* __restrict sums) {
    if (is_opaque(row)) {
        for (std::size_t i = 0; i < row.size(); ++i) sums[i] += row[i];
        return;
    }
    for (std::size_t i = 0; i < row.size(); i += 4) {
        const int alpha = row[i + 3];
        for (std::size_t c = 0; c < 3; ++c) sums[i + c] += (row[i + c] * alpha + backdrop[c] * (255 - alpha)) / 255;
        sums[i + 3] += 255;
    }
}

/// The source pixels behind one of `count` cells: at least one, so that a small picture is enlarged.
cv::Range cell_range(int cell, int count, int source_count) {
    const double scale = static_cast<double>(source_count) / count;
    const int first = std::min(cvRound(cell * scale), source_count - 1);
    return {first, std::max(first + 1, cvRound((cell + 1) * scale))};
}

}  // namespace

cv::Mat reduced(const Image& art, cv::Size size) {
    cv::Mat result(size, CV_8UC4);
    const std::size_t row_bytes = static_cast<std::size_t>(art.width) * 4;
    std::vector<std::uint32_t> sums(row_bytes);
    std::vector<cv::Range> columns(size.width);
    for (int x = 0; x < size.width; ++x) columns[x] = cell_range(x, size.width, art.width);
    for (int y = 0; y < size.height; ++y) {
        const cv::Range rows = cell_range(y, size.height, art.height);
        std::ranges::fill(sums, 0);
        for (int row = rows.start; row < rows.end; ++row) add_row({&art.rgba[row * row_bytes], row_bytes}, sums.data());
        std::uint8_t* out = result.ptr(y);
        for (const cv::Range& range : columns) {
            std::array<int, 4> total{};
            for (int x = range.start; x < range.end; ++x) {
                for (int c = 0; c < 4; ++c) total[c] += static_cast<int>(sums[x * 4 + c]);
            }
            const float share = 1.0F / static_cast<float>(range.size() * rows.size());
            for (int c = 0; c < 4; ++c) *out++ = cv::saturate_cast<std::uint8_t>(static_cast<float>(total[c]) * share);
        }
    }
    return result;
}

}  // namespace trackwright::road_finding
