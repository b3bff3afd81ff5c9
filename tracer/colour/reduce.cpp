#include "tracer/colour/reduce.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace trackwright::road_finding {
namespace {

bool is_opaque(const std::uint8_t* row, int bytes) {
    // All channels, in blocks, so that the loop is vectorised.
    std::array<std::uint8_t, 16> all{};
    all.fill(255);
    int at = 0;
    for (; at + 16 <= bytes; at += 16) {
        for (int i = 0; i < 16; ++i) all[i] &= row[at + i];
    }
    for (; at < bytes; ++at) all[at % 16] &= row[at];
    return (all[3] & all[7] & all[11] & all[15]) == 255;
}

void add_row(const cv::Mat& pixels, int y, std::uint16_t* __restrict sums) {
    const std::uint8_t* row = pixels.ptr(y);
    const int bytes = 4 * pixels.cols;
    if (is_opaque(row, bytes)) {
        for (int i = 0; i < bytes; ++i) sums[i] += row[i];
        return;
    }
    for (const cv::Vec4b& pixel : std::span(pixels.ptr<cv::Vec4b>(y), pixels.cols)) {
        for (const std::uint8_t channel : over_backdrop(pixel).val) *sums++ += channel;
    }
}

/// The source pixels behind one of `count` cells: at least one, so that a small picture is enlarged.
cv::Range cell_range(int cell, int count, int source_count) {
    const double scale = static_cast<double>(source_count) / count;
    const int first = std::min(cvRound(cell * scale), source_count - 1);
    return {first, std::max(first + 1, cvRound((cell + 1) * scale))};
}

}  // namespace

cv::Mat reduced(const cv::Mat& pixels, cv::Size size) {
    cv::Mat result(size, CV_8UC4);
    std::vector<std::uint16_t> sums(4 * static_cast<std::size_t>(pixels.cols));
    std::vector<cv::Range> columns(size.width);
    for (int x = 0; x < size.width; ++x) columns[x] = cell_range(x, size.width, pixels.cols);
    cv::Mat means(1, size.width, CV_32FC4);
    for (int y = 0; y < size.height; ++y) {
        const cv::Range rows = cell_range(y, size.height, pixels.rows);
        std::ranges::fill(sums, 0);
        for (int row = rows.start; row < rows.end; ++row) add_row(pixels, row, sums.data());
        auto* mean = means.ptr<float>();
        for (const cv::Range& range : columns) {
            std::array<int, 4> total{};
            for (const std::uint16_t* sum = &sums[4 * range.start]; sum != sums.data() + 4 * range.end; sum += 4) {
                for (int c = 0; c < 4; ++c) total[c] += sum[c];
            }
            const float share = 1.0F / static_cast<float>(range.size() * rows.size());
            for (int c = 0; c < 4; ++c) *mean++ = static_cast<float>(total[c]) * share;
        }
        means.convertTo(result.row(y), CV_8U);
    }
    return result;
}

}  // namespace trackwright::road_finding
