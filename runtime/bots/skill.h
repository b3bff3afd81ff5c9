#pragma once

#include <array>
#include <span>
#include <string_view>

namespace trackwright {

enum class Skill { careless, steady, expert };

/// Weakest first.
inline constexpr std::array all_skills{Skill::careless, Skill::steady, Skill::expert};

std::span<const std::string_view> names_of(Skill);
[[nodiscard]] std::string_view skill_name(Skill skill);
/// Throws InputError for any other name.
[[nodiscard]] Skill skill_named(std::string_view name);

/// All bots think alike. These figures say how well.
struct Manner {
    int spots_seen = 0;      ///< Places weighed for each new tower.
    int waves_foreseen = 0;  ///< The coming one included.
    double misjudgement =
        0;                  ///< An offer may seem better or worse than it is by this share, each time that it is seen.
    double prejudice = 0;   ///< The same for a type of tower, for a whole game.
    double patience = 0;    ///< What is left of an offer's appeal when it takes a wave's income to afford.
    double attention = 0;   ///< Chance, each second of a wave, of noticing that there is money to spend.
    double slack = 0;       ///< Up to this share of its money is never spent. Each game draws its own share.
    double thrift = 0;      ///< Chance of investing in income after an easy wave.
    int walls_tried = 0;    ///< Places in a maze where it tries out what a tower would do to the way.
    bool searches = false;  ///< Plays waves out on copies of the world, and keeps the best line.
};

[[nodiscard]] Manner manner_of(Skill skill);

}  // namespace trackwright
