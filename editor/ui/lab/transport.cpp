#include "editor/ui/lab/transport.h"

#include "editor/model/playtest.h"
#include "editor/ui/canvas/painter.h"
#include "editor/ui/shell/actions.h"
#include "editor/ui/widgets/fields.h"
#include "runtime/base/text.h"
#include "runtime/lab/charts/plot.h"
#include "runtime/view/colours.h"
#include "runtime/view/wording.h"

namespace trackwright {
namespace {

/// Where ticks lie on screen.
struct Ruler {
    Box box;
    int span_ticks = 1;

    double x_of(int tick) const { return box.at.x + box.size.x * std::min(tick, span_ticks) / span_ticks; }
    int tick_at(double x) const {
        return static_cast<int>(std::clamp((x - box.at.x) / box.size.x, 0.0, 1.0) * span_ticks);
    }
    Box between(int from, int to) const { return {{x_of(from), box.at.y}, {x_of(to) - x_of(from), box.size.y}}; }
};

/// A run that is still growing gets room ahead, in steps, so that its marks do not creep.
int span_of(const Timeline& timeline) {
    constexpr int step_ticks = 60 * ticks_per_second;
    if (timeline.outcome() != Outcome::playing) return std::max(1, timeline.end_tick());
    return (timeline.end_tick() / step_ticks + 1) * step_ticks;
}

void draw_waves(DrawList& list, const Timeline& timeline, const Ruler& ruler) {
    const std::vector<WaveLog>& waves = timeline.waves();
    const double mean_width =
        (ruler.x_of(timeline.end_tick()) - ruler.box.at.x) / static_cast<double>(waves.size() + 1);
    const auto every = static_cast<int>(round_step(dp(17) / std::max(mean_width, 0.01)));
    for (std::size_t i = 0; i < waves.size(); ++i) {
        const Box box =
            ruler.between(waves[i].started_at, i + 1 < waves.size() ? waves[i + 1].started_at : timeline.end_tick());
        list.rectangle(box, 0, faded(colour::accent, i % 2 == 0 ? 0.3 : 0.17));
    }
    for (const WaveLog& wave : waves) {
        if (wave.number % every != 0) continue;
        list.text({ruler.x_of(wave.started_at) + dp(4), ruler.box.at.y + dp(9)}, std::to_string(wave.number),
                  {dp(11), colour::text});
    }
}

void draw_marks(DrawList& list, const Timeline& timeline, const Ruler& ruler) {
    const double bottom = ruler.box.end().y;
    for (const GameCommand& command : timeline.replay().commands) {
        if (command.verb == Verb::send_wave || command.tick > timeline.end_tick()) continue;
        list.rectangle({{ruler.x_of(command.tick), bottom - dp(5)}, vec(dp(1, 5))}, 0, faded(colour::text, 0.6));
    }
    double last_x = -1;
    for (const LifeLoss& loss : timeline.losses()) {
        const double x = std::round(ruler.x_of(loss.tick));
        if (x > last_x) list.rectangle({{x - dp(1), bottom - dp(12)}, vec(dp(2, 12))}, 0, colour::error);
        last_x = x;
    }
    for (const RefusedCommand& refused : timeline.refused()) {
        if (refused.refusal == Refusal::game_over) continue;
        const Vec2 foot{ruler.x_of(refused.command.tick), bottom};
        list.polygon(std::array{foot - Vec2{dp(5), 0}, foot - Vec2{0, dp(9)}, foot + Vec2{dp(5), 0}}, colour::warning);
    }
}

std::string describe(const Timeline& timeline, int tick) {
    std::string text = clock_text(tick * tick_s);
    const auto started = std::ranges::upper_bound(timeline.waves(), tick, {}, &WaveLog::started_at);
    if (started != timeline.waves().begin()) text += ", wave " + std::to_string((started - 1)->number);
    const auto lost = std::ranges::upper_bound(timeline.losses(), tick, {}, &LifeLoss::tick);
    return text + ", lives " +
           std::to_string(lost == timeline.losses().begin() ? timeline.starting_lives() : (lost - 1)->lives_left);
}

void draw_timeline(Playtest& playtest, float width) {
    hit_area("timeline", {width, ImGui::GetFrameHeight()});
    fill_item(colour::backdrop, 4);
    const Timeline& timeline = playtest.timeline();
    const Ruler ruler{{item_point(0, 0), item_point(1, 1) - item_point(0, 0)}, span_of(timeline)};
    const int pointed = std::min(ruler.tick_at(ImGui::GetMousePos().x), timeline.end_tick());
    if (ImGui::IsItemActive() && ImGui::IsMousePosValid() && !playtest.busy()) {
        playtest.player.paused = true;
        if (pointed != playtest.player.world.tick) playtest.seek(pointed);
    }
    tooltip(describe(timeline, pointed),
            "Drag to scrub. White marks are commands, red ones lost lives, and yellow ones refused commands.");
    DrawList list;
    draw_waves(list, timeline, ruler);
    draw_marks(list, timeline, ruler);
    const int now = playtest.player.world.tick;
    list.rectangle(ruler.between(now, timeline.end_tick()), 0, faded(colour::backdrop, 0.4));
    const Vec2 head{std::round(ruler.x_of(now)), ruler.box.at.y - dp(3)};
    list.rectangle({head - Vec2{dp(1), 0}, {dp(2), ruler.box.size.y + dp(6)}}, 0, colour::white);
    list.disc(head, dp(4), colour::white);
    paint_commands(*ImGui::GetWindowDrawList(), list);
}

void draw_speed(Player& player) {
    static constexpr std::array speeds{0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 32.0, top_speed};
    static constexpr std::array<std::string_view, speeds.size()> names{"0.25×", "0.5×", "1×",  "2×",
                                                                       "4×",    "8×",   "32×", "Max"};
    auto index = static_cast<std::size_t>(std::ranges::find(speeds, player.speed) - speeds.begin());
    ImGui::SetNextItemWidth(dp(72));
    if (choice_field("speed", index, names).changed) player.speed = speeds[index];
}

}  // namespace

void draw_transport(Editor& editor) {
    Playtest& playtest = *editor.playtest;
    Player& player = playtest.player;
    ImGui::SetCursorPos({dp(8), std::round((ImGui::GetWindowHeight() - ImGui::GetFrameHeight()) / 2)});
    for (const char* name : {"Previous wave", "Step back"}) {
        action_icon(editor, name);
        ImGui::SameLine(0, 0);
    }
    if (icon_button(player.paused ? icon::play : icon::pause, player.paused ? "Go on" : "Pause", false, "P"))
        player.paused = !player.paused;
    for (const char* name : {"Step forward", "Next wave"}) {
        ImGui::SameLine(0, 0);
        action_icon(editor, name);
    }
    ImGui::SameLine(0, dp(4));
    hit_area("clock", {dp(74), ImGui::GetFrameHeight()});
    ImDrawList& list = *ImGui::GetWindowDrawList();
    draw_text(list, item_point(0.5, 0.25), clock_text(player.world.tick * tick_s), colour::text, Font::bold,
              {0.5, 0.5});
    draw_text(list, item_point(0.5, 0.85), playtest.busy() ? "replaying…" : "tick " + std::to_string(player.world.tick),
              colour::muted, Font::small, {0.5, 0.5});
    ImGui::SameLine();
    const float spacing = ImGui::GetStyle().ItemSpacing.x;
    const bool has_run_aside = is_enabled(action_named("Back to my last run"), editor);
    const float aside_width = has_run_aside ? dp(88) + spacing : 0;
    draw_timeline(playtest, ImGui::GetContentRegionAvail().x - dp(72 + 8 + 88) - 2 * spacing - aside_width);
    ImGui::SameLine();
    draw_speed(player);
    ImGui::SameLine();
    action_button(editor, "Take over", {}, dp(88));
    if (!has_run_aside) return;
    ImGui::SameLine();
    action_button(editor, "Back to my last run", "My run", dp(88));
}

}  // namespace trackwright
