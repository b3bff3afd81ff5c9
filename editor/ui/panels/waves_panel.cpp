#include <algorithm>
#include <array>
#include <cmath>

#include "editor/formats/table/wave_table.h"
#include "editor/forms/list_edits.h"
#include "editor/ui/waves/wave_views.h"
#include "runtime/base/files.h"
#include "runtime/base/input_error.h"
#include "runtime/base/text.h"

namespace trackwright {
namespace {

enum Page : std::size_t { written, growth };
constexpr std::array<std::string_view, 2> page_names{"Written", "Growth"};

void scale_counts(Level& level, const WaveRows& rows, int sign) {
    change_groups(level.waves, rows, [&](SpawnGroup& group) {
        group.count = std::clamp(group.count + sign * std::max(1, (group.count + 5) / 10), 1, max_group_count);
    });
}

class WavesPanel : public Panel {
public:
    void draw(Editor& editor) override {
        state_.selected = existing_rows(editor.level().waves, std::move(state_.selected));
        if (!ImGui::IsMouseDown(ImGuiMouseButton_Left) && !ImGui::IsMouseReleased(ImGuiMouseButton_Left))
            state_.drag.reset();
        focused_ = panel_has_focus();
        const float width = ImGui::GetContentRegionAvail().x;
        const float graph_width = width < dp(720) ? 0 : std::clamp(width * 0.27F, dp(200), dp(460));
        begin_child("list", {-graph_width, 0});
        ImGui::SetNextItemWidth(dp(150));
        if (segmented_field("page", page_, page_names).changed)
            state_.scroll_to = page_ == growth ? editor.level().waves.size() : editor.selection.wave;
        ImGui::SameLine(0, dp(14));
        if (page_ == written) {
            draw_toolbar(editor);
            draw_wave_table(editor, state_);
        } else {
            draw_growth_toolbar(editor);
            draw_growth(editor, state_);
        }
        ImGui::EndChild();
        if (graph_width == 0) return;
        ImGui::SameLine();
        begin_child("graph");
        draw_graph(editor);
        ImGui::EndChild();
    }

    bool reveal(Editor& editor, std::string_view place) override {
        if (lies_within(place, "rules.growth")) {
            page_ = growth;
            state_.reveal = place;
        } else if (lies_within(place, "waves")) {
            page_ = written;
            show_wave(editor, index_in(place, "waves").value_or(0));
            if (const auto group = index_in(place, "groups")) state_.selected = {{editor.selection.wave, *group}};
        } else {
            return false;
        }
        return true;
    }

    bool take_file(Editor& editor, const std::filesystem::path& file) override {
        const std::filesystem::path extension = file.extension();
        if (extension != ".csv" && extension != ".tsv" && extension != ".txt") return false;
        const std::string text = read_file(file);
        naming(file.string(), [&] { paste(editor, text); });
        return true;
    }

private:
    using RowsEdit = std::function<WaveRows(Level&, const WaveRows&)>;

    void show_wave(Editor& editor, std::size_t wave) {
        state_.selected = rows_of_waves(editor.level().waves, wave);
        state_.scroll_to = wave;
        if (wave < editor.level().waves.size()) editor.selection.wave = wave;
    }

    void edit(Editor& editor, const std::string& name, const RowsEdit& change) {
        editor.document.edit(name, [&](Level& level) { state_.selected = change(level, state_.selected); });
        if (!state_.selected.empty()) state_.scroll_to = editor.selection.wave = state_.selected.begin()->wave;
    }

    void paste(Editor& editor, const std::string& text) {
        const std::vector<Wave> pasted = waves_from_table(text, editor.level());
        edit(editor, "Paste waves",
             [&](Level& level, const WaveRows& rows) { return paste_waves(level.waves, rows, pasted); });
        show_message(editor, "Pasted " + counted(std::ssize(pasted), "wave") + ".", Tone::good);
    }

    void copy(Editor& editor) const {
        const std::vector<Wave>& all = editor.level().waves;
        const std::vector<Wave> copied = state_.selected.empty() ? all : copied_rows(all, state_.selected);
        ImGui::SetClipboardText(waves_table(copied, '\t').c_str());
        show_message(editor, "Copied " + counted(std::ssize(copied), "wave") + ", ready for a spreadsheet.",
                     Tone::good);
    }

    /// A button and its keys.
    bool pressed(const char* glyph, std::string_view tip, std::string_view keys, bool enabled = true) const {
        ImGui::SameLine(0, dp(2));
        ImGui::BeginDisabled(!enabled);
        const bool clicked = icon_button(glyph, tip, false, keys);
        ImGui::EndDisabled();
        return enabled && !state_.drag && (clicked || (focused_ && take_key(keys)));
    }

    void draw_toolbar(Editor& editor) {
        if (button(with_icon(icon::plus, "Wave"))) edit(editor, "Add wave", add_wave);
        tooltip("Add a wave after the selection, a fifth larger than the one before it.");
        ImGui::SameLine(0, dp(4));
        if (button(with_icon(icon::plus, "Group"))) edit(editor, "Add group", add_group);
        tooltip("Add a run of enemies to the selected wave.");
        const bool any = !state_.selected.empty();
        if (pressed(icon::copy, "Duplicate", "Ctrl+D", any)) {
            edit(editor, "Duplicate waves",
                 [](Level& level, const WaveRows& rows) { return duplicate_rows(level.waves, rows); });
        }
        for (const int step : {-1, 1}) {
            if (!pressed(step < 0 ? icon::arrow_up : icon::arrow_down, step < 0 ? "Move earlier" : "Move later",
                         step < 0 ? "Alt+Up" : "Alt+Down", any))
                continue;
            edit(editor, "Move waves",
                 [&](Level& level, const WaveRows& rows) { return move_rows(level.waves, rows, step); });
        }
        for (const int sign : {-1, 1}) {
            if (!pressed(sign < 0 ? icon::minus : icon::plus,
                         sign < 0 ? "A tenth fewer enemies" : "A tenth more enemies",
                         sign < 0 ? "Alt+Left" : "Alt+Right", any))
                continue;
            editor.document.edit("Scale counts", [&](Level& level) { scale_counts(level, state_.selected, sign); });
        }
        if (pressed(icon::trash, "Remove", "Delete", any)) {
            edit(editor, "Remove waves",
                 [](Level& level, const WaveRows& rows) { return remove_rows(level.waves, rows); });
        }
        if (pressed(icon::table, "Copy the selection, or all, for a spreadsheet", "Ctrl+C")) copy(editor);
        if (pressed(icon::paste, "Paste from a spreadsheet, over the selected waves or at the end", "Ctrl+V")) {
            const char* text = ImGui::GetClipboardText();
            attempt(editor, [&] { naming("The clipboard", [&] { paste(editor, text != nullptr ? text : ""); }); });
        }
        if (focused_ && take_key("Ctrl+A"))
            state_.selected = rows_of_waves(editor.level().waves, 0, editor.level().waves.size());
        if (focused_ && any && !state_.drag && take_key("Escape")) state_.selected.clear();
    }

    static void draw_growth_toolbar(Editor& editor) {
        const int next = static_cast<int>(editor.level().waves.size()) + 1;
        const Wave wave = wave_at(editor.level(), next);
        ImGui::BeginDisabled(wave.groups.empty());
        if (button("Write out wave " + std::to_string(next))) {
            editor.document.edit("Write out wave", [&](Level& level) { level.waves.push_back(wave); });
        }
        ImGui::EndDisabled();
        tooltip("Add the next wave that the formulas make to the written ones, to change it by hand.");
        ImGui::SameLine();
        ImGui::AlignTextToFramePadding();
        constexpr std::string_view help = "Factors strengthen every wave. Groups make those after the written ones.";
        label(elided(help, ImGui::GetContentRegionAvail().x - dp(12), Font::small), colour::faint, Font::small);
        tooltip(help);
    }

    void draw_graph(Editor& editor) {
        const Level& level = editor.level();
        std::size_t count = state_.totals_of(editor.document).size();
        if (page_ == written && !level.waves.empty()) count = level.waves.size();
        if (const auto wave = draw_wave_graph(editor, state_, count)) show_wave(editor, *wave);
    }

    WavesState state_;
    std::size_t page_ = written;
    bool focused_ = false;
};

}  // namespace

std::unique_ptr<Panel> make_waves_panel() { return std::make_unique<WavesPanel>(); }

}  // namespace trackwright
