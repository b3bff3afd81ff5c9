// The one rule for what a command may write over: never a file that it reads, and another file only when that is
// empty or is as a command of this user's left it.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "runtime/base/input_error.h"
#include "runtime/level/level.h"

namespace trackwright {

/// A file is in the way that we did not write, or that was changed since. The user may choose to replace it.
class FileInTheWay : public InputError {
public:
    using InputError::InputError;
};

enum class Replacing { only_our_own, any_file };
constexpr Replacing replacing_if(bool forced) { return forced ? Replacing::any_file : Replacing::only_our_own; }

struct Output {
    std::filesystem::path path;  ///< Empty: not wanted.
    std::string bytes;           ///< Empty while they are still to be made.
    bool is_level = false;       ///< Nothing else may ever replace a level.
    std::string purpose;         ///< For its receipt.
};

/// Through any links. Neither need exist.
[[nodiscard]] bool same_file(const std::filesystem::path& a, const std::filesystem::path& b);

[[nodiscard]] bool holds_data(const std::filesystem::path& path);

/// Its art, sprites and rule file, and `level_file`.
[[nodiscard]] std::vector<std::filesystem::path> files_used_by(Level level,
                                                               const std::filesystem::path& level_file = {});

/// Throws FileInTheWay, or a plain InputError where no choice of `replacing` would help.
void check_outputs(const std::vector<Output>& outputs, const std::vector<std::filesystem::path>& inputs,
                   Replacing replacing);

/// Writes an output that has been checked, and keeps a receipt for it. Gives the cause when no receipt could be kept.
std::string write_output(const Output& output);

}  // namespace trackwright
