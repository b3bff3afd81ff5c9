#pragma once

// Enemies are named by index, as a pop adds children to `World::enemies` and so may move them all.
#include <cstdint>

#include "runtime/sim/world.h"

namespace trackwright {

inline constexpr std::uint32_t no_enemy = UINT32_MAX;

/// Strikes the enemies in `scratch.victims`. `tower` gets the credit, and is null when it has been sold.
void strike_victims(World& world, const Payload& payload, Tower* tower);

/// Strikes `enemy` and, if the payload splashes, all else that the blast at `at` touches.
void impact(World& world, Vec2 at, std::uint32_t enemy, const Payload& payload, Tower* tower);

/// Keeps the `count` least of `scratch.contacts`, in order, older enemies first among equals.
void keep_first_contacts(World& world, int count);

}  // namespace trackwright
