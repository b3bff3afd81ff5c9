#include "editor/ui/lab/curve_view.h"

#include <fmt/core.h>

#include "editor/ui/canvas/painter.h"
#include "editor/ui/widgets/widgets.h"
#include "runtime/lab/balance/findings.h"
#include "runtime/view/colours.h"
#include "runtime/view/wording.h"

namespace trackwright {
namespace {

Plot plot_of(const Balance& balance, Measure measure) {
    switch (measure) {
        case Measure::win_rate: return survival_plot(balance);
        case Measure::lives_lost: return mean_plot(balance, &WaveTally::lives_lost);
        case Measure::spare_money: return mean_plot(balance, &WaveTally::spare_money);
        case Measure::difficulty: break;
    }
    return mean_plot(balance, &WaveTally::difficulty);
}

/// Every wave between the pointer's last place and this one is set, however quick the stroke.
void draw_target(CurveView& view, const PlotFrame& frame) {
    if (ImGui::IsItemHovered()) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    const bool rubbing = ImGui::IsItemHovered() && ImGui::IsMouseDown(ImGuiMouseButton_Right);
    if ((!ImGui::IsItemActive() && !rubbing) || !ImGui::IsMousePosValid()) {
        view.last_drawn.reset();
        return;
    }
    const Vec2 to = vec(ImGui::GetMousePos());
    const Vec2 from = view.last_drawn.value_or(to);
    for (std::size_t wave = frame.wave_at(std::min(from.x, to.x)); wave <= frame.wave_at(std::max(from.x, to.x));
         ++wave) {
        const double x = frame.point(wave, 0).x;
        const bool crossed = (x - from.x) * (x - to.x) < 0;
        // Once a stroke has passed a wave's middle, the rest of it is on its way to the next.
        const bool passed = !crossed && view.last_drawn && (x - to.x) * (to.x - from.x) < 0;
        if (passed && view.target[wave] && !rubbing) continue;
        const double y = crossed ? mix(from.y, to.y, (x - from.x) / (to.x - from.x)) : to.y;
        view.target[wave] = rubbing ? std::nullopt : std::optional(frame.value_at(y));
    }
    view.last_drawn = to;
}

std::optional<WaveOnCurve> hovered_point(const Plot& plot, const Balance& balance, const PlotFrame& frame) {
    if (!ImGui::IsItemHovered()) return std::nullopt;
    const Vec2 pointer = vec(ImGui::GetMousePos());
    const std::size_t wave = frame.wave_at(pointer.x);
    std::optional<WaveOnCurve> nearest;
    double least = HUGE_VAL;
    for (std::size_t skill = 0; skill < balance.skills.size(); ++skill) {
        if (balance.skills[skill].waves[wave].played == 0) continue;
        const double gap = distance(pointer, frame.point(wave, *plot.series[skill].values[wave]));
        if (gap < least) nearest = {skill, wave};
        least = std::min(least, gap);
    }
    return nearest;
}

std::string describe(const Balance& balance, WaveOnCurve point) {
    const SkillTally& tally = balance.skills[point.skill];
    const WaveTally& wave = tally.waves[point.wave];
    return fmt::format("Wave {}, {} bots\nDifficulty: {}\nOutlast it: {}\nLives lost: {:.1f}\nSpare money: {}",
                       point.wave + 1, skill_name(tally.skill), percent_text(*wave.mean(&WaveTally::difficulty)),
                       rate_text(rate_of(wave.survived, tally.games)), *wave.mean(&WaveTally::lives_lost),
                       amount_text(*wave.mean(&WaveTally::spare_money)));
}

}  // namespace

std::optional<WaveOnCurve> draw_curve(CurveView& view, const Balance& balance, bool faint, std::size_t marked_wave) {
    const bool clicked = hit_area("curve", {ImGui::GetContentRegionAvail().x, dp(200)});
    fill_item(colour::backdrop, 7);
    Plot plot = plot_of(balance, view.measure);
    const Box box{item_point(0, 0) + Vec2{0, dp(4)}, item_point(1, 1) - item_point(0, 0) - vec(dp(4, 4))};
    const PlotFrame frame = plot_frame(plot, box, display_density());
    view.target.resize(balance.wave_count());
    if (view.drawing) draw_target(view, frame);
    for (Series& series : plot.series) series.colour = faded(series.colour, faint || view.drawing ? 0.55 : 1);
    if (view.measure == Measure::difficulty) plot.series.push_back({colour::good, view.target, {}, true});

    DrawList list;
    if (marked_wave < frame.waves) {
        const Vec2 corner = frame.point(marked_wave, frame.top) - Vec2{frame.wave_width() / 2, 0};
        list.rectangle({corner, {frame.wave_width(), frame.area.size.y}}, 0, faded(colour::white, 0.06));
    }
    draw_plot(list, plot, frame);
    const std::optional<WaveOnCurve> point = view.drawing ? std::nullopt : hovered_point(plot, balance, frame);
    if (point) {
        const Series& series = plot.series[point->skill];
        list.ring(frame.point(point->wave, *series.values[point->wave]), dp(7), dp(2), series.colour);
        tooltip(describe(balance, *point), "Click to watch a typical game");
    }
    paint_commands(*ImGui::GetWindowDrawList(), list);
    return clicked ? point : std::nullopt;
}

}  // namespace trackwright
