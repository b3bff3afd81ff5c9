#include "tracer/paint/paint.h"

#include <opencv2/imgproc.hpp>

#include "runtime/base/input_error.h"
#include "runtime/base/text.h"
#include "tracer/ground/outlines.h"
#include "tracer/paint/props/props.h"
#include "tracer/paint/terrain.h"
#include "tracer/picture/image_file.h"

namespace trackwright {
namespace {

using namespace raster;

const Theme& theme_named(std::string_view name) {
    const auto found = std::ranges::find(themes(), name, &Theme::name);
    if (found != themes().end()) return *found;
    throw InputError("there is no theme " + in_quotes(name) + suggestion(name, paint_themes()));
}

/// Warm in the middle and cool in the corners, to draw the eye in.
void paint_light(Canvas& canvas) {
    const Vec2 half = canvas.size_px() / 2;
    canvas.shade([&](Vec2 at, Rgb colour) {
        return darker(colour, 0.16 * ease(0.5, 2.2, length_squared({at.x / half.x - 0.95, at.y / half.y - 0.92})));
    });
}

std::vector<BlockedArea> footprints(const Canvas& canvas, const Scenery& scenery) {
    const double step_px = canvas.unit_px / 10;
    cv::Mat1b mask = cv::Mat1b::zeros(cvCeil(canvas.image.height / step_px), cvCeil(canvas.image.width / step_px));
    const auto mark = [&](Vec2 at, double radius_px) {
        cv::circle(mask, {cvFloor(at.x / step_px), cvFloor(at.y / step_px)}, cvRound(radius_px / step_px), 255,
                   cv::FILLED);
    };
    for (const Disc& water : scenery.water) mark(water.at, water.radius_px + 0.2 * canvas.unit_px);
    for (const PlacedProp& prop : scenery.props) mark(prop.place.at, prop.place.radius_px);
    return outlines_of(mask, {step_px, step_px});
}

}  // namespace

std::vector<std::string_view> paint_themes() {
    std::vector<std::string_view> names;
    for (const Theme& theme : themes()) names.push_back(theme.name);
    return names;
}

Painting paint(const Level& level, const PaintOptions& options) {
    const Theme& theme = theme_named(options.theme);
    if (std::isnan(options.scenery) || options.scenery < 0 || options.scenery > 2)
        throw InputError("the amount of scenery must be from 0 to 2");
    Canvas canvas{blank_image(level.art.width, level.art.height), theme,
                  std::sqrt(static_cast<double>(level.art.width) * level.art.height) / 25, Dice(options.seed)};
    const Roads roads = lay_roads(canvas, level);
    const Scenery scenery = plan_scenery(canvas, level, roads, options.scenery);
    paint_ground(canvas, level);
    paint_trims(canvas, roads, scenery);
    paint_water(canvas, scenery.water);
    paint_road(canvas, roads);
    paint_verges(canvas, roads);
    for (const Vec2 pad : level.ground.pads) {
        draw_pad({canvas.pen(pad, 0.55 * level.ground.grid.cell_px), theme, canvas.dice});
    }
    for (const PlacedProp& prop : scenery.props) {
        draw_prop(prop.kind, {canvas.pen(prop.place.at, prop.place.radius_px), theme, canvas.dice});
    }
    paint_light(canvas);
    std::vector<BlockedArea> blocked = scenery.invented ? footprints(canvas, scenery) : std::vector<BlockedArea>{};
    return {std::move(canvas.image), std::move(blocked)};
}

Level with_painting(Level level, const Painting& painting, const std::string& path) {
    level.art.path = absolute_name(path, ".");
    level.ground.blocked.insert(level.ground.blocked.end(), painting.blocked.begin(), painting.blocked.end());
    return level;
}

}  // namespace trackwright
