// What leading a shot is worth: two cannons against the first two intercept waves, in each aim mode.
#include <fmt/core.h>

#include "runtime/level/level_file.h"
#include "runtime/rules/rule_fields.h"
#include "tests/sim/scenes.h"

int main(int count, char** words) {
    using namespace trackwright;
    try {
        const Level level = count > 1 ? load_level(words[1]) : small_level();
        fmt::print("{:<10}{:>8}{:>10}{:>26}{:>11}\n", "aim", "shots", "hit rate", "unless target died first",
                   "mean lead");
        for (const AimMode aim : {AimMode::none, AimMode::straight, AimMode::route}) {
            const Accuracy accuracy = two_cannon_accuracy(level, aim, 13);
            fmt::print("{:<10}{:>8}{:>9.1f}%{:>25.1f}%{:>11.1f}\n", names_of(aim)[static_cast<std::size_t>(aim)],
                       accuracy.fired, 100 * accuracy.hit_rate(), 100 * hit_rate_without_orphans(accuracy),
                       accuracy.mean_lead());
        }
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 2;
    }
}
