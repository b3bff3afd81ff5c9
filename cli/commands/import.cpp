#include <iostream>
#include <memory>

#include "cli/commands.h"
#include "cli/coordinate_options.h"
#include "editor/formats/import/import_files.h"
#include "runtime/base/files.h"
#include "runtime/base/input_error.h"
#include "runtime/base/text.h"

namespace trackwright {
namespace {

struct ImportArguments {
    std::string file;
    std::string art;
    std::string level;
    CoordinateOptions frame;
    ImportJob job;
    bool waves = false;
};

std::string read_standard_input() {
    std::string bytes(max_text_file_bytes + 1, '\0');
    std::cin.read(bytes.data(), std::ssize(bytes));
    if (std::cin)
        throw InputError("standard input",
                         "larger than the limit of " + std::to_string(max_text_file_bytes / megabyte) + " MB");
    bytes.resize(static_cast<std::size_t>(std::cin.gcount()));
    return bytes;
}

void print_routes(const Imported& imported) {
    for (const Route& route : std::span(imported.level.routes).subspan(imported.first_route)) {
        const auto place = [](const Node& node) { return number_text(node.at.x) + "," + number_text(node.at.y); };
        std::cout << in_quotes(route.name) << ": " << counted(std::ssize(route.nodes), "node") << ", from "
                  << place(route.nodes.front()) << " to " << place(route.nodes.back()) << '\n';
    }
    for (const std::string& note : imported.notes) std::cerr << "warning: " << note << '\n';
}

Exit run_import(const ImportArguments& arguments) {
    const bool piped = arguments.file == "-";
    ImportJob job = arguments.job;
    job.settings.coordinates = arguments.frame.coordinates();
    job.source_name = piped ? "standard input" : arguments.file;
    job.source_bytes = piped ? read_standard_input() : read_file(arguments.file);
    job.folder = piped ? "." : folder_of(arguments.file);
    job.art = arguments.art;
    job.level = arguments.level;
    if (arguments.waves) {
        const Imported imported = import_wave_file(job);
        std::cout << "The level now has " << counted(std::ssize(imported.level.waves), "wave") << ".\n";
    } else {
        print_routes(import_route_file(job));
    }
    std::cerr << "Wrote " << arguments.level << '\n';
    return Exit::done;
}

}  // namespace

Command import_command() {
    const auto arguments = std::make_shared<ImportArguments>();
    ImportJob& job = arguments->job;
    return {"import", "Read routes or waves from another game",
            arguments->frame.after(
                {{"FILE", &arguments->file,
                  "A Tiled map, Godot scene, SVG, table or piece of source; - for standard input", "", true},
                 {"-o,--output", &arguments->level, "The level to write", "LEVEL", true},
                 {"--art", &arguments->art, "The map's picture, if not the one that FILE shows", "ART"},
                 {"--add", &job.add, "The level exists: add to its routes, or its waves"},
                 {"--replace", &job.settings.replace,
                  "The level exists: replace its routes, or its waves, and keep the rest"},
                 {"--waves", &arguments->waves, "FILE is a table of waves"},
                 {"--route", &job.settings.route, "Only the path of this name", "NAME"},
                 {"--snap", &job.snap, "Move the routes onto the middle of the painted road"}}),
            [arguments] { return run_import(*arguments); }};
}

}  // namespace trackwright
