#include "editor/formats/export/format.h"
#include "tests/bench/product/operations.h"
#include "tests/support/program.h"
#include "tests/support/virtual_screen.h"

namespace trackwright {
namespace {

using Words = std::vector<std::string>;

double time_command(const Words& words) {
    ProgramResult result;
    const double time_ms = milliseconds_of([&] { result = run_trackwright(words); });
    require(result.exit_code == 0, result.err + result.out);
    return time_ms;
}

/// A word that starts with @ names a file among the inputs.
Words in_folder(const Inputs& inputs, Words words) {
    for (std::string& word : words) {
        if (word.starts_with('@')) word = inputs.file(word.substr(1));
    }
    return words;
}

Operation command(const std::string& name, const Words& words, const Words& before = {}) {
    return {name, [=](const Inputs& inputs) {
                if (!before.empty()) time_command(in_folder(inputs, before));
                return time_command(in_folder(inputs, words));
            }};
}

/// Until the screen shows that colour.
Operation window(const std::string& name, Words words, std::uint32_t colour) {
    words.insert(words.begin(), program_path().string());
    return {name, [=](const Inputs& inputs) {
                const VirtualScreen screen;
                std::optional<Child> program;
                return milliseconds_of([&] {
                    program.emplace(in_folder(inputs, words));
                    require(eventually([&] { return screen.shows(colour); }), "no frame was painted");
                });
            }};
}

}  // namespace

std::vector<Operation> command_operations() {
    std::vector<Operation> all{
        command("--version", {"--version"}),
        window("edit, first frame", {"@level.json"}, 0x1b1f27),
        window("play, first frame", {"play", "@level.json"}, 0x1b202a),
        command("trace", {"trace", "@art.png", "-o", "@traced.json"}),
        command("trace --overlay", {"trace", "@art.png", "--overlay", "@overlay.png"}),
        command("check", {"check", "@level.json"}),
        command("paint", {"paint", "@level.json", "-o", "@painted.png"}),
        command("simulate", {"simulate", "@level.json"}),
        command("simulate a maze", {"simulate", "@maze.json"}),
        command("simulate --replay", {"simulate", "@level.json", "--replay", "@run.json"}),
        command("balance, 30 games", {"balance", "@level.json", "--runs", "30"}),
        command("balance --report, 3 games", {"balance", "@level.json", "--runs", "3", "--report", "@report.html"}),
        command("tune, 8 games", {"tune", "@level.json", "--curve", "20,40", "--runs", "8"}),
    };
    for (const ExportFormat& format : export_formats()) {
        const std::string name(format.name);
        const std::string file = "@" + name + std::string(format.extension);
        const Words exporting{"export", "@level.json", "--to", name, "-o", file};
        all.push_back(command("export " + name, exporting));
        if (holds_routes(name)) {
            all.push_back(command("import " + name,
                                  {"import", file, "--art", "@art.png", "-o", "@from-" + name + ".json"}, exporting));
        } else if (name == "waves") {
            all.push_back(
                command("import waves", {"import", file, "--waves", "--replace", "-o", "@maze.json"}, exporting));
        }
    }
    all.push_back(command("import --snap",
                          {"import", "@snap.csv", "--art", "@art.png", "--snap", "-o", "@snapped.json"},
                          {"export", "@level.json", "--to", "csv", "-o", "@snap.csv"}));
    return all;
}

}  // namespace trackwright
