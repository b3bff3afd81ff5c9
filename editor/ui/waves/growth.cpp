#include <fmt/core.h>

#include <utility>

#include "editor/ui/waves/wave_views.h"
#include "runtime/rules/rule_fields.h"

namespace trackwright {
namespace {

std::string contents_of(const Wave& wave) {
    std::string text;
    for (const SpawnGroup& group : wave.groups)
        text += fmt::format("{}{} {}", text.empty() ? "" : ", ", group.count, group.enemy);
    return text;
}

void draw_preview_row(const Level& level, const WaveTotals& totals, int number) {
    ImGui::TableNextRow();
    ImGui::TableNextColumn();
    label(std::to_string(number), static_cast<std::size_t>(number) > level.waves.size() ? colour::text : colour::faint,
          Font::bold);
    ImGui::TableNextColumn();
    const std::string contents = contents_of(wave_at(level, number));
    label(elided(contents, ImGui::GetContentRegionAvail().x), colour::muted);
    tooltip(contents);
    for (const double figure : {totals.hp + totals.shield_hp, totals.income}) {
        ImGui::TableNextColumn();
        label(short_number(figure));
    }
}

void draw_preview(const Editor& editor, WavesState& state) {
    const std::vector<WaveTotals>& totals = state.totals_of(editor.document);
    if (!ImGui::BeginTable("preview", 4, ImGuiTableFlags_ScrollY)) return;
    ImGui::TableSetupScrollFreeze(0, 1);
    for (const double width : {40.0, 0.0, 50.0, 50.0}) {
        ImGui::TableSetupColumn("", width > 0 ? ImGuiTableColumnFlags_WidthFixed : ImGuiTableColumnFlags_WidthStretch,
                                dp(width));
    }
    for (const char* title : {"Wave", "Enemies", "Health", "Income"}) {
        ImGui::TableNextColumn();
        label(title, colour::muted, Font::small);
    }
    const float row_height = ImGui::GetTextLineHeight() + 2 * ImGui::GetStyle().CellPadding.y;
    if (const auto wave = std::exchange(state.scroll_to, std::nullopt))
        ImGui::SetScrollY(static_cast<float>(*wave) * row_height);
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(totals.size()), row_height);
    while (clipper.Step()) {
        for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; ++i)
            draw_preview_row(editor.level(), totals[i], i + 1);
    }
    ImGui::EndTable();
}

}  // namespace

void draw_growth(Editor& editor, WavesState& state) {
    begin_child("formulas", dp(290, 0));
    Form form = state.draft.form(editor.document);
    form.reveal = std::exchange(state.reveal, "");
    draw_record(form, record_of(state.draft.of(editor.document).rules.growth), "rules.growth");
    state.draft.finish(editor, form);
    ImGui::EndChild();
    ImGui::SameLine(0, dp(12));
    draw_preview(editor, state);
}

}  // namespace trackwright
