#include "editor/ui/lab/proof_controls.h"

#include "editor/ui/lab/runs.h"
#include "editor/ui/widgets/widgets.h"
#include "runtime/base/input_error.h"

namespace trackwright {
namespace {

/// The strongest bot's, as its lives to spare let it outlast more edits.
std::optional<BotOrders> known_win(const Balance* balance) {
    std::optional<BotOrders> orders;
    if (balance == nullptr) return orders;
    for (const SkillTally& tally : balance->skills) {
        if (tally.first_winning_seed) orders = balance->orders(tally.skill, *tally.first_winning_seed);
    }
    return orders;
}

std::string fault_of(const Level& level) {
    try {
        return proof_fault(compile_game(level), *level.proof);
    } catch (const InputError&) {
        return "the level cannot be played";
    }
}

}  // namespace

void ProofControls::update(Editor& editor) {
    if (std::optional<std::string> fault = check_.take()) fault_ = std::move(*fault);
    if (editor.document.previewing()) return;
    if (const std::optional<Replay> found = search_.take()) {
        editor.document.edit("Keep proof", [&](Level& level) { level.proof = found; });
    }
}

void ProofControls::draw_verdict(const Editor& editor) {
    if (!editor.level().proof) return paragraph("A winning run kept with the level shows that it can be won.");
    if (checked_ != editor.document.revision() && !editor.document.previewing()) {
        checked_ = editor.document.revision();
        check_.start([level = editor.document.snapshot()](Progress& /*progress*/) { return fault_of(*level); });
    }
    if (check_.busy()) return paragraph("Playing the kept run again…");
    if (fault_.empty()) return paragraph(with_icon(icon::ok, "The kept run still wins."), colour::good);
    paragraph(with_icon(icon::error, "The kept run is void: " + fault_ + "."), colour::error);
}

void ProofControls::draw(Editor& editor, const Balance* balance) {
    draw_verdict(editor);
    const std::optional<BotOrders> win = known_win(balance);
    ImGui::BeginDisabled(!win || search_.busy());
    if (button(with_icon(icon::trophy, "Keep a bot's win"))) {
        search_.start([game = balance->game, win](Progress& progress) {
            return play_game(game, *win, {&progress.cancelled}).replay;
        });
    }
    ImGui::EndDisabled();
    if (!win) tooltip("No bot has won this level yet. Win a playtest, and keep that.");
    if (!editor.level().proof) return;
    ImGui::SameLine();
    if (icon_button(icon::eye, "Watch the kept run"))
        later(editor, [proof = *editor.level().proof](Editor& now) { watch_replay(now, proof); });
    ImGui::SameLine();
    if (icon_button(icon::trash, "Remove the proof"))
        editor.document.edit("Remove proof", [](Level& level) { level.proof.reset(); });
}

}  // namespace trackwright
