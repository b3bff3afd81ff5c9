#pragma once

#include <string>
#include <vector>

#include "cli/command.h"
#include "runtime/level/export_settings.h"

namespace trackwright {

/// The options that `export` and `import` share.
struct CoordinateOptions {
    std::string units;
    std::string size;
    std::string offset;
    bool y_up = false;
    bool centre = false;
    bool reverse = false;

    /// `others`, and then these.
    [[nodiscard]] std::vector<Option> after(std::vector<Option> others);
    /// Throws InputError, naming the option.
    [[nodiscard]] Coordinates coordinates() const;
};

/// From "X,Y". Throws InputError, naming `option`.
[[nodiscard]] Vec2 point_option(const std::string& option, std::string_view text);

}  // namespace trackwright
