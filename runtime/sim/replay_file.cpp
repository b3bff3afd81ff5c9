#include "runtime/base/files.h"
#include "runtime/base/input_error.h"
#include "runtime/base/text.h"
#include "runtime/fields/json_text.h"
#include "runtime/fields/walk.h"
#include "runtime/rules/rule_fields.h"
#include "runtime/sim/replay.h"

namespace trackwright {
namespace {

constexpr std::string_view replay_format = "trackwright-replay";
constexpr int replay_format_version = 1;

std::string point_text(Vec2 point) { return number_text(point.x, 0) + ", " + number_text(point.y, 0); }

}  // namespace

std::span<const std::string_view> names_of(Verb) {
    static constexpr std::string_view names[] = {"build", "upgrade",   "sell", "target",
                                                 "move",  "send_wave", "aim",  "play_on"};
    return names;
}

Record record_of(RunSetup& setup) {
    return {{
        {"seed", &setup.seed, {.help = "Starts the random numbers.", .max = never}},
        {"difficulty", &setup.difficulty, {.help = "The preset. Empty: that of the rules.", .refers_to = "difficulty"}},
        {"first_wave",
         &setup.first_wave,
         {.help = "Where the run starts.", .unit = "wave", .min = 1, .max = max_waves}},
        {"sandbox", &setup.sandbox, {.help = "Nothing is too dear."}},
    }};
}

Record record_of(GameCommand& command) {
    return {{
        {"tick", &command.tick, {.help = "When it is given.", .unit = "ticks", .required = true}},
        {"do", &command.verb, {.help = "What is done.", .required = true}},
        {"tower", &command.tower, {.help = "The type to build.", .refers_to = "tower"}},
        {"at", &command.at, {.help = "Where to build, or the tower that is meant.", .unit = "units", .min = -1e9}},
        {"to", &command.to, {.help = "Where the tower walks to.", .unit = "units", .min = -1e9}},
        {"path", &command.path, {.help = "The upgrade path, from 0.", .max = max_upgrade_paths - 1}},
        {"priority", &command.priority, {.help = "Which enemy the tower picks."}},
        {"aim", &command.aim, {.help = "The new aim mode."}},
    }};
}

Record record_of(Replay& replay) {
    return {{
        {"setup", &replay.setup, {.help = "What was chosen before the run."}},
        {"ticks", &replay.ticks, {.help = "Where the recording ends.", .unit = "ticks", .required = true}},
        {"state_hash", &replay.state_hash, {.help = "Of the world at that moment."}},
        {"commands", &replay.commands, {.help = "In order of tick.", .max_items = 200'000}},
    }};
}

std::string command_text(const GameCommand& command) {
    const std::string tower = "the tower at " + point_text(command.at);
    switch (command.verb) {
        case Verb::build: return "build " + in_quotes(command.tower) + " at " + point_text(command.at);
        case Verb::upgrade: return "upgrade " + tower;
        case Verb::sell: return "sell " + tower;
        case Verb::target: return "change the priority of " + tower;
        case Verb::move: return "move " + tower + " to " + point_text(command.to);
        case Verb::send_wave: return "send the next wave";
        case Verb::aim: return "change the aim mode";
        case Verb::play_on: break;
    }
    return "play on";
}

Replay parse_replay(std::string_view text) {
    Replay replay;
    read_versioned_text(text, replay_format, replay_format_version, &replay);
    for (std::size_t i = 0; i < replay.commands.size(); ++i) {
        const int tick = replay.commands[i].tick;
        const auto refuse = [&](const std::string& cause) {
            throw InputError(item_place("commands", i) + ".tick", cause);
        };
        if (i > 0 && tick < replay.commands[i - 1].tick) refuse("commands must be in order of tick");
        if (tick > replay.ticks) refuse("it comes after the recording ends, at tick " + std::to_string(replay.ticks));
    }
    return replay;
}

std::string replay_text(Replay replay) { return versioned_text(replay_format, replay_format_version, &replay); }

Replay load_replay(const std::filesystem::path& path) {
    const std::string text = read_file(path);
    return naming(path.string(), [&] { return parse_replay(text); });
}

void save_replay(const Replay& replay, const std::filesystem::path& path) { write_file(path, replay_text(replay)); }

}  // namespace trackwright
