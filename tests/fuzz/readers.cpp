#include "tests/fuzz/readers.h"

#include "editor/formats/export/format.h"
#include "editor/formats/import/placing.h"
#include "editor/formats/table/wave_table.h"
#include "runtime/base/input_error.h"
#include "runtime/fields/json_text.h"
#include "runtime/level/level_check.h"
#include "runtime/level/level_fields.h"
#include "runtime/level/level_file.h"
#include "runtime/play/campaign.h"
#include "runtime/play/records.h"
#include "runtime/rules/rule_file.h"
#include "runtime/sim/replay.h"
#include "tests/support/places.h"
#include "tracer/picture/image_file.h"

namespace trackwright {
namespace fs = std::filesystem;
namespace {

constexpr int played_ticks = 150;

const fs::path stored = source_path("tests/runtime/stored/v1");

const Level& stored_level() {
    static const Level level = load_level(stored / "level.json");
    return level;
}

/// What we have accepted, we must be able to write and read again.
template <class Check>
void require(Check check) {
    try {
        if (!check()) throw std::logic_error("it changed when it was saved and opened");
    } catch (const InputError& error) {
        throw std::logic_error(std::string("we refuse what we wrote: ") + error.what());
    }
}

void play(const Level& level, const Replay& replay) {
    World world = new_world(compile_game(level), replay.setup);
    play_until(world, replay, played_ticks);
}

void use_level(std::string_view bytes) {
    const Level level = parse_level(bytes, stored);
    require([&] {
        const Level opened = parse_level(level_text(level, stored), stored);
        return opened.routes == level.routes && opened.ground == level.ground && opened.waves == level.waves;
    });
    if (!has_error(level_problems(level))) play(level, level.proof.value_or(Replay{}));
    const auto formats = export_formats();
    ExportSettings settings = level.exports.empty() ? ExportSettings{} : level.exports.front();
    settings.format = formats[bytes.size() % formats.size()].name;
    if (export_format(settings.format).is_text) (void)make_export({level, settings});
}

void use_rules(std::string_view bytes) {
    Level level = stored_level();
    level.rules = parse_rules(bytes);
    require([&] { return parse_rules(rules_text(level.rules)) == level.rules; });
    play(level, *level.proof);
}

void use_replay(std::string_view bytes) {
    const Replay replay = parse_replay(bytes);
    require([&] { return parse_replay(replay_text(replay)) == replay; });
    play(stored_level(), replay);
}

void use_campaign(std::string_view bytes) {
    Campaign campaign;
    read_versioned_text(bytes, "trackwright-campaign", 1, &campaign);
}

void use_records(std::string_view bytes) {
    for (const RunRecord& run : parse_records(bytes)) {
        require([&] { return parse_records(record_line(run)) == std::vector{run}; });
    }
}

void use_waves(std::string_view bytes) {
    const std::vector<Wave> waves = waves_from_table(bytes, stored_level());
    for (const char separator : {',', ';'}) {
        require([&] { return waves_from_table(waves_table(waves, separator), stored_level()) == waves; });
    }
}

void use_drawing(std::string_view bytes) {
    const Drawing drawing = read_drawing(bytes, stored);
    const Level level = import_routes({.art = art_of(drawing, {})}, drawing, {}).level;
    require([&] {
        std::vector<Route> routes = level.routes;
        std::vector<Route> opened;
        read_json_text(json_text(&routes), &opened);
        return opened == routes;
    });
}

void use_picture(std::string_view bytes) {
    const Image image = decode_image(bytes);
    require([&] { return image.rgba.size() == std::size_t{4} * image.width * image.height; });
}

}  // namespace

std::span<const FuzzedReader> fuzzed_readers() {
    static const std::vector<FuzzedReader> readers{
        {"level", use_level, {"tests/runtime/stored/v1/level.json", "tests/runtime/stored/v1/maze.json"}},
        {"rules", use_rules, {"tests/runtime/stored/v1/rules.json"}},
        {"replay", use_replay, {"tests/runtime/stored/v1/replay.json"}},
        {"campaign", use_campaign, {"tests/runtime/stored/v1/campaign.json"}},
        {"records", use_records, {"tests/runtime/stored/v1/records.jsonl"}},
        {"waves", use_waves, {"tests/fuzz/seeds/waves"}},
        {"points", use_drawing, {"tests/fuzz/seeds/points"}},
        {"source", use_drawing, {"tests/fuzz/seeds/source"}},
        {"svg", use_drawing, {"tests/fuzz/seeds/svg"}},
        {"godot", use_drawing, {"tests/fuzz/seeds/godot"}},
        {"tiled", use_drawing, {"tests/fuzz/seeds/tiled"}},
        {"picture", use_picture, {"tests/art/pictures"}},
    };
    return readers;
}

std::vector<fs::path> seed_files(const FuzzedReader& reader) {
    std::vector<fs::path> files;
    for (const std::string_view seed : reader.seeds) {
        if (fs::is_directory(source_path(seed))) {
            files.insert(files.end(), fs::directory_iterator(source_path(seed)), {});
        } else {
            files.push_back(source_path(seed));
        }
    }
    return files;
}

}  // namespace trackwright
