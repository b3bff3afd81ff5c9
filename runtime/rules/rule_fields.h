// Kinds of name: "enemy", "tower", "effect", "modifier", "damage type" and "difficulty". Waves also refer to "route".
// Text with the unit "colour" is "#rrggbb", and text with the unit "path" names a file.
#pragma once

#include <span>
#include <string_view>

#include "runtime/fields/field.h"
#include "runtime/rules/rules.h"

namespace trackwright {

std::span<const std::string_view> names_of(Shape);
std::span<const std::string_view> names_of(EffectKind);
std::span<const std::string_view> names_of(Delivery);
std::span<const std::string_view> names_of(AimMode);
std::span<const std::string_view> names_of(Priority);
std::span<const std::string_view> names_of(WaveStart);

Record record_of(Look& look);
Record record_of(DamageType& type);
Record record_of(Modifier& modifier);
Record record_of(Effect& effect);
Record record_of(Resistance& resistance);
Record record_of(EnemyType& enemy);
Record record_of(Attack& attack);
Record record_of(Upgrade& upgrade);
Record record_of(UpgradePath& path);
Record record_of(TowerType& tower);
Record record_of(SpawnGroup& group);
Record record_of(Wave& wave);
Record record_of(GrowthGroup& group);
Record record_of(Growth& growth);
Record record_of(Schedule& schedule);
Record record_of(Economy& economy);
Record record_of(Difficulty& difficulty);
Record record_of(Allowed& allowed);
Record record_of(Rules& rules);

}  // namespace trackwright
