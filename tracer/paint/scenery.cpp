#include "tracer/paint/scenery.h"

#include <opencv2/imgproc.hpp>

#include "runtime/level/cells.h"

namespace trackwright::raster {
namespace {

bool has_own_blocked_ground(const Ground& ground) {
    return ground.maze || !ground.tiles.empty() || !ground.blocked.empty() ||
           std::ranges::any_of(ground.strokes, [](const GroundStroke& stroke) { return !stroke.buildable; });
}

/// A spot where scenery may stand, and its distance from ground that must stay clear.
struct Site {
    Vec2 at;
    double room_px = 0;
};

/// The level with only the designer's buildable strokes left buildable.
Level kept_for_building(Level level) {
    const Vec2 far{2.0 * level.art.width, 2.0 * level.art.height};
    level.routes.clear();
    level.ground.blocked = {{{-far, {far.x, -far.y}, far, {-far.x, far.y}}}};
    return level;
}

/// Sites all over the picture, in random order.
std::vector<Site> survey(Canvas& canvas, const Level& level, const Roads& roads, bool invented) {
    const double step_px = canvas.unit_px / 7;
    const FootingMap footing(invented ? kept_for_building(level) : level);
    cv::Mat1b allowed(cvCeil(canvas.image.height / step_px), cvCeil(canvas.image.width / step_px));
    const auto centre = [&](int column, int row) { return Vec2{column + 0.5, row + 0.5} * step_px; };
    for (int row = 0; row < allowed.rows; ++row) {
        for (int column = 0; column < allowed.cols; ++column) {
            const Vec2 at = centre(column, row);
            // A sliver along the frame belongs to no cell, and goes with its neighbour.
            const double inset_px = level.ground.tiles.empty() ? 0 : level.ground.grid.cell_px / 2;
            const Vec2 asked{std::min(at.x, level.art.width - inset_px), std::min(at.y, level.art.height - inset_px)};
            allowed(row, column) = roads.field.at(at) > 0 && footing.at(asked, 0) == Footing::blocked ? 255 : 0;
        }
    }
    for (const Vec2 pad : level.ground.pads) {
        cv::circle(allowed, {cvFloor(pad.x / step_px), cvFloor(pad.y / step_px)},
                   cvCeil(0.6 * level.ground.grid.cell_px / step_px), 0, cv::FILLED);
    }
    cv::Mat1f room;
    cv::distanceTransform(allowed, room, cv::DIST_L2, cv::DIST_MASK_5);
    std::vector<Site> sites;
    for (int row = 0; row < room.rows; ++row) {
        for (int column = 0; column < room.cols; ++column) {
            if (allowed(row, column) == 0) continue;
            sites.push_back({centre(column, row), std::min(room(row, column) * step_px, 6 * canvas.unit_px)});
            std::swap(sites.back(), sites[static_cast<std::size_t>(canvas.dice.between(0, sites.size()))]);
        }
    }
    return sites;
}

class Planner {
public:
    Planner(Canvas& canvas, std::vector<Site> sites, bool invented)
        : canvas_(canvas), unit_px_(canvas.unit_px), sites_(std::move(sites)), scenery_{.invented = invented} {}

    void add_landmarks(const Roads& roads) {
        for (const RoadEnd& end : roads.ends) {
            const Disc place{end.at + end.outward * (0.7 * end.width_px), 0.95 * end.width_px};
            // No site is on a road, so an end that joins another road gets none.
            const auto is_there = [&](const Site& site) { return distance(site.at, place.at) < 0.15 * unit_px_; };
            if (std::ranges::none_of(sites_, is_there) || !is_free(place, 1)) continue;
            scenery_.props.push_back({end.spawn ? Prop::cave : Prop::keep, place});
        }
    }

    /// In the roomiest place away from the frame, if it is roomy enough.
    void add_pond() {
        const double bank_px = (scenery_.invented ? 0.9 : 0.25) * unit_px_;
        const auto fit_px = [&](const Site& site) {
            if (!is_free({site.at, 3 * unit_px_}, 1.3)) return 0.0;
            return std::min(site.room_px - bank_px, from_frame_px(site.at) - 0.9 * unit_px_);
        };
        const auto best = std::ranges::max_element(sites_, {}, fit_px);
        if (best == sites_.end() || fit_px(*best) < 0.95 * unit_px_) return;
        const double most_px = std::min(fit_px(*best), 1.7 * unit_px_);
        std::vector<Disc> pond{{best->at, 0.85 * most_px}};
        for (const Site& site : sites_) {
            const double away = distance(site.at, best->at) / most_px;
            if (pond.size() == 4 || away < 0.8 || away > 1.1 || fit_px(site) < 0.55 * most_px) continue;
            pond.push_back({site.at, std::min(fit_px(site), canvas_.dice.between(0.55, 0.8) * most_px)});
        }
        scenery_.water.insert(scenery_.water.end(), pond.begin(), pond.end());
    }

    /// Up to `count` props, each well apart from all else.
    void scatter(const std::vector<Prop>& kinds, double count, double size) {
        for (const Site& site : sites_) {
            if (count < 1) return;
            const Disc place{site.at, size * unit_px_ * canvas_.dice.between(0.8, 1.15)};
            const double verge_px = scenery_.invented ? 1.6 * place.radius_px : 0;
            if (site.room_px < place.radius_px + verge_px || from_frame_px(site.at) < 1.5 * place.radius_px) continue;
            if (!is_free(place, 1.5)) continue;
            scenery_.props.push_back({canvas_.dice.one_of(kinds), place});
            --count;
        }
    }

    /// Thickest at the frame and far from the road, which leaves the best ground for towers.
    void plant_groves(double reach) {
        for (const bool undergrowth : {false, true}) {
            for (const Site& site : sites_) {
                const double lure = 1.1 * reach - from_frame_px(site.at) / unit_px_ +
                                    0.45 * (site.room_px / unit_px_ - 2.5) +
                                    2 * canvas_.noise.smooth(site.at / (4 * unit_px_));
                if (lure < (undergrowth ? -0.3 : 0) || site.room_px < (undergrowth ? 1 : 1.5) * unit_px_) continue;
                const double size = canvas_.dice.between(0.72, 1.08) * (undergrowth ? 0.5 : 1);
                try_to_plant({site.at, size * unit_px_}, undergrowth ? 0.95 : 0.66);
            }
        }
    }

    /// Covers all the ground surveyed, the largest props first.
    void fill() {
        for (const double size : {0.95, 0.7, 0.5, 0.35}) {
            for (const Site& site : sites_) {
                if (site.room_px < 0.9 * size * unit_px_) continue;
                try_to_plant({site.at, size * unit_px_ * canvas_.dice.between(0.9, 1.1)}, size > 0.6 ? 0.66 : 0.8);
            }
        }
    }

    Scenery finish() {
        std::ranges::sort(scenery_.props, {},
                          [](const PlacedProp& prop) { return prop.place.at.y + prop.place.radius_px; });
        return std::move(scenery_);
    }

private:
    double from_frame_px(Vec2 at) const {
        return std::min({at.x, at.y, canvas_.image.width - at.x, canvas_.image.height - at.y});
    }

    /// `spacing` is a share of the two radii together. Nothing overlaps water or a building.
    bool is_free(const Disc& place, double spacing) const {
        const auto crowds = [&](const Disc& other, double share) {
            const double least_px = share * (place.radius_px + other.radius_px);
            return length_squared(place.at - other.at) < least_px * least_px;
        };
        const double apart = std::max(spacing, 1.1);
        return std::ranges::none_of(scenery_.water, [&](const Disc& water) { return crowds(water, apart); }) &&
               std::ranges::none_of(scenery_.props, [&](const PlacedProp& prop) {
                   return crowds(prop.place, prop.kind >= Prop::hut ? apart : spacing);
               });
    }

    void try_to_plant(const Disc& place, double spacing) {
        if (!is_free(place, spacing)) return;
        const Theme& theme = canvas_.theme;
        const bool small = place.radius_px < 0.6 * unit_px_;
        scenery_.props.push_back({canvas_.dice.one_of(small ? theme.strays : theme.grove), place});
    }

    Canvas& canvas_;
    double unit_px_;
    std::vector<Site> sites_;
    Scenery scenery_;
};

}  // namespace

Scenery plan_scenery(Canvas& canvas, const Level& level, const Roads& roads, double amount) {
    const bool invented = !has_own_blocked_ground(level.ground);
    if (invented && amount <= 0) return {};
    Planner planner(canvas, survey(canvas, level, roads, invented), invented);
    planner.add_landmarks(roads);
    planner.add_pond();
    planner.scatter({Prop::hut}, canvas.theme.huts, 1.1);
    if (invented) {
        planner.plant_groves(amount * (canvas.theme.woods + 2) - 2);
        planner.scatter(canvas.theme.strays, 9 * amount, 0.6);
    } else {
        planner.fill();
    }
    return planner.finish();
}

}  // namespace trackwright::raster
