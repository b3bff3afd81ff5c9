#include <algorithm>
#include <tuple>

#include "editor/forms/list_edits.h"
#include "editor/model/background.h"
#include "editor/ui/editor.h"
#include "editor/ui/widgets/widgets.h"
#include "runtime/view/wording.h"
#include "tracer/check/art_check.h"

namespace trackwright {
namespace {

Tone tone_of(Severity severity) { return severity == Severity::error ? Tone::error : Tone::warning; }

/// A place in the file as a designer would say it.
std::string spoken_place(const Level& level, const std::string& place) {
    const auto named = [&](const auto& list, std::string_view key) {
        const std::size_t index = index_in(place, key).value_or(list.size());
        return index < list.size() ? list[index].name : std::string();
    };
    if (place.starts_with("waves[")) return "Wave " + std::to_string(index_in(place, "waves").value_or(0) + 1);
    for (const std::string& name : {named(level.routes, "routes"), named(level.rules.enemies, "rules.enemies"),
                                    named(level.rules.towers, "rules.towers")}) {
        if (!name.empty()) return name;
    }
    return place.empty() ? "Level" : label_of(place.substr(0, place.find_first_of(".[")));
}

class ProblemsPanel : public Panel {
public:
    void update(Editor& editor) override {
        if (auto found = checking_.take()) problems_ = std::move(*found);
        const Inputs inputs{editor.document.committed_revision(), editor.art, editor.roads};
        if (inputs == checked_ || editor.document.previewing()) return;
        checked_ = inputs;
        checking_.start([level = editor.document.snapshot(), art = editor.art, roads = editor.roads](
                            Progress& /*progress*/) { return check_level(*level, art.get(), roads.get()); });
    }

    Message badge() const override {
        if (problems_.empty()) return {};
        return {std::to_string(problems_.size()), has_error(problems_) ? Tone::error : Tone::warning};
    }

    void draw(Editor& editor) override {
        if (problems_.empty()) {
            empty_state(icon::ok, "No problems. Routes, cells, rules and waves are checked as you work.");
            return;
        }
        ImGuiListClipper clipper;
        clipper.Begin(static_cast<int>(problems_.size()));
        while (clipper.Step()) {
            for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; ++i) {
                ImGui::PushID(i);
                draw_problem(editor, problems_[i]);
                ImGui::PopID();
            }
        }
    }

private:
    using Inputs = std::tuple<Revision, std::shared_ptr<const Image>, std::shared_ptr<const RoadAnalysis>>;

    static void draw_problem(Editor& editor, const Problem& problem) {
        const Tone tone = tone_of(problem.severity);
        if (list_item(titled(problem.message), false, tone_icon(tone), spoken_place(editor.level(), problem.place),
                      tone_colour(tone))) {
            later(editor, [problem](Editor& now) {
                go_to(now, problem.place);
                if (problem.at) go_to(now, *problem.at);
            });
        }
        tooltip(problem.message, problem.place);
    }

    Inputs checked_;
    std::vector<Problem> problems_;
    Background<std::vector<Problem>> checking_;
};

}  // namespace

std::unique_ptr<Panel> make_problems_panel() { return std::make_unique<ProblemsPanel>(); }

}  // namespace trackwright
