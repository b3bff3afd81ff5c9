#include "cli/playing.h"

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

}  // namespace trackwright
