#include "tracer/paint/paint.h"

#include <iostream>
#include <memory>

#include "cli/commands.h"
#include "runtime/level/level_file.h"
#include "runtime/output/outputs.h"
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

/// The level itself may be the one written, and its art may be painted again when that is forced.
void refuse_to_lose_work(const PaintArguments& arguments, Level level, const Output& picture) {
    if (same_file(picture.path, level.art.path)) {
        if (!arguments.force) throw FileInTheWay(arguments.picture, "this is the level's own art");
        level.art.path.clear();
    }
    std::vector<Output> outputs{picture};
    if (!same_file(arguments.painted_level, arguments.level)) {
        outputs.push_back({.path = arguments.painted_level, .is_level = true});
    }
    check_outputs(outputs, files_used_by(level, arguments.level), replacing_if(arguments.force));
}

Exit run_paint(const PaintArguments& arguments) {
    Level level = load_level(arguments.level);
    const Painting painting = naming(arguments.level, [&] { return paint(level, arguments.options); });
    const Output picture{arguments.picture, encode_for(painting.image, arguments.picture)};
    refuse_to_lose_work(arguments, level, picture);
    write_output(picture);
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
         force_option(arguments->force)},
        [arguments] { return run_paint(*arguments); }};
}

}  // namespace trackwright
