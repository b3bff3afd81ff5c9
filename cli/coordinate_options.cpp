#include "cli/coordinate_options.h"

#include <algorithm>

#include "editor/formats/plain_text.h"
#include "runtime/base/input_error.h"
#include "runtime/base/text.h"
#include "runtime/level/level_fields.h"

namespace trackwright {
namespace {

GameUnits units_option(std::string_view text) {
    const std::span<const std::string_view> names = names_of(GameUnits{});
    const auto found = std::ranges::find(names, text);
    if (found == names.end()) throw InputError("--units", "unknown units " + in_quotes(text) + suggestion(text, names));
    return static_cast<GameUnits>(found - names.begin());
}

/// A side that is left out is 0.
Vec2 size_option(std::string_view text) {
    const auto side = [&](std::string_view part) {
        const std::optional<double> number = number_in(part);
        if (number > 0 || (part.empty() && text.size() > 1)) return number.value_or(0);
        throw InputError("--size", in_quotes(text) + " is not a size; write it as 1280x720, 1280x or x720");
    };
    const std::size_t cross = text.find_first_of("xX,");
    return {side(text.substr(0, cross)), cross == std::string_view::npos ? 0 : side(text.substr(cross + 1))};
}

}  // namespace

Vec2 point_option(const std::string& option, std::string_view text) {
    const std::size_t comma = text.find(',');
    const std::optional<double> x = number_in(text.substr(0, comma));
    const std::optional<double> y = comma == std::string_view::npos ? std::nullopt : number_in(text.substr(comma + 1));
    if (!x || !y) throw InputError(option, in_quotes(text) + " is not a point; write it as X,Y, such as 120,48");
    return {*x, *y};
}

std::vector<Option> CoordinateOptions::after(std::vector<Option> others) {
    others.insert(others.end(),
                  {{"--size", &size, "The picture's size in the game. Leave out a side to keep the shape", "WxH"},
                   {"--units", &units, "What the game counts in: pixels (the default), fractions or cells", "UNITS"},
                   {"--y-up", &y_up, "In the game, y grows upwards"},
                   {"--centre,--center", &centre, "The game's origin is the middle of the picture"},
                   {"--offset", &offset, "Added to every point in the game", "X,Y"},
                   {"--reverse", &reverse, "The game's points run from the exit to the spawn"}});
    return others;
}

Coordinates CoordinateOptions::coordinates() const {
    const Vec2 sides = size.empty() ? Vec2{} : size_option(size);
    return {.units = units.empty() ? GameUnits::pixels : units_option(units),
            .width = sides.x,
            .height = sides.y,
            .y_up = y_up,
            .centred = centre,
            .offset = offset.empty() ? Vec2{} : point_option("--offset", offset),
            .reversed = reverse};
}

}  // namespace trackwright
