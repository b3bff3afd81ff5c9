#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <utility>

#include "editor/forms/list_edits.h"
#include "editor/model/playtest.h"
#include "editor/ui/waves/wave_views.h"
#include "runtime/fields/json_text.h"
#include "runtime/rules/rule_fields.h"

namespace trackwright {
namespace {

struct Column {
    std::string_view key;
    double width;
};
/// A group's other fields are behind the button at the end of these.
constexpr std::array columns{Column{"enemy", 92}, Column{"count", 52}, Column{"spacing_s", 62}, Column{"delay_s", 58}};
constexpr int column_count = static_cast<int>(columns.size()) + 3;

void select(WavesState& state, const std::vector<WaveRow>& all, const WaveRows& clicked) {
    const ImGuiIO& io = ImGui::GetIO();
    if (io.KeyShift) {
        state.selected = {std::ranges::lower_bound(all, std::min(state.anchor, *clicked.begin())),
                          std::ranges::upper_bound(all, std::max(state.anchor, *clicked.rbegin()))};
        return;
    }
    if (!io.KeyCtrl) state.selected.clear();
    const bool dropping = std::ranges::includes(state.selected, clicked);
    for (const WaveRow row : clicked) {
        if (dropping) {
            state.selected.erase(row);
        } else {
            state.selected.insert(row);
        }
    }
    state.anchor = *clicked.begin();
}

void drag_to_reorder(Editor& editor, WavesState& state, std::size_t wave) {
    if (ImGui::BeginDragDropSource()) {
        ImGui::SetDragDropPayload("wave", &wave, sizeof wave);
        label(fmt::format("Move wave {}", wave + 1));
        ImGui::EndDragDropSource();
    }
    if (!ImGui::BeginDragDropTarget()) return;
    if (const ImGuiPayload* payload = ImGui::AcceptDragDropPayload("wave")) {
        later(editor, [&state, from = *static_cast<const std::size_t*>(payload->Data), wave](Editor& now) {
            now.document.edit("Move wave", [&](Level& level) { state.selected = move_wave(level.waves, from, wave); });
        });
    }
    ImGui::EndDragDropTarget();
}

void draw_wave_cell(Editor& editor, WavesState& state, const std::vector<WaveRow>& all, WaveRow row) {
    const Vec2 corner = vec(ImGui::GetCursorScreenPos());
    const Vec2 size{ImGui::GetContentRegionAvail().x, ImGui::GetFrameHeight()};
    if (ImGui::InvisibleButton("wave", im(size))) {
        select(state, all, row.group == 0 ? rows_of_waves(editor.level().waves, row.wave) : WaveRows{row});
        editor.selection.wave = row.wave;
    }
    if (row.group == 0) tooltip("Click to select the wave, with Ctrl or Shift for several. Drag to reorder.");
    ImDrawList& list = *ImGui::GetWindowDrawList();
    if (ImGui::IsItemHovered()) list.AddRectFilled(im(corner), im(corner + size), colour::hover, dp(4));
    const bool in_play = std::cmp_equal(row.wave + 1, state.wave_in_play);
    if (in_play && row.group == 0) list.AddRectFilled(im(corner), im(corner + size), colour::good, dp(4));
    if (row.group == 0)
        draw_text(list, corner + size / 2, std::to_string(row.wave + 1), in_play ? colour::backdrop : colour::text,
                  Font::bold, {0.5, 0.5});
    drag_to_reorder(editor, state, row.wave);
}

/// Draws one field of the row's group, and gives its new value to every row that is edited with it.
void draw_group_field(Editor& editor, WavesState& state, WaveRow row, const Field& field, bool labelled) {
    Form form = state.draft.form(editor.document);
    if (labelled) {
        draw_field(form, field, "group");
    } else {
        ImGui::PushID(std::string(field.key).c_str());
        ImGui::SetNextItemWidth(-1);
        draw_control(form, field);
        ImGui::PopID();
    }
    apply(editor.document, form.change, form.edit_name, [&](Level& level) {
        const std::string value = json_text(field.value);
        change_groups(level.waves, rows_edited_with(state, row), [&](SpawnGroup& group) {
            const Record record = record_of(group);
            read_json_text(value, std::ranges::find(record.fields, field.key, &Field::key)->value);
        });
    });
}

void draw_group_cells(Editor& editor, WavesState& state, WaveRow row) {
    SpawnGroup group = editor.level().waves[row.wave].groups[row.group];
    const std::vector<Field> fields = record_of(group).fields;
    for (const Column& column : columns) {
        ImGui::TableNextColumn();
        draw_group_field(editor, state, row, *std::ranges::find(fields, column.key, &Field::key), false);
    }
    ImGui::TableNextColumn();
    if (icon_button(icon::ellipsis, "Route, modifiers and more")) ImGui::OpenPopup("more");
    ImGui::SetNextWindowSize(dp(320, 0));
    if (!ImGui::BeginPopup("more")) return;
    for (const Field& field : fields) {
        if (std::ranges::count(columns, field.key, &Column::key) == 0)
            draw_group_field(editor, state, row, field, true);
    }
    ImGui::EndPopup();
}

void draw_header(double span_s) {
    ImGui::TableSetupScrollFreeze(0, 1);
    ImGui::TableSetupColumn("", ImGuiTableColumnFlags_WidthFixed, dp(40));
    for (const Column& column : columns)
        ImGui::TableSetupColumn("", ImGuiTableColumnFlags_WidthFixed, dp(column.width));
    ImGui::TableSetupColumn("", ImGuiTableColumnFlags_WidthFixed, ImGui::GetFrameHeight());
    ImGui::TableSetupColumn("", ImGuiTableColumnFlags_WidthStretch);
    ImGui::TableNextRow();
    ImGui::TableNextColumn();
    label("Wave", colour::muted, Font::small);
    SpawnGroup group;
    for (const Column& column : columns) {
        ImGui::TableNextColumn();
        label(label_of(column.key), colour::muted, Font::small);
        const FieldInfo info = field_info(record_of(group), column.key);
        tooltip(info.help, info.unit);
    }
    ImGui::TableSetColumnIndex(column_count - 1);
    draw_time_ruler(span_s);
}

/// It fits the rows in view, so that one long wave does not squash all the others, and in few steps, to keep still.
double timeline_span_s(const WavesState& state) {
    if (state.drag) return state.drag->span_s;
    double span_s = 15;
    while (span_s < state.longest_shown_s * 1.05) span_s *= 2;
    return span_s;
}

/// Scrolls to each wave as it starts, unless the user is at work in the table.
void follow_play(const Editor& editor, WavesState& state) {
    const int wave = editor.playtest ? editor.playtest->player.world.wave : 0;
    const bool in_use = ImGui::IsWindowHovered(ImGuiHoveredFlags_ChildWindows) ||
                        (panel_has_focus() && ImGui::IsAnyItemActive()) ||
                        ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
    if (std::exchange(state.wave_in_play, wave) == wave || in_use) return;
    if (wave > 0 && wave <= std::ssize(editor.level().waves)) state.scroll_to = wave - 1;
}

}  // namespace

WaveRows rows_edited_with(const WavesState& state, WaveRow row) {
    return state.selected.contains(row) ? state.selected : WaveRows{row};
}

void draw_wave_table(Editor& editor, WavesState& state) {
    const std::vector<WaveRow>& all =
        state.rows.get(editor.document.revision(), [&] { return all_rows(editor.level().waves); });
    if (all.empty()) {
        empty_state(icon::waves, "No waves are written. Add one, paste from a spreadsheet, or use growth formulas.");
        return;
    }
    follow_play(editor, state);
    ImGui::PushStyleVar(ImGuiStyleVar_CellPadding, dp(2, 2));
    if (ImGui::BeginTable("waves", column_count, ImGuiTableFlags_ScrollY)) {
        const double span_s = timeline_span_s(state);
        state.longest_shown_s = 0;
        const float row_height = ImGui::GetFrameHeight() + 2 * dp(2);
        draw_header(span_s);
        if (const auto wave = std::exchange(state.scroll_to, std::nullopt)) {
            ImGui::SetScrollY(static_cast<float>(std::ranges::lower_bound(all, WaveRow{*wave}) - all.begin() - 1) *
                              row_height);
        }
        ImGuiListClipper clipper;
        clipper.Begin(static_cast<int>(all.size()), row_height);
        while (clipper.Step()) {
            for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; ++i) {
                const WaveRow row = all[i];
                ImGui::TableNextRow(0, row_height);
                const ImU32 stripe = row.wave % 2 == 0 ? colour::backdrop : colour::panel;
                ImGui::TableSetBgColor(ImGuiTableBgTarget_RowBg0, state.selected.contains(row)
                                                                      ? colour::with_opacity(colour::accent, 0.25)
                                                                      : stripe);
                ImGui::PushID(i);
                ImGui::TableNextColumn();
                draw_wave_cell(editor, state, all, row);
                if (editor.level().waves[row.wave].groups.empty()) {
                    ImGui::TableNextColumn();
                    ImGui::AlignTextToFramePadding();
                    label("Empty", colour::faint);
                } else {
                    draw_group_cells(editor, state, row);
                    ImGui::TableNextColumn();
                    const SpawnGroup& group = editor.level().waves[row.wave].groups[row.group];
                    state.longest_shown_s = std::max(state.longest_shown_s, bar_end_s(group));
                    draw_group_bar(editor, state, row, span_s);
                }
                ImGui::PopID();
            }
        }
        ImGui::EndTable();
    }
    ImGui::PopStyleVar();
}

}  // namespace trackwright
