#include <fmt/core.h>

#include "editor/model/playtest.h"
#include "editor/ui/waves/wave_views.h"
#include "runtime/base/text.h"

namespace trackwright {
namespace {

/// Between seconds and the screen, in the current table cell.
struct TimeScale {
    double span_s;
    double left = ImGui::GetCursorScreenPos().x + dp(10);
    double px_per_s = std::max(1.0F, ImGui::GetContentRegionAvail().x - dp(26)) / span_s;

    double x(double time_s) const { return left + time_s * px_per_s; }
    double time_s(double screen_x) const { return (screen_x - left) / px_per_s; }

    double tick_s() const {
        double step_s = 1;
        for (int i = 0; step_s * px_per_s < dp(44); ++i) step_s *= i % 3 == 1 ? 2.5 : 2;
        return step_s;
    }
};

ImU32 enemy_colour(const Rules& rules, const std::string& name) {
    const auto type = index_named(rules.enemies, name);
    return type ? colour::from_hex(parse_colour(rules.enemies[*type].look.colour).value_or(0)) : colour::error;
}

std::string extras_of(const SpawnGroup& group) {
    std::string text = group.route.empty() ? "" : group.route + "  ";
    for (const std::string& modifier : group.modifiers) text += modifier + "  ";
    if (group.source > 0) text += fmt::format("source {}  ", group.source);
    return group.hp_factor == 1 ? text : text + "HP ×" + number_text(group.hp_factor);
}

void paint_bar(const SpawnGroup& group, ImU32 ink, const TimeScale& scale, double top, bool lit) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const double middle = top + ImGui::GetFrameHeight() / 2;
    const Vec2 pad{dp(6), dp(8)};
    const Vec2 start{scale.x(group.delay_s), middle};
    const Vec2 end{scale.x(bar_end_s(group)), middle};
    list.AddRectFilled(im(start - pad), im(end + pad), colour::with_opacity(ink, lit ? 0.5 : 0.3), dp(6));
    list.AddRect(im(start - pad), im(end + pad), lit ? colour::white : colour::with_opacity(colour::white, 0.25),
                 dp(6));
    if (group.count == 1 || group.spacing_s * scale.px_per_s >= dp(5)) {
        for (int i = 0; i < group.count; ++i) {
            const double x = scale.x(group.delay_s + i * group.spacing_s);
            if (x > scale.x(scale.span_s)) break;
            list.AddCircleFilled(im({x, middle}), dp(2), ink, 8);
        }
    } else {
        list.AddLine(im(start), im(end), ink, dp(4));
    }
    const std::string extras = extras_of(group);
    const bool fits_after = end.x + dp(12) + text_size(extras, Font::small).x < scale.x(scale.span_s);
    draw_text(list, fits_after ? end + Vec2{dp(12), 0} : end, extras, fits_after ? colour::muted : colour::white,
              Font::small, {fits_after ? 0.0 : 1.0, 0.5});
}

/// Where the playtest has got to, in a wave that it is playing.
void paint_playhead(const Playtest& playtest, std::size_t wave, const TimeScale& scale, double top) {
    const World& world = playtest.player.world;
    const std::vector<WaveLog>& started = playtest.log().waves;
    const auto found = std::ranges::find(started, static_cast<int>(wave) + 1, &WaveLog::number);
    if (found == started.end() || found->cleared) return;
    const double x = scale.x(std::min((world.tick - found->started_at) * tick_s, scale.span_s));
    ImGui::GetWindowDrawList()->AddLine(im({x, top - dp(2)}), im({x, top + ImGui::GetFrameHeight() + dp(2)}),
                                        colour::good, dp(2));
}

void follow_drag(Editor& editor, WavesState& state, const TimeScale& scale) {
    const BarDrag drag = *state.drag;
    if (take_key_while_typing("Escape")) {
        editor.document.drop_preview();
        state.drag.reset();
    } else if (!ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
        editor.document.commit();
        state.drag.reset();
    } else if (ImGui::IsMouseDragging(ImGuiMouseButton_Left, 2) && ImGui::GetIO().MouseDelta.x != 0) {
        const double shift_s = ImGui::GetMouseDragDelta(ImGuiMouseButton_Left, 0).x / scale.px_per_s;
        editor.document.preview(drag.grip == BarGrip::body ? "Move group" : "Stretch group", [&](Level& level) {
            change_groups(level.waves, existing_rows(level.waves, rows_edited_with(state, drag.row)),
                          [&](SpawnGroup& group) { group = dragged(group, drag.grip, shift_s); });
        });
    }
}

}  // namespace

void draw_time_ruler(double span_s) {
    const TimeScale scale{span_s};
    const double top = ImGui::GetCursorScreenPos().y;
    for (int i = 0; i * scale.tick_s() <= span_s; ++i) {
        draw_text(*ImGui::GetWindowDrawList(), {scale.x(i * scale.tick_s()), top},
                  short_number(i * scale.tick_s()) + " s", colour::faint, Font::small, {0.5, 0});
    }
}

void draw_group_bar(Editor& editor, WavesState& state, WaveRow row, double span_s) {
    const TimeScale scale{span_s};
    const double top = ImGui::GetCursorScreenPos().y;
    ImGui::InvisibleButton("bar", {std::max(1.0F, ImGui::GetContentRegionAvail().x), ImGui::GetFrameHeight()});
    for (int i = 0; i * scale.tick_s() <= span_s; ++i) {
        const double x = std::round(scale.x(i * scale.tick_s()));
        ImGui::GetWindowDrawList()->AddLine(im({x, top - dp(2)}), im({x, top + ImGui::GetFrameHeight() + dp(2)}),
                                            colour::line);
    }

    const SpawnGroup& group = editor.level().waves[row.wave].groups[row.group];
    const double time_s = scale.time_s(ImGui::GetIO().MousePos.x);
    const double reach_s = dp(6) / scale.px_per_s;
    const bool over =
        ImGui::IsItemHovered() && time_s > group.delay_s - 2 * reach_s && time_s < bar_end_s(group) + 2 * reach_s;
    BarGrip grip = grip_at(group, time_s, reach_s);
    if (grip == BarGrip::end && ImGui::GetIO().KeyShift) grip = BarGrip::count;
    if (over && !state.drag) {
        ImGui::SetMouseCursor(grip == BarGrip::body ? ImGuiMouseCursor_Hand : ImGuiMouseCursor_ResizeEW);
        tooltip("Drag to change the delay, or drag an end to change the spacing.",
                "Shift and the right end: the count");
    }
    if (ImGui::IsItemActivated()) {
        if (!ImGui::GetIO().KeyCtrl && !state.selected.contains(row)) state.selected.clear();
        state.selected.insert(state.anchor = row);
        editor.selection.wave = row.wave;
        if (over) state.drag = {row, grip, span_s};
    }
    const bool held = state.drag && state.drag->row == row;
    paint_bar(group, enemy_colour(editor.level().rules, group.enemy), scale, top, over || held);
    if (editor.playtest) paint_playhead(*editor.playtest, row.wave, scale, top);
    if (held) follow_drag(editor, state, scale);
}

}  // namespace trackwright
