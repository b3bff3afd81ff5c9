// Lines by wave, as draw commands, for the editor and the report alike.
#pragma once

#include <optional>
#include <vector>

#include "runtime/lab/balance/balance.h"
#include "runtime/view/draw_list.h"

namespace trackwright {

struct Series {
    Colour colour = 0;
    std::vector<std::optional<double>> values;  ///< From wave 1. The line breaks where there is none.
    std::vector<Rate> intervals;                ///< In step with `values`, or empty.
    bool dashed = false;
};

enum class Scale {
    amount,
    share,
    difficulty,  ///< A share, with the line marked above which lives are lost.
};

struct Plot {
    Scale scale = Scale::amount;
    std::size_t waves = 1;
    std::vector<Series> series;
};

[[nodiscard]] Colour skill_colour(Skill skill);

/// A line for each skill, of the mean of one of the sums.
[[nodiscard]] Plot mean_plot(const Balance& balance, double WaveTally::* sum);
/// The same, of the share of games that outlast each wave.
[[nodiscard]] Plot survival_plot(const Balance& balance);

/// Where a plot's values lie on screen. Waves count from 0 here.
struct PlotFrame {
    Box area;  ///< Inside the axes' labels.
    std::size_t waves = 1;
    double top = 1;
    double density = 1;

    double wave_width() const { return area.size.x / static_cast<double>(waves); }
    Vec2 point(std::size_t wave, double value) const {
        return {area.at.x + (static_cast<double>(wave) + 0.5) * wave_width(), area.end().y - value / top * area.size.y};
    }
    std::size_t wave_at(double x) const {
        return static_cast<std::size_t>(
            std::clamp((x - area.at.x) / wave_width(), 0.0, static_cast<double>(waves - 1)));
    }
    double value_at(double y) const { return top * std::clamp((area.end().y - y) / area.size.y, 0.0, 1.0); }
};

[[nodiscard]] PlotFrame plot_frame(const Plot& plot, Box box, double density = 1);
void draw_plot(DrawList& list, const Plot& plot, const PlotFrame& frame);

/// The least of 1, 2, 5, 10, 20 and so on that is at least `value`.
[[nodiscard]] double round_step(double value);

}  // namespace trackwright
