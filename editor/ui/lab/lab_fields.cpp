#include "editor/ui/lab/lab_fields.h"

#include "editor/ui/widgets/fields.h"

namespace trackwright {

void skill_row(std::string_view title, std::string_view help, Skill& skill) {
    auto index = static_cast<std::size_t>(skill);
    row(title, {.help = help});
    choice_field("skill", index, names_of(skill));
    skill = static_cast<Skill>(index);
}

void preset_row(const Rules& rules, std::string& preset) {
    if (rules.difficulties.empty()) return;
    std::vector<std::string_view> names;
    names.reserve(rules.difficulties.size());
    for (const Difficulty& difficulty : rules.difficulties) names.push_back(difficulty.name);
    std::size_t index =
        index_named(rules.difficulties, preset.empty() ? rules.difficulty : preset).value_or(names.size());
    row("Preset", {.help = "One of the rules' difficulty presets."});
    if (choice_field("preset", index, names).changed) preset = names[index];
}

}  // namespace trackwright
