#include <CLI/CLI.hpp>
#include <exception>
#include <iostream>
#include <new>

#include "cli/commands.h"
#include "runtime/output/outputs.h"

namespace trackwright {
namespace {

void add_option(CLI::App& app, const Option& option) {
    std::visit(
        [&]<class Type>(Type* value) {
            if constexpr (std::is_same_v<Type, bool>) {
                app.add_flag(option.name, *value, option.help);
            } else {
                CLI::Option* added = app.add_option(option.name, *value, option.help);
                // One value for each use, so that a repeated option never swallows the argument after it.
                added->required(option.required)->type_name(option.placeholder)->allow_extra_args(false);
                if constexpr (std::is_unsigned_v<Type>) added->check(CLI::NonNegativeNumber.description(""));
            }
        },
        option.value);
}

Exit parse_and_run(int count, char** words) {
    CLI::App app("Trackwright turns a map picture into a playable tower-defence level.", "trackwright");
    app.set_version_flag("--version", "trackwright " TRACKWRIGHT_VERSION);
    app.require_subcommand(0, 1);
    const std::vector<Command> commands = all_commands();
    for (const Command& command : commands) {
        CLI::App& parser = command.name.empty() ? app : *app.add_subcommand(command.name, command.summary);
        for (const Option& option : command.options) add_option(parser, option);
    }
    try {
        app.parse(count, words);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? Exit::done : Exit::bad_input;
    }
    const std::string chosen = app.get_subcommands().empty() ? "" : app.get_subcommands().front()->get_name();
    for (const Command& command : commands) {
        if (command.name == chosen) return command.run();
    }
    std::cerr << app.help();
    return Exit::bad_input;
}

}  // namespace
}  // namespace trackwright

int main(int count, char** words) {
    try {
        return static_cast<int>(trackwright::parse_and_run(count, words));
    } catch (const std::bad_alloc&) {
        std::cerr << "trackwright: out of memory\n";
    } catch (const trackwright::FileInTheWay& error) {
        std::cerr << "trackwright: " << error.what() << "; choose another name, or add --force\n";
    } catch (const std::exception& error) {
        std::cerr << "trackwright: " << error.what() << '\n';
    }
    return static_cast<int>(trackwright::Exit::bad_input);
}
