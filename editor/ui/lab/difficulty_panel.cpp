#include <utility>

#include "editor/lab/difficulty_survey.h"
#include "editor/lab/wave_tuner.h"
#include "editor/ui/canvas/painter.h"
#include "editor/ui/lab/curve_view.h"
#include "editor/ui/lab/lab_fields.h"
#include "editor/ui/lab/proof_controls.h"
#include "editor/ui/lab/runs.h"
#include "editor/ui/widgets/fields.h"
#include "runtime/base/text.h"
#include "runtime/fields/walk.h"
#include "runtime/lab/charts/overlays.h"
#include "runtime/view/wording.h"

namespace trackwright {
namespace {

void draw_win_rates(const Balance& balance) {
    const float width = shared_width(static_cast<int>(balance.skills.size()));
    for (const SkillTally& tally : balance.skills) {
        if (&tally != &balance.skills.front()) ImGui::SameLine();
        hit_area(skill_name(tally.skill), {width, dp(50)});
        fill_item(colour::raised, 7);
        ImDrawList& list = *ImGui::GetWindowDrawList();
        draw_text(list, item_point(0.5, 0.35), percent_text(tally.win_rate().share), skill_colour(tally.skill),
                  Font::heading, {0.5, 0.5});
        draw_text(list, item_point(0.5, 0.75), titled(skill_name(tally.skill)) + " wins", colour::muted, Font::small,
                  {0.5, 0.5});
        tooltip("Won " + std::to_string(tally.wins) + " of " + counted(tally.games, "game") + ": " +
                    rate_text(tally.win_rate()),
                "With its 95% interval. Bots rank levels; they do not stand for people.");
    }
}

void draw_finding(Editor& editor, const Finding& finding) {
    const Tone tone = finding.kind == FindingKind::unhurtable ? Tone::error
                      : finding.kind <= FindingKind::spike    ? Tone::warning
                                                              : Tone::plain;
    ImGui::BeginGroup();
    label(tone_icon(tone), tone_colour(tone));
    ImGui::SameLine(dp(22));
    paragraph(finding.text, colour::text);
    ImGui::EndGroup();
    if (finding.wave == 0 || finding.wave > std::ssize(editor.level().waves)) return;
    tooltip("Click to edit this wave");
    if (ImGui::IsItemClicked())
        later(editor, [place = item_place("waves", finding.wave - 1)](Editor& now) { go_to(now, place); });
}

class DifficultyPanel : public Panel {
public:
    void update(Editor& editor) override {
        const bool in_view = std::exchange(drawn_, false);
        if (!index_named(editor.level().rules.difficulties, preset_)) preset_.clear();
        if (tuner_.busy()) {
            survey_.rest();
        } else if (wanted_ && !in_view && !editor.document.previewing()) {
            survey_.update(editor.document, preset_, false);
        }
        proof_.update(editor);
        tuner_.update(editor);
    }

    void draw(Editor& editor) override {
        drawn_ = wanted_ = true;
        if (!tuner_.busy()) survey_.update(editor.document, preset_);
        const Survey* survey = survey_.result();
        if (survey == nullptr) {
            return empty_state(icon::chart, survey_.fault().empty()
                                                ? "Bots are playing the level…"
                                                : "Bots cannot play this level yet. " + survey_.fault());
        }
        draw_win_rates(survey->balance);
        draw_plot_area(editor, survey->balance);
        draw_tuning(editor);
        section("Findings");
        if (survey->findings.empty()) paragraph("Nothing stands out.");
        for (const Finding& finding : survey->findings) draw_finding(editor, finding);
        section("Proof");
        proof_.draw(editor, survey_.is_current() ? &survey->balance : nullptr);
        section("Bots");
        preset_row(editor.level().rules, preset_);
        row("Heat map", {.help = "Shows on the map where the bots' enemies die and leak."});
        toggle_field("heat", shows_heat_);
    }

    void draw_on_map(Editor& editor, ImDrawList& target) override {
        if (!shows_heat_ || !drawn_ || editor.playtest || survey_.result() == nullptr) return;
        const Balance& balance = survey_.result()->balance;
        DrawList list;
        draw_heat(list, *balance.game, balance.heat, overlay_stage(editor.view), balance.runs);
        paint_commands(target, list);
    }

private:
    void draw_plot_area(Editor& editor, const Balance& balance) {
        static constexpr std::array<std::string_view, 4> measures{"Difficulty", "Wins", "Lives", "Money"};
        auto measure = static_cast<std::size_t>(curve_.measure);
        ImGui::SetNextItemWidth(-1);
        if (segmented_field("measure", measure, measures).changed) curve_.drawing = false;
        curve_.measure = static_cast<Measure>(measure);
        if (const std::optional<WaveOnCurve> point =
                draw_curve(curve_, balance, !survey_.is_current(), editor.selection.wave)) {
            const SkillTally& tally = balance.skills[point->skill];
            const BotOrders orders = balance.orders(tally.skill, tally.waves[point->wave].typical_seed());
            later(editor, [orders, point](Editor& now) {
                cue_bot(now, orders.skill, orders.setup, static_cast<int>(point->wave) + 1, false);
            });
        }
        label(curve_.drawing ? "Drag to draw. Right-drag rubs out." : "Click a point to watch that game.",
              colour::muted, Font::small);
        const std::string games = counted(balance.runs, "game") + (survey_.busy() ? "…" : "");
        same_line_right(static_cast<float>(text_size(games, Font::small).x));
        label(games, colour::muted, Font::small);
    }

    void draw_tuning(Editor& editor) {
        if (tuner_.busy()) {
            if (button("Cancel tuning")) tuner_.cancel();
            ImGui::SameLine();
            return progress_bar(tuner_.share_done());
        }
        const bool has_target =
            std::ranges::any_of(curve_.target, [](std::optional<double> value) { return value.has_value(); });
        const float width =
            shared_width(2) - (has_target ? (ImGui::GetFrameHeight() + ImGui::GetStyle().ItemSpacing.x) / 2 : 0);
        if (button(with_icon(icon::pen, curve_.drawing ? "Stop drawing" : "Draw target"), ButtonLook::normal, width)) {
            curve_.drawing = !curve_.drawing;
            curve_.measure = Measure::difficulty;
        }
        tooltip("Draw the difficulty that you want each wave to have.");
        ImGui::SameLine();
        ImGui::BeginDisabled(!has_target);
        if (button(with_icon(icon::magic, "Tune"), has_target ? ButtonLook::primary : ButtonLook::normal, width)) {
            curve_.drawing = false;
            tuner_.start(editor.document, {curve_.target, tuned_skill_, preset_});
        }
        ImGui::EndDisabled();
        tooltip("Fits the waves' counts and spacing to the target, as one edit, and confirms it on fresh seeds.");
        if (!has_target) return;
        ImGui::SameLine();
        if (icon_button(icon::trash, "Clear the target")) curve_.target.clear();
        skill_row("Tune for", "The bot whose curve should meet the target.", tuned_skill_);
    }

    DifficultySurvey survey_;
    WaveTuner tuner_;
    ProofControls proof_;
    CurveView curve_;
    Skill tuned_skill_ = Skill::steady;
    std::string preset_;
    bool shows_heat_ = false;
    bool drawn_ = false;
    bool wanted_ = false;  ///< Bots cost nothing until the tab is first opened.
};

}  // namespace

std::unique_ptr<Panel> make_difficulty_panel() { return std::make_unique<DifficultyPanel>(); }

}  // namespace trackwright
