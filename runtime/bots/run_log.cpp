#include "runtime/bots/run_log.h"

#include <functional>

#include "runtime/bots/lane.h"

namespace trackwright {
namespace {

constexpr double heat_squares_a_side = 64;
constexpr int ticks_between_looks = 8;

WaveLog& wave_numbered(RunLog& log, int number) { return log.waves[number - log.waves.front().number]; }

/// Places off the map count as on its edge.
std::size_t square_at(const CellLayout& layout, Vec2 point) {
    const auto place = [&](double at, int count) {
        return static_cast<int>(std::clamp(at / layout.cell_px, 0.0, count - 1.0));
    };
    return layout.index({place(point.x, layout.columns), place(point.y, layout.rows)});
}

double depth_of(const World& world, const WaveLog& wave) {
    if (!wave.furthest_track) return 0;
    const Lane whole(*world.game, *wave.furthest_track);
    const Lane walked(*world.game, *wave.furthest_track, wave.furthest_share * wave.furthest_track->length);
    double passed = 0;
    double total = 0;
    for (const Tower& tower : world.towers) {
        const double cover = whole.cover(tower.spot, tower.stats.range);
        if (cover == 0 || tower.stats.delivery == Delivery::none) continue;
        const auto worth = static_cast<double>(tower.spent + 1);
        total += worth;
        passed += worth * walked.cover(tower.spot, tower.stats.range) / cover;
    }
    return total > 0 ? passed / total : 1;
}

/// From the state, as the event of a wave that was sent between steps is gone by now.
void log_new_waves(RunLog& log, const World& world) {
    int number = world.live_waves.empty() ? world.wave : world.live_waves.front().number;
    for (const Event& event : world.events) {
        if (event.kind == EventKind::wave_cleared) number = std::min(number, event.wave);
    }
    if (!log.waves.empty()) number = log.waves.back().number + 1;
    for (; number <= world.wave; ++number) {
        log.waves.push_back(
            {.number = number, .started_at = world.tick - 1, .lives_before = world.lives, .spare_money = world.money});
    }
}

void log_furthest(RunLog& log, const World& world) {
    for (const Enemy& enemy : world.enemies) {
        WaveLog& wave = wave_numbered(log, enemy.wave);
        const double whole = enemy.distance + enemy.to_go;
        if (enemy.distance <= wave.furthest_share * whole) continue;
        wave.furthest_share = enemy.distance / whole;
        if (wave.furthest_track != world.ways[enemy.way].track) wave.furthest_track = world.ways[enemy.way].track;
    }
}

}  // namespace

double difficulty_of(const WaveLog& wave) {
    if (wave.lives_lost == 0) return wave.depth / 2;
    return (1 +
            static_cast<double>(wave.lives_lost) / static_cast<double>(std::max(wave.lives_lost, wave.lives_before))) /
           2;
}

Heat empty_heat(const Game& game) {
    const double side = std::max(game.size.x, game.size.y) / heat_squares_a_side;
    const auto squares = [&](double size) { return static_cast<int>(std::ceil(size / side)); };
    const CellLayout layout{.cell_px = side, .columns = squares(game.size.x), .rows = squares(game.size.y)};
    return {layout, std::vector<float>(layout.count()), std::vector<float>(layout.count())};
}

void add_heat(Heat& total, const Heat& more) {
    for (const auto sums : {&Heat::deaths, &Heat::lives_lost}) {
        std::vector<float>& into = total.*sums;
        std::transform(into.begin(), into.end(), (more.*sums).begin(), into.begin(), std::plus<>());
    }
}

void log_step(RunLog& log, const World& world) {
    if (world.live_waves.empty() && world.events.empty()) return;
    if (log.waves.empty() || log.waves.back().number < world.wave) log_new_waves(log, world);
    if (world.tick % ticks_between_looks == 0) log_furthest(log, world);
    for (const Event& event : world.events) {
        if (event.kind == EventKind::popped) {
            ++log.heat.deaths[square_at(log.heat.layout, event.at)];
        } else if (event.kind == EventKind::leaked) {
            log.heat.lives_lost[square_at(log.heat.layout, event.at)] += static_cast<float>(event.amount);
            WaveLog& wave = wave_numbered(log, event.wave);
            wave.lives_lost += static_cast<std::int64_t>(event.amount);
            if (world.lives == 0) wave.lives_before = wave.lives_lost = std::min(wave.lives_lost, wave.lives_before);
        } else if (event.kind == EventKind::wave_cleared) {
            WaveLog& wave = wave_numbered(log, event.wave);
            wave.cleared = true;
            wave.depth = depth_of(world, wave);
        }
    }
}

}  // namespace trackwright
