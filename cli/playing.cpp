#include "cli/playing.h"

#include <filesystem>

#include "runtime/base/input_error.h"
#include "runtime/fields/walk.h"
#include "runtime/level/level_file.h"

namespace trackwright {

std::shared_ptr<const Game> load_game(const std::string& level_file) {
    const Level level = load_level(level_file);
    return naming(level_file, [&] { return compile_game(level); });
}

void require_range(const std::string& option, double value, double min, double max) {
    const std::string fault = range_fault(value, {.min = min, .max = max});
    if (!fault.empty()) throw InputError(option, fault);
}

void refuse_to_replace_input(const std::string& output, const std::string& level_file, const Level& level) {
    for (const std::string& input : {level_file, level.art.path, level.rules_origin.base}) {
        std::error_code missing;
        if (std::filesystem::equivalent(output, input, missing)) {
            throw InputError(output, "this is the level, or a file that it needs; choose another name");
        }
    }
}

}  // namespace trackwright
