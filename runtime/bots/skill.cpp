#include "runtime/bots/skill.h"

#include "runtime/base/input_error.h"
#include "runtime/base/text.h"

namespace trackwright {

std::span<const std::string_view> names_of(Skill /*skill*/) {
    static constexpr std::array<std::string_view, 3> names{"careless", "steady", "expert"};
    return names;
}

std::string_view skill_name(Skill skill) { return names_of(skill)[static_cast<std::size_t>(skill)]; }

Skill skill_named(std::string_view name) {
    for (const Skill skill : all_skills) {
        if (skill_name(skill) == name) return skill;
    }
    throw InputError("unknown skill " + in_quotes(name) + suggestion(name, names_of(Skill{})));
}

Manner manner_of(Skill skill) {
    if (skill == Skill::careless) {
        return {.spots_seen = 2,
                .waves_foreseen = 1,
                .misjudgement = 3,
                .prejudice = 1,
                .attention = 0.03,
                .slack = 0.85,
                .thrift = 0.05};
    }
    if (skill == Skill::steady) {
        return {.spots_seen = 8,
                .waves_foreseen = 2,
                .misjudgement = 0.5,
                .prejudice = 0.4,
                .patience = 0.4,
                .attention = 0.2,
                .slack = 0.3,
                .thrift = 0.2,
                .walls_tried = 2};
    }
    return {.spots_seen = 200,
            .waves_foreseen = 4,
            .misjudgement = 0.1,
            .prejudice = 0.15,
            .patience = 0.6,
            .attention = 1,
            .thrift = 0.5,
            .walls_tried = 5,
            .searches = true};
}

}  // namespace trackwright
