// The brushes, pads and tiles.
#include "editor/overlay/marks.h"
#include "editor/routes/picking.h"
#include "editor/routes/route_edits.h"
#include "editor/tools/tool.h"
#include "editor/tracing/trace_session.h"
#include "runtime/geometry/polyline.h"
#include "runtime/level/cells.h"

namespace trackwright {
namespace {

class Brush : public Tool {
protected:
    /// Previews the stroke so far. `inverted` is as Shift was when it began.
    virtual void stroke(const ToolContext& context, const std::vector<Vec2>& points, double radius_px,
                        bool inverted) = 0;
    virtual void stroke_ended(const ToolContext& /*context*/) {}

private:
    void point(const ToolContext& context, const Pointer& pointer) override {
        const double radius_px = tidy(context.settings.brush_px / 2);
        if (pointer.pressed) {
            points_.clear();
            inverted_ = pointer.shift;
        }
        if (pointer.pressed || (pointer.dragged && pointer.moved)) {
            points_.push_back(pointer.at);
            stroke(context, simplified(points_, radius_px / 12), radius_px, inverted_);
        }
        if (pointer.released) stroke_ended(context);
    }

    bool press(const ToolContext& context, std::string_view key) override {
        if (key != "[" && key != "]") return false;
        double& size_px = context.settings.brush_px;
        size_px = std::clamp(std::round(key == "]" ? size_px * 1.25 : size_px / 1.25), 3.0, max_brush_px);
        return true;
    }

    void draw(DrawList& list, const ToolContext& context, const Pointer& pointer) const override {
        if (pointer.inside)
            Marks{list, context.workspace.view}.cased_ring(pointer.at, context.settings.brush_px / 2, colour::white);
    }

    std::vector<Vec2> points_;
    bool inverted_ = false;
};

class RoadBrush : public Brush {
    void stroke(const ToolContext& context, const std::vector<Vec2>& points, double radius_px, bool inverted) override {
        if (!context.workspace.art) return;
        const bool road = context.settings.marks_road != inverted;
        context.workspace.document.preview(road ? "Mark road" : "Mark not road", [&](Level& level) {
            level.tracing.strokes.push_back({points, radius_px, road});
        });
    }

    void stroke_ended(const ToolContext& context) override {
        if (!context.workspace.document.previewing()) return;
        context.workspace.document.commit();
        context.tracing.request_for_last_edit(context.workspace);
    }

    std::string_view hint(const ToolContext& context) const override {
        if (!context.workspace.art) return "This brush corrects the tracer, so it needs a picture.";
        return "Paint over what the tracer misread, and it looks again. Shift paints the opposite; [ and ] change the "
               "size.";
    }
};

class GroundBrush : public Brush {
    void stroke(const ToolContext& context, const std::vector<Vec2>& points, double radius_px, bool inverted) override {
        GroundStroke added{points, radius_px, context.settings.marks_buildable != inverted};
        context.workspace.document.preview(added.buildable ? "Free ground" : "Block ground", [&](Level& level) {
            // A cell goes by its centre, which a click with a small brush could miss.
            const bool by_cells = level.ground.placement == Placement::grid || level.ground.maze;
            if (by_cells && points.size() == 1) added.points = {tidy(on_grid(level, points.front()))};
            level.ground.strokes.push_back(added);
        });
    }

    std::string_view hint(const ToolContext& /*context*/) const override {
        return "Paint where towers may not stand, or where they may. Shift paints the opposite; [ and ] change the "
               "size.";
    }
};

class PadTool : public Tool {
    void point(const ToolContext& context, const Pointer& pointer) override {
        Document& document = context.workspace.document;
        if (pointer.pressed || pointer.right_clicked) grabbed_ = pad_under(document.committed(), pointer);
        if (pointer.right_clicked && grabbed_) {
            document.edit("Remove pad", [&](Level& level) {
                level.ground.pads.erase(level.ground.pads.begin() + static_cast<std::ptrdiff_t>(*grabbed_));
            });
        }
        if (!(pointer.pressed && !grabbed_) && !(pointer.dragged && pointer.moved)) return;
        document.preview(grabbed_ ? "Move pad" : "Add pad", [&](Level& level) {
            std::vector<Vec2>& pads = level.ground.pads;
            const Vec2 at = grabbed_ ? pads[*grabbed_] + pointer.at - pointer.from : pointer.at;
            (grabbed_ ? pads[*grabbed_] : pads.emplace_back()) = storable(pointer.ctrl ? on_grid(level, at) : at);
            level.ground.placement = Placement::pads;
        });
    }

    void draw(DrawList& list, const ToolContext& context, const Pointer& pointer) const override {
        if (!pointer.inside || pointer.down) return;
        const Level& level = context.workspace.level();
        const auto pad = pad_under(level, pointer);
        const Vec2 at = pad ? level.ground.pads[*pad] : pointer.ctrl ? on_grid(level, pointer.at) : pointer.at;
        Marks{list, context.workspace.view}.cased_ring(at, pad_radius_px(level), pad ? colour::accent : colour::white);
    }

    std::string_view hint(const ToolContext& /*context*/) const override {
        return "Click to add a pad; towers then go only on pads. Drag to move one, right-click to remove it. Ctrl "
               "snaps.";
    }

    static std::optional<std::size_t> pad_under(const Level& level, const Pointer& pointer) {
        return pick_point(level.ground.pads, pointer.at, std::max(pointer.reach_px, pad_radius_px(level)));
    }

    std::optional<std::size_t> grabbed_;
};

void paint_tile(Level& level, Vec2 at, char letter) {
    const CellLayout layout = cell_layout(level);
    const std::optional<Cell> cell = layout.cell_at(at);
    std::vector<std::string>& rows = level.ground.tiles;
    if (!cell) return;
    rows.resize(std::max<std::size_t>(rows.size(), layout.rows));
    for (std::string& row : rows) row.resize(std::max<std::size_t>(row.size(), layout.columns), tile::ground);
    rows[cell->row][cell->column] = letter;
}

void warn_of_tile_map(Workspace& workspace) {
    if (workspace.level().routes.empty() || !workspace.level().ground.tiles.empty()) return;
    show_message(workspace, "With any tile painted, enemies find their own way and no longer follow the drawn routes.",
                 Tone::warning);
}

class TileTool : public Tool {
    void point(const ToolContext& context, const Pointer& pointer) override {
        const bool starts = pointer.pressed || pointer.right_clicked;
        if (starts) {
            last_ = pointer.at;
            warn_of_tile_map(context.workspace);
            letter_ = pointer.shift || pointer.right_clicked ? tile::ground : context.settings.tile;
        }
        if (!starts && !(pointer.dragged && pointer.moved)) return;
        context.workspace.document.extend_preview("Paint tiles", [&](Level& level) { paint_to(level, pointer.at); });
        if (pointer.right_clicked) context.workspace.document.commit();
    }

    /// One axis at a time, since enemies cannot squeeze between tiles that touch only at a corner.
    void paint_to(Level& level, Vec2 end) {
        const Vec2 start = last_;
        const int steps = 1 + static_cast<int>(std::min(2 * distance(start, end) / level.ground.grid.cell_px, 2000.0));
        for (int i = 1; i <= steps; ++i) {
            const Vec2 next = mix(start, end, static_cast<double>(i) / steps);
            paint_tile(level, {next.x, last_.y}, letter_);
            paint_tile(level, next, letter_);
            last_ = next;
        }
        const auto is_bare = [](const std::string& row) {
            return row.find_first_not_of(tile::ground) == std::string::npos;
        };
        if (std::all_of(level.ground.tiles.begin(), level.ground.tiles.end(), is_bare)) level.ground.tiles.clear();
    }

    void draw(DrawList& list, const ToolContext& context, const Pointer& pointer) const override {
        const Level& level = context.workspace.level();
        if (!pointer.inside || !cell_layout(level).cell_at(pointer.at)) return;
        const Vec2 half = Vec2{0.5, 0.5} * level.ground.grid.cell_px;
        Marks{list, context.workspace.view}.marquee(on_grid(level, pointer.at) - half,
                                                    on_grid(level, pointer.at) + half);
    }

    std::string_view hint(const ToolContext& /*context*/) const override {
        return "Paint a spawn, an exit and the road between: enemies find their own way. Shift or a right-click "
               "erases.";
    }

    Vec2 last_;
    char letter_ = tile::ground;
};

}  // namespace

std::unique_ptr<Tool> make_road_brush() { return std::make_unique<RoadBrush>(); }
std::unique_ptr<Tool> make_ground_brush() { return std::make_unique<GroundBrush>(); }
std::unique_ptr<Tool> make_pad_tool() { return std::make_unique<PadTool>(); }
std::unique_ptr<Tool> make_tile_tool() { return std::make_unique<TileTool>(); }

}  // namespace trackwright
