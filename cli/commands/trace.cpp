#include <iostream>
#include <memory>

#include "cli/commands.h"
#include "cli/coordinate_options.h"
#include "tracer/levels/trace_files.h"
#include "tracer/levels/trace_report.h"

namespace trackwright {
namespace {

struct TraceArguments {
    std::string input;
    std::vector<std::string> through;
    std::optional<int> lanes;
    std::string level;
    std::string overlay;
    std::string stages;
    bool discard_edits = false;
    bool force = false;
    bool json = false;
};

Exit run_trace(const TraceArguments& arguments) {
    TraceJob job{arguments.input,  {},
                 arguments.lanes,  arguments.discard_edits,
                 arguments.level,  arguments.overlay,
                 arguments.stages, replacing_if(arguments.force)};
    for (const std::string& text : arguments.through) job.guides.push_back(point_option("--through", text));
    const auto [result, notes] = trace_files(job);
    std::cout << (arguments.json ? trace_json(result) : trace_summary(result));
    for (const std::string& note : notes) std::cerr << note << '\n';
    for (const TraceWarning& warning : result.warnings) std::cerr << "warning: " << warning.message << '\n';
    if (result.routes.empty()) {
        std::cerr << arguments.input << ": no road was found. Give its spawn and exit with --through X,Y.\n";
        return Exit::failed;
    }
    for (const std::string& output : {arguments.level, arguments.overlay, arguments.stages}) {
        if (!output.empty()) std::cerr << "Wrote " << output << '\n';
    }
    return Exit::done;
}

}  // namespace

Command trace_command() {
    const auto arguments = std::make_shared<TraceArguments>();
    return {"trace",
            "Find the routes in a map picture",
            {{"ART", &arguments->input, "A PNG, JPEG, WebP or BMP, or a level (.json) to trace again", "", true},
             {"--through", &arguments->through, "A guide, in pixels. In order: spawn, any points to pass, exit", "X,Y"},
             {"--lanes", &arguments->lanes, "The road is a running track: lap it once in each of N lanes", "N"},
             {"-o,--output", &arguments->level, "The level to write. An existing one keeps its edits, waves and rules",
              "LEVEL"},
             {"--discard-edits", &arguments->discard_edits, "Also trace again the routes that were edited by hand"},
             {"--overlay", &arguments->overlay, "Write the art with the routes and cells drawn on it", "PNG"},
             {"--stages", &arguments->stages, "Write a picture of each stage of the tracing into this folder", "DIR"},
             force_option(arguments->force),
             {"--json", &arguments->json, "Print one JSON object"}},
            [arguments] { return run_trace(*arguments); }};
}

}  // namespace trackwright
