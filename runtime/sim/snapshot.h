#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include "runtime/sim/world.h"

namespace trackwright {

/// Of all that decides how the run goes on. The same on every platform.
[[nodiscard]] std::uint64_t state_hash(const World& world);
/// As 16 hexadecimal digits.
[[nodiscard]] std::string state_hash_text(const World& world);

/// The state as bytes that any platform can read back. Within one program, just copy the World.
[[nodiscard]] std::string save_world(const World& world);
/// Throws InputError when the bytes are damaged, or were saved from another game.
[[nodiscard]] World load_world(std::shared_ptr<const Game> game, std::string_view bytes);

}  // namespace trackwright
