#include "runtime/lab/charts/plot.h"

#include "runtime/base/text.h"
#include "runtime/lab/balance/findings.h"
#include "runtime/view/colours.h"
#include "runtime/view/wording.h"

namespace trackwright {
namespace {

constexpr int grid_steps = 4;

void draw_axes(DrawList& list, const Plot& plot, const PlotFrame& frame) {
    const double density = frame.density;
    const Box& area = frame.area;
    const TextStyle style{.size = 11 * density, .colour = ink::quiet, .align = Align::right};
    for (int i = 0; i <= grid_steps; ++i) {
        const double value = frame.top * i / grid_steps;
        const double y = std::round(frame.point(0, value).y);
        list.rectangle({{area.at.x, y}, {area.size.x, density}}, 0, faded(ink::quiet, i == 0 ? 0.5 : 0.13));
        const std::string amount = value < 100 ? number_text(value) : amount_text(value);
        list.text({area.at.x - 7 * density, y}, plot.scale == Scale::amount ? amount : percent_text(value), style);
    }
    const auto every = static_cast<std::size_t>(round_step(26 * density / frame.wave_width()));
    for (std::size_t number = every; number <= frame.waves; number += every) {
        list.text(frame.point(number - 1, 0) + Vec2{0, 12 * density}, std::to_string(number),
                  {style.size, style.colour, Align::centre});
    }
    if (plot.scale != Scale::difficulty) return;
    list.rectangle({area.at, {area.size.x, area.size.y / 2}}, 0, faded(ink::bad, 0.07));
    list.text(area.at + Vec2{7, 10} * density, "Lives are lost", {style.size, faded(ink::bad, 0.8)});
    list.text(area.end() - Vec2{7, 10} * density, "The defence holds",
              {style.size, faded(ink::quiet, 0.7), Align::right});
}

void draw_dashes(DrawList& list, Vec2 from, Vec2 to, double density, Colour colour) {
    const int dashes = std::max(1, static_cast<int>(distance(from, to) / (9 * density)));
    for (int i = 0; i < dashes; ++i) {
        list.line(mix(from, to, (i + 0.2) / dashes), mix(from, to, (i + 0.8) / dashes), 1.5 * density, colour);
    }
}

void draw_series(DrawList& list, const Series& series, const PlotFrame& frame) {
    const double density = frame.density;
    const double radius = std::clamp(frame.wave_width() / 4, density, 3.5 * density);
    for (std::size_t wave = 0; wave < std::min(frame.waves, series.values.size()); ++wave) {
        if (!series.values[wave]) continue;
        const Vec2 point = frame.point(wave, *series.values[wave]);
        if (!series.intervals.empty()) {
            const Rate& rate = series.intervals[wave];
            list.line(frame.point(wave, rate.low), frame.point(wave, rate.high), 2 * radius, faded(series.colour, 0.3));
        }
        series.dashed ? list.ring(point, radius, 1.5 * density, series.colour)
                      : list.disc(point, radius, series.colour);
        if (wave == 0 || !series.values[wave - 1]) continue;
        const Vec2 last = frame.point(wave - 1, *series.values[wave - 1]);
        series.dashed ? draw_dashes(list, last, point, density, series.colour)
                      : list.line(last, point, 2 * density, series.colour);
    }
}

}  // namespace

Colour skill_colour(Skill skill) {
    // Orange, blue and white stay apart under the common kinds of colour blindness.
    constexpr std::array colours{rgb(0xf0a830), rgb(0x56b4f5), rgb(0xe9e6ff)};
    return colours[static_cast<std::size_t>(skill)];
}

Plot mean_plot(const Balance& balance, double WaveTally::* sum) {
    Plot plot{sum == &WaveTally::difficulty ? Scale::difficulty : Scale::amount, balance.wave_count()};
    for (const SkillTally& tally : balance.skills) {
        Series& series = plot.series.emplace_back(Series{skill_colour(tally.skill)});
        for (const WaveTally& wave : tally.waves) series.values.push_back(wave.mean(sum));
    }
    return plot;
}

Plot survival_plot(const Balance& balance) {
    Plot plot{Scale::share, balance.wave_count()};
    for (const SkillTally& tally : balance.skills) {
        Series& series = plot.series.emplace_back(Series{skill_colour(tally.skill)});
        for (const WaveTally& wave : tally.waves) {
            series.intervals.push_back(rate_of(wave.survived, tally.games));
            series.values.push_back(tally.games > 0 ? std::optional(series.intervals.back().share) : std::nullopt);
        }
    }
    return plot;
}

PlotFrame plot_frame(const Plot& plot, Box box, double density) {
    double highest = 0;
    for (const Series& series : plot.series) {
        for (const std::optional<double> value : series.values) highest = std::max(highest, value.value_or(0));
    }
    const Vec2 inside = box.size - Vec2{52, 32} * density;
    return {{box.at + Vec2{46, 9} * density, {std::max(1.0, inside.x), std::max(1.0, inside.y)}},
            std::max<std::size_t>(1, plot.waves),
            plot.scale == Scale::amount ? grid_steps * round_step(highest / grid_steps) : 1,
            density};
}

void draw_plot(DrawList& list, const Plot& plot, const PlotFrame& frame) {
    draw_axes(list, plot, frame);
    for (const Series& series : plot.series) draw_series(list, series, frame);
}

double round_step(double value) {
    double power = 1;
    while (5 * power < value) power *= 10;
    return value <= power ? power : value <= 2 * power ? 2 * power : 5 * power;
}

}  // namespace trackwright
