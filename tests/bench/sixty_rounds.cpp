// Plays a published sixty-round run, given as FILE, as an ordinary level through the ordinary step.
#include <fmt/core.h>

#include <chrono>
#include <ctime>

#include "runtime/base/files.h"
#include "runtime/base/input_error.h"
#include "runtime/fields/json.h"
#include "runtime/sim/snapshot.h"
#include "tests/sim/scenes.h"

namespace trackwright {
namespace {

Vec2 point_of(const Json& pair) { return {pair.at(0), pair.at(1)}; }

/// A Catmull-Rom curve through the points.
Route route_of(const Json& points) {
    Route route{.name = "Route"};
    for (std::size_t i = 0; i < points.size(); ++i) {
        const Vec2 handle = (point_of(points[std::min(i + 1, points.size() - 1)]) - point_of(points[i - (i > 0)])) / 6;
        route.nodes.push_back({.at = point_of(points[i]), .in = -handle, .out = handle});
    }
    return route;
}

EnemyType enemy_of(const std::string& name, const Json& json) {
    return {.name = name,
            .hp = json.at("hp"),
            .speed = json.at("speed_px_s"),
            .radius = json.at("radius_px"),
            .reward = json.at("reward"),
            .children = json.at("children"),
            .immune_to = json.at("immune")};
}

Delivery delivery_of(const std::string& attack) {
    if (attack == "single") return Delivery::shot;
    if (attack == "radial") return Delivery::radial;
    return attack == "pulse" ? Delivery::pulse : Delivery::hitscan;
}

void add_tower_type(Rules& rules, const std::string& name, const Json& json) {
    Attack attack{.delivery = delivery_of(json.at("attack")),
                  .range = json.at("range_px"),
                  .damage = json.at("damage"),
                  .damage_type = json.at("damage_type"),
                  .reload_s = 1 / json.at("shots_per_s").get<double>(),
                  .shot_radius = 5,
                  .overshoot_s = 0.35,
                  .shots = json.at("shots"),
                  .pierce = json.at("pierce"),
                  .splash_radius = json.at("splash_px"),
                  .detects = json.at("sees_camo")};
    if (!json.at("shot_speed_px_s").is_null()) attack.shot_speed = json.at("shot_speed_px_s");
    if (json.at("slow_s") > 0) {
        rules.effects.push_back(
            {.name = name, .duration_s = json.at("slow_s"), .speed_factor = json.at("slow_factor")});
        attack.effects = {name};
    }
    if (!index_named(rules.damage_types, attack.damage_type)) rules.damage_types.push_back({attack.damage_type});
    rules.towers.push_back({.name = name, .cost = 0, .radius = 1, .attack = attack});
}

Level level_of(const Json& run, bool regrows) {
    Level level{.art = {.width = run.at("size").at(0), .height = run.at("size").at(1)},
                .routes = {route_of(run.at("route"))},
                .ground = {.placement = Placement::free, .clearance_px = 0},
                .rules = {.economy = {.lives = 1'000'000},
                          .aim = AimMode::straight,
                          .child_spacing = 34,
                          .modifiers = {{.name = "camo", .camouflaged = true},
                                        {.name = "regrow", .regrow_s = regrows ? 3.0 : 0.0},
                                        {.name = "fortified", .hp_factor = 2}}}};
    for (const auto& entry : run.at("enemies").items())
        level.rules.enemies.push_back(enemy_of(entry.key(), entry.value()));
    for (const auto& entry : run.at("tower_kinds").items()) add_tower_type(level.rules, entry.key(), entry.value());
    for (const Json& round : run.at("rounds")) {
        Wave& wave = level.waves.emplace_back();
        for (const Json& group : round) {
            wave.groups.push_back({.enemy = group.at("enemy"),
                                   .count = group.at("count"),
                                   .spacing_s = group.at("spacing_s"),
                                   .delay_s = group.at("delay_s"),
                                   .modifiers = group.at("modifiers")});
        }
    }
    return level;
}

struct Played {
    World world;
    std::vector<std::int64_t> pops_by_round;
    double seconds = 0;
    double cpu_seconds = 0;
};

Played play(World start) {
    Played played{std::move(start)};
    World& world = played.world;
    const auto began = std::chrono::steady_clock::now();
    const std::clock_t cpu_began = std::clock();
    while (world.outcome == Outcome::playing && !overran(world)) {
        const std::int64_t pops_before = world.pops;
        send_wave(world);
        play_out(world);
        played.pops_by_round.push_back(world.pops - pops_before);
    }
    played.cpu_seconds = static_cast<double>(std::clock() - cpu_began) / CLOCKS_PER_SEC;
    played.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
    return played;
}

/// Fails when the pops are not those observed, or the all-pairs search plays another game.
int run_benchmark(const std::string& file, bool regrows, bool with_oracle) {
    const Json run = parse_json(read_file(file));
    World start = new_world(compile_game(level_of(run, regrows)));
    for (const Json& tower : run.at("towers")) build(start, tower.at("kind"), point_of(tower.at("at")));
    const Played played = play(start);
    const std::vector<std::int64_t> observed = run.at("observed").at("pops_by_round");
    bool agrees =
        std::equal(observed.begin(), observed.end(), played.pops_by_round.begin(), played.pops_by_round.end(),
                   [&](std::int64_t seen, std::int64_t ours) { return regrows ? ours >= seen : ours == seen; });
    Json result{
        {"pops", played.world.pops}, {"leaks", played.world.leaks},       {"ticks", played.world.tick},
        {"seconds", played.seconds}, {"cpu_seconds", played.cpu_seconds}, {"state_hash", state_hash_text(played.world)},
        {"rounds_agree", agrees}};
    if (with_oracle) {
        search_all_pairs(start);
        const Played oracle = play(start);
        result["all_pairs_cpu_seconds"] = oracle.cpu_seconds;
        result["all_pairs_state_hash"] = state_hash_text(oracle.world);
        agrees = agrees && state_hash(oracle.world) == state_hash(played.world);
    }
    result["pops_by_round"] = played.pops_by_round;
    fmt::print("{}\n", result.dump());
    return agrees ? 0 : 1;
}

}  // namespace
}  // namespace trackwright

int main(int count, char** words) {
    try {
        std::vector<std::string> arguments(words + 1, words + count);
        const bool regrows = std::erase(arguments, "--no-regrow") == 0;
        const bool with_oracle = std::erase(arguments, "--all-pairs") > 0;
        if (arguments.size() != 1)
            throw trackwright::InputError("usage: bench_sixty_rounds FILE [--no-regrow] [--all-pairs]");
        return trackwright::run_benchmark(arguments[0], regrows, with_oracle);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 2;
    }
}
