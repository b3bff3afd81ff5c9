#include <iostream>
#include <memory>

#include "cli/commands.h"
#include "cli/coordinate_options.h"
#include "editor/formats/export/delivery.h"
#include "runtime/level/level_file.h"
#include "runtime/play/campaign.h"

namespace trackwright {
namespace {

struct ExportArguments {
    std::string level;
    std::string output;
    ExportSettings settings{.format = ""};
    CoordinateOptions frame;
    bool remember = false;
    bool force = false;
};

void print(const ExportReport& report) {
    for (const std::string& note : report.notes) std::cerr << note << '\n';
    for (const std::filesystem::path& file : report.files) std::cerr << "Wrote " << file.string() << '\n';
}

Exit repeat_stored(const std::string& level_file) {
    const Repeats repeats = repeat_exports(load_level(level_file), level_file);
    if (repeats.report.files.empty() && repeats.failures.empty()) {
        throw InputError(level_file, "it remembers no export; give --to FORMAT and -o PATH");
    }
    print(repeats.report);
    for (const std::string& failure : repeats.failures) std::cerr << failure << '\n';
    return repeats.failures.empty() ? Exit::done : Exit::failed;
}

void print_export(const ExportArguments& arguments, const ExportSettings& settings) {
    const ExportFormat& format = export_format(settings.format);
    if (!format.is_text) throw InputError("-o", settings.format + " cannot be printed; give a file to write");
    if (arguments.remember) throw InputError("--remember", "give a file to write, with -o");
    const Level level = load_level(arguments.level);
    std::cout << naming(arguments.level, [&] { return make_export({level, settings}); }).bytes;
    if (!std::cout.flush()) throw InputError("cannot write to the standard output");
}

void write_export(const ExportArguments& arguments, ExportSettings settings) {
    const Replacing replacing = replacing_if(arguments.force);
    if (export_format(settings.format).write_campaign != nullptr && is_campaign_file(arguments.level)) {
        if (arguments.remember) throw InputError("--remember", "only a level can remember an export");
        return print(export_campaign(arguments.level, settings, replacing));
    }
    const Level level = load_level(arguments.level);
    const ExportSettings* stored = stored_export(level, settings);
    const bool is_plain = settings == ExportSettings{.format = settings.format, .path = settings.path};
    if (stored != nullptr && stored->format == settings.format && is_plain && !arguments.remember) {
        std::cerr << "Using the settings that the level remembers for this file.\n";
        settings = *stored;
        settings.path = arguments.output;
    }
    print(export_level(level, arguments.level, settings, replacing));
    if (!arguments.remember) return;
    settings.on_save = true;
    settings.path = std::filesystem::absolute(settings.path).string();
    save_level(with_export(level, settings), arguments.level);
}

Exit run_export(const ExportArguments& arguments) {
    ExportSettings settings = arguments.settings;
    settings.coordinates = arguments.frame.coordinates();
    settings.path = arguments.output;
    if (settings == ExportArguments{}.settings && !arguments.force && !arguments.remember)
        return repeat_stored(arguments.level);
    if (settings.format.empty()) throw InputError("give the format with --to; export --help lists them");
    if (settings.path.empty()) throw InputError("give the file to write with -o, or -o - to print");
    settings.path == "-" ? print_export(arguments, settings) : write_export(arguments, settings);
    return Exit::done;
}

}  // namespace

Command export_command() {
    const auto arguments = std::make_shared<ExportArguments>();
    ExportSettings& settings = arguments->settings;
    std::string formats;
    for (const ExportFormat& format : export_formats())
        formats += (formats.empty() ? "" : ", ") + std::string(format.name);
    return {"export", "Write a level's routes, cells and waves for another game",
            arguments->frame.after(
                {{"LEVEL", &arguments->level, "A level. Alone, it repeats the exports that it remembers", "", true},
                 {"--to", &settings.format, formats, "FORMAT"},
                 {"-o,--output", &arguments->output, "The file to write, or - to print", "PATH"},
                 force_option(arguments->force),
                 {"--remember", &arguments->remember, "Store these settings in the level, and export at each save"},
                 {"--route", &settings.route, "Only the route of this name", "NAME"},
                 {"--tolerance", &settings.tolerance_px, "How far points may cut a curve (default 0.25)", "PX"},
                 {"--spacing", &settings.spacing_px, "Points at even steps of about this length", "PX"},
                 {"--decimals", &settings.decimals, "Places after the point; 0 gives whole numbers", "N"}}),
            [arguments] { return run_export(*arguments); }};
}

}  // namespace trackwright
