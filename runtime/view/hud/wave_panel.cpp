#include "runtime/view/hud/hud.h"
#include "runtime/view/wording.h"

namespace trackwright {
namespace {

constexpr double heading_height = 24;
constexpr double row_height = 34;

/// One group for each enemy and set of modifiers.
std::vector<SpawnGroup> merged_groups(const Wave& wave) {
    std::vector<SpawnGroup> merged;
    for (const SpawnGroup& group : wave.groups) {
        const auto same = std::find_if(merged.begin(), merged.end(), [&](const SpawnGroup& other) {
            return other.enemy == group.enemy && other.modifiers == group.modifiers;
        });
        if (same == merged.end()) {
            merged.push_back(group);
        } else {
            same->count += group.count;
        }
    }
    return merged;
}

void draw_group(Hud& hud, Box box, const World& world, const Pictures& pictures, const SpawnGroup& group, bool roomy) {
    const std::size_t index = index_named(world.rules().enemies, group.enemy).value_or(0);
    const EnemyType& type = world.rules().enemies[index];
    const std::string traits = joined(enemy_traits(type, group.modifiers));
    hud.claim(box, {}, titled(type.name) + (traits.empty() ? "" : ": " + traits));
    const double middle = box.centre().y;
    draw_figure(hud.pen({box.at.x + 19, middle}, 8.5), costume_of(type.look, pictures.enemies, index), {0.15});
    const std::string count = "×" + amount_text(group.count);
    if (!roomy) return hud.text({box.at.x + 32, middle}, count, {11, traits.empty() ? ink::text : ink::frost}, 34);
    hud.text({box.end().x - 8, middle - (traits.empty() ? 0 : 7)}, count, {12, ink::text, Align::right, true});
    hud.text({box.at.x + 40, middle - (traits.empty() ? 0 : 7)}, titled(type.name), {12, ink::text}, box.size.x - 96);
    hud.text({box.at.x + 40, middle + 7}, traits, {10, ink::frost}, box.size.x - 46);
}

}  // namespace

void draw_wave_preview(Hud& hud, const World& world, const Pictures& pictures, Box box) {
    const int room = static_cast<int>((box.size.y - heading_height) / row_height);
    if (world.wave >= world.last_wave || world.outcome != Outcome::playing || room < 1) return;
    const std::vector<SpawnGroup> groups = merged_groups(wave_at(world.game->level, world.wave + 1));
    const int columns = static_cast<int>(groups.size()) <= room ? 1 : 4;
    const int shown = std::min(static_cast<int>(groups.size()), room * columns);
    const int rows = (shown + columns - 1) / columns;
    const double height = heading_height + rows * row_height;
    const Vec2 top{box.at.x, box.end().y - height};
    hud.fill({top, {box.size.x, height}}, 7, ink::well);
    hud.text(top + Vec2{8, 14}, "COMING IN WAVE " + std::to_string(world.wave + 1), {9.5, ink::quiet});
    const Vec2 size{box.size.x / columns, row_height};
    for (int i = 0; i < shown; ++i) {
        const int row = i / columns;
        const Vec2 at = top + Vec2{i % columns * size.x, heading_height - 2 + row * size.y};
        draw_group(hud, {at, size}, world, pictures, groups[i], columns == 1);
    }
}

void draw_wave_button(Hud& hud, const Player& player) {
    const World& world = player.world;
    const Refusal refusal = refusal_of(world, {.verb = Verb::send_wave});
    std::string label = (refusal == Refusal::none ? "Send wave " : "Wave ") + std::to_string(world.wave + 1);
    if (world.wave >= world.last_wave) {
        label = "Last wave";
    } else if (world.next_wave_at != never) {
        label += "  ·  " + clock_text(std::ceil(std::max(0, world.next_wave_at - world.tick) * tick_s));
    }
    const std::string tip(refusal == Refusal::none ? "Space or N" : refusal_text(refusal));
    hud.button(hud.layout.wave, {{Deed::send_wave}, label, tip, refusal == Refusal::none, true});
}

}  // namespace trackwright
