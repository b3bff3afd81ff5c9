#include "tracer/paint/paint.h"

#include <filesystem>
#include <iostream>
#include <memory>

#include "cli/commands.h"
#include "runtime/base/input_error.h"
#include "runtime/level/level_file.h"
#include "tracer/picture/image_file.h"

namespace trackwright {
namespace {

struct PaintArguments {
    std::string level;
    std::string picture;
    std::string painted_level;
    bool force = false;
    PaintOptions options;
};

void refuse_to_lose_work(const PaintArguments& arguments, const Level& level) {
    namespace fs = std::filesystem;
    std::error_code missing;
    const bool holds_data =
        fs::is_regular_file(arguments.picture, missing) && !fs::is_empty(arguments.picture, missing);
    if (arguments.picture == arguments.painted_level || (holds_data && !is_picture_file(arguments.picture))) {
        throw InputError(arguments.picture, "a picture would replace a file of another kind; choose another name");
    }
    if (arguments.force) return;
    if (fs::equivalent(arguments.picture, level.art.path, missing)) {
        throw InputError(arguments.picture, "this is the level's own art; choose another name, or add --force");
    }
    if (fs::exists(arguments.painted_level, missing) &&
        !fs::equivalent(arguments.painted_level, arguments.level, missing)) {
        throw InputError(arguments.painted_level, "this file exists; choose another name, or add --force");
    }
}

Exit run_paint(const PaintArguments& arguments) {
    Level level = load_level(arguments.level);
    refuse_to_lose_work(arguments, level);
    const Painting painting = paint(level, arguments.options);
    save_image(painting.image, arguments.picture);
    std::cout << "Painted " << arguments.picture << '\n';
    if (!arguments.painted_level.empty()) {
        save_level(with_painting(std::move(level), painting, arguments.picture), arguments.painted_level);
        std::cout << "Wrote " << arguments.painted_level << '\n';
    } else if (!painting.blocked.empty()) {
        std::cerr << "The level is unchanged. To use this art and keep towers off its scenery, add --level FILE.\n";
    }
    return Exit::done;
}

}  // namespace

Command paint_command() {
    const auto arguments = std::make_shared<PaintArguments>();
    std::string themes;
    for (const std::string_view theme : paint_themes()) themes.append(themes.empty() ? "" : ", ").append(theme);
    return {
        "paint",
        "Paint art from a level's routes",
        {{"LEVEL", &arguments->level, "The level to paint", "", true},
         {"-o,--output", &arguments->picture, "The picture to write: PNG, JPEG or WebP, by its name", "PNG", true},
         {"--theme", &arguments->options.theme, "One of " + themes, "NAME"},
         {"--seed", &arguments->options.seed, "Another seed gives other scenery", "N"},
         {"--scenery", &arguments->options.scenery, "How much scenery to invent, from 0 to 2 (default 1)", "AMOUNT"},
         {"--level", &arguments->painted_level, "Also write the level with this art and its scenery blocked", "FILE"},
         {"--force", &arguments->force, "Replace the level's own art, or another file named by --level"}},
        [arguments] { return run_paint(*arguments); }};
}

}  // namespace trackwright
