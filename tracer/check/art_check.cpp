#include "tracer/check/art_check.h"

#include <fmt/core.h>

#include <algorithm>
#include <iterator>

#include "runtime/base/text.h"
#include "runtime/fields/walk.h"
#include "runtime/level/proof.h"
#include "tracer/picture/image_file.h"

namespace trackwright {
namespace {

template <class Figure>
void check_sprites(std::vector<Problem>& problems, const std::vector<Figure>& figures, const std::string& place) {
    for (std::size_t i = 0; i < figures.size(); ++i) {
        const std::string& path = figures[i].look.sprite;
        if (path.empty() || is_picture_file(path)) continue;
        problems.push_back({Severity::warning, item_place(place, i) + ".look.sprite",
                            path + " is missing or is not a picture, so the built-in figure is drawn"});
    }
}

void check_routes(std::vector<Problem>& problems, const Level& level, const RoadAnalysis& roads) {
    if (level.ground.maze || !level.ground.tiles.empty()) return;  // Enemies find their own way there.
    for (std::size_t i = 0; i < level.routes.size(); ++i) {
        for (const OffRoadStretch& stretch : off_road_stretches(roads, level.routes[i])) {
            problems.push_back(
                {Severity::error, item_place("routes", i),
                 fmt::format("{} leaves the painted road for {:.0f} px, by up to {:.0f} px at {:.0f},{:.0f}",
                             in_quotes(level.routes[i].name), stretch.to_px - stretch.from_px, stretch.worst_px,
                             stretch.worst_at.x, stretch.worst_at.y),
                 stretch.worst_at});
        }
    }
}

void check_art(std::vector<Problem>& problems, const Level& level, const Image* art, const RoadAnalysis* roads) {
    if (art == nullptr) {
        if (level.art.path.empty() || is_picture_file(level.art.path)) return;
        problems.push_back({Severity::error, "art.path", level.art.path + " is missing or is not a picture"});
    } else if (art->width != level.art.width || art->height != level.art.height) {
        problems.push_back({Severity::error, "art",
                            fmt::format("the picture is {} x {} px, but the level was made for {} x {}", art->width,
                                        art->height, level.art.width, level.art.height)});
    } else if (roads != nullptr) {
        check_routes(problems, level, *roads);
    }
}

}  // namespace

std::vector<Problem> check_level(const Level& level) {
    if (level.art.path.empty() || !is_picture_file(level.art.path)) return check_level(level, nullptr, nullptr);
    const Image art = load_image(level.art.path);
    return check_level(level, &art, analyse_roads(art, level.tracing.strokes).get());
}

std::vector<Problem> check_level(const Level& level, const Image* art, const RoadAnalysis* roads) {
    std::vector<Problem> problems = level_problems(level);
    if (!has_error(problems)) std::ranges::move(proof_problems(level), std::back_inserter(problems));
    check_art(problems, level, art, roads);
    check_sprites(problems, level.rules.enemies, "rules.enemies");
    check_sprites(problems, level.rules.towers, "rules.towers");
    std::ranges::stable_sort(problems, {}, &Problem::severity);
    return problems;
}

}  // namespace trackwright
