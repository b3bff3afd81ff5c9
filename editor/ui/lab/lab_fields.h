// Rows that the Playtest and Difficulty tabs share.
#pragma once

#include <string>
#include <string_view>

#include "runtime/bots/skill.h"
#include "runtime/rules/rules.h"

namespace trackwright {

void skill_row(std::string_view title, std::string_view help, Skill& skill);

/// An empty `preset` is the rules' own choice. Nothing is drawn when they offer none.
void preset_row(const Rules& rules, std::string& preset);

}  // namespace trackwright
