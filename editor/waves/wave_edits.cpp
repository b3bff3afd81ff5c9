#include "editor/waves/wave_edits.h"

#include <algorithm>
#include <cmath>
#include <ranges>
#include <utility>

#include "editor/waves/group_bar.h"
#include "runtime/rules/field_limits.h"

namespace trackwright {
namespace {

std::size_t row_count(const Wave& wave) { return std::max<std::size_t>(1, wave.groups.size()); }

template <class Item>
auto position(std::vector<Item>& list, std::size_t index) {
    return list.begin() + static_cast<std::ptrdiff_t>(index);
}

/// The waves that have every row among `rows`, in order.
std::vector<std::size_t> whole_waves(const std::vector<Wave>& waves, const WaveRows& rows) {
    std::vector<std::size_t> whole;
    for (const WaveRow row : rows) {
        if (row.group == 0 && std::ranges::includes(rows, rows_of_waves(waves, row.wave))) whole.push_back(row.wave);
    }
    return whole;
}

bool only_whole_waves(const std::vector<Wave>& waves, const WaveRows& rows) {
    std::size_t covered = 0;
    for (const std::size_t wave : whole_waves(waves, rows)) covered += row_count(waves[wave]);
    return covered == rows.size();
}

std::size_t place_after(const std::vector<Wave>& waves, const WaveRows& rows) {
    return rows.empty() ? waves.size() : rows.rbegin()->wave + 1;
}

WaveRows insert_waves(std::vector<Wave>& waves, std::size_t at, const std::vector<Wave>& added) {
    waves.insert(position(waves, at), added.begin(), added.end());
    return rows_of_waves(waves, at, added.size());
}

SpawnGroup first_group(const Rules& rules) {
    const auto allowed = std::ranges::find_if(
        rules.enemies, [&](const EnemyType& enemy) { return allows(rules.allowed.enemies, enemy.name); });
    return {.enemy = allowed == rules.enemies.end() ? "" : allowed->name, .count = 5};
}

WaveRows move_whole_waves(std::vector<Wave>& waves, const WaveRows& rows, int step) {
    std::vector<std::size_t> moving = whole_waves(waves, rows);
    if (step > 0) std::ranges::reverse(moving);
    if (moving.front() + step >= waves.size()) return rows;
    for (const std::size_t wave : moving) std::swap(waves[wave], waves[wave + step]);
    WaveRows moved;
    for (const WaveRow row : rows) moved.insert({row.wave + step, row.group});
    return moved;
}

/// Moves a block of neighbouring groups of one wave.
WaveRows move_groups(std::vector<Wave>& waves, WaveRow first, std::size_t count, int step) {
    std::vector<SpawnGroup>& groups = waves[first.wave].groups;
    WaveRow to{first.wave, first.group + step};
    if (step < 0 ? first.group == 0 : first.group + count == groups.size()) {
        const std::size_t next = first.wave + step;
        to = next < waves.size() ? WaveRow{next, step < 0 ? waves[next].groups.size() : 0} : first;
    }
    const std::vector<SpawnGroup> block(position(groups, first.group), position(groups, first.group + count));
    groups.erase(position(groups, first.group), position(groups, first.group + count));
    waves[to.wave].groups.insert(position(waves[to.wave].groups, to.group), block.begin(), block.end());
    WaveRows moved;
    for (std::size_t i = 0; i < count; ++i) moved.insert({to.wave, to.group + i});
    return moved;
}

}  // namespace

std::vector<WaveRow> all_rows(const std::vector<Wave>& waves) {
    std::vector<WaveRow> rows;
    for (std::size_t wave = 0; wave < waves.size(); ++wave) {
        for (std::size_t group = 0; group < row_count(waves[wave]); ++group) rows.push_back({wave, group});
    }
    return rows;
}

WaveRows rows_of_waves(const std::vector<Wave>& waves, std::size_t first, std::size_t count) {
    WaveRows rows;
    for (std::size_t wave = first; wave < std::min(waves.size(), first + count); ++wave) {
        for (std::size_t group = 0; group < row_count(waves[wave]); ++group) rows.insert({wave, group});
    }
    return rows;
}

WaveRows existing_rows(const std::vector<Wave>& waves, WaveRows rows) {
    std::erase_if(rows,
                  [&](WaveRow row) { return row.wave >= waves.size() || row.group >= row_count(waves[row.wave]); });
    return rows;
}

void change_groups(std::vector<Wave>& waves, const WaveRows& rows, const std::function<void(SpawnGroup&)>& change) {
    for (const WaveRow row : rows) {
        if (!waves[row.wave].groups.empty()) change(waves[row.wave].groups[row.group]);
    }
}

std::vector<Wave> copied_rows(const std::vector<Wave>& waves, const WaveRows& rows) {
    std::vector<Wave> copies;
    std::size_t previous = waves.size();
    for (const WaveRow row : rows) {
        const Wave& wave = waves[row.wave];
        if (std::exchange(previous, row.wave) != row.wave) copies.push_back({.unknown = wave.unknown});
        if (!wave.groups.empty()) copies.back().groups.push_back(wave.groups[row.group]);
    }
    return copies;
}

WaveRows add_wave(Level& level, const WaveRows& rows) {
    const std::size_t at = place_after(level.waves, rows);
    Wave wave{.groups = at > 0 ? level.waves[at - 1].groups : std::vector<SpawnGroup>{}};
    for (SpawnGroup& group : wave.groups) group.count = std::min(max_group_count, group.count + (group.count + 4) / 5);
    if (wave.groups.empty()) wave.groups.push_back(first_group(level.rules));
    return insert_waves(level.waves, at, {wave});
}

WaveRows add_group(Level& level, const WaveRows& rows) {
    if (level.waves.empty()) return add_wave(level, rows);
    const std::size_t index = place_after(level.waves, rows) - 1;
    Wave& wave = level.waves[index];
    SpawnGroup group = first_group(level.rules);
    if (!wave.groups.empty()) group.delay_s = std::min(std::ceil(wave_span_s(wave)) + 1, max_seconds);
    wave.groups.push_back(group);
    return {{index, wave.groups.size() - 1}};
}

WaveRows duplicate_rows(std::vector<Wave>& waves, const WaveRows& rows) {
    if (only_whole_waves(waves, rows)) return insert_waves(waves, place_after(waves, rows), copied_rows(waves, rows));
    WaveRows copies;
    for (const WaveRow row : rows) {
        std::vector<SpawnGroup>& groups = waves[row.wave].groups;
        if (groups.empty()) continue;
        copies.insert({row.wave, groups.size()});
        groups.push_back(SpawnGroup(groups[row.group]));
    }
    return copies;
}

WaveRows remove_rows(std::vector<Wave>& waves, const WaveRows& rows) {
    for (const WaveRow row : std::views::reverse(rows)) {
        std::vector<SpawnGroup>& groups = waves[row.wave].groups;
        if (groups.size() > 1) {
            groups.erase(position(groups, row.group));
        } else {
            waves.erase(position(waves, row.wave));
        }
    }
    return {};
}

WaveRows move_rows(std::vector<Wave>& waves, const WaveRows& rows, int step) {
    if (rows.empty()) return rows;
    if (only_whole_waves(waves, rows)) return move_whole_waves(waves, rows, step);
    const WaveRow first = *rows.begin();
    const bool one_block = *rows.rbegin() == WaveRow{first.wave, first.group + rows.size() - 1};
    return one_block ? move_groups(waves, first, rows.size(), step) : rows;
}

WaveRows move_wave(std::vector<Wave>& waves, std::size_t from, std::size_t to) {
    const Wave moving = waves[from];
    waves.erase(position(waves, from));
    return insert_waves(waves, to, {moving});
}

WaveRows paste_waves(std::vector<Wave>& waves, const WaveRows& rows, const std::vector<Wave>& pasted) {
    const std::vector<std::size_t> replaced = whole_waves(waves, rows);
    const std::size_t at = replaced.empty() ? place_after(waves, rows) : replaced.front();
    for (const std::size_t wave : std::views::reverse(replaced)) waves.erase(position(waves, wave));
    return insert_waves(waves, at, pasted);
}

}  // namespace trackwright
