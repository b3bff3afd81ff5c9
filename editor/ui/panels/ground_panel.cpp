#include "editor/ui/shell/shell.h"
#include "editor/ui/widgets/fields.h"
#include "runtime/base/text.h"
#include "runtime/level/level_fields.h"
#include "tracer/ground/blocked_ground.h"

namespace trackwright {
namespace {

void draw_placement(Editor& editor) {
    Document& document = editor.document;
    const Ground& ground = editor.level().ground;
    Ground described;
    const Record record = record_of(described);
    section("Where towers go");
    constexpr std::array<std::string_view, 3> names{"Grid", "Free", "Pads"};
    auto placement = static_cast<std::size_t>(ground.placement);
    row("Placement", field_info(record, "placement"));
    apply(document, segmented_field("placement", placement, names), "Set placement",
          [&](Level& level) { level.ground.placement = static_cast<Placement>(placement); });
    double clearance_px = ground.clearance_px;
    row("Clearance", field_info(record, "clearance_px"));
    apply(document, number_field("clearance", clearance_px, field_info(record, "clearance_px"), 1, 0.25),
          "Set clearance", [&](Level& level) { level.ground.clearance_px = clearance_px; });
    bool maze = ground.maze;
    row("Maze", field_info(record, "maze"));
    apply(document, toggle_field("maze", maze), "Switch the maze", [&](Level& level) { level.ground.maze = maze; });
}

void draw_grid(Editor& editor) {
    Grid grid = editor.level().ground.grid;
    const Record record = record_of(grid);
    const Vec2 size = editor.level().art.size();
    FieldInfo cell = field_info(record, "cell_px");
    cell.min = std::max(cell.min, std::ceil(1.05 * std::sqrt(size.x * size.y / max_cells)));
    section("Grid");
    row("Cell size", cell);
    apply(editor.document, number_field("cell", grid.cell_px, cell, 1, 0.2), "Set cell size",
          [&](Level& level) { level.ground.grid.cell_px = grid.cell_px; });
    row("Offset", field_info(record, "offset_px"));
    apply(editor.document, point_field("offset", grid.offset_px, field_info(record, "offset_px")), "Move the grid",
          [&](Level& level) { level.ground.grid.offset_px = grid.offset_px; });
    const LevelShapes& shapes = shown_shapes(editor);
    if (!shapes.on_cells) return;
    const CellLayout& layout = shapes.cells.layout;
    paragraph(std::to_string(layout.columns) + " × " + std::to_string(layout.rows) + " cells, of which " +
              std::to_string(shapes.cells.buildable_count()) + " can be built on.");
}

template <class Item>
void draw_layer(Editor& editor, const char* title, std::vector<Item> Ground::* layer, const char* noun,
                const std::string& step) {
    const std::vector<Item>& items = editor.level().ground.*layer;
    row(title);
    ImGui::AlignTextToFramePadding();
    label(items.empty() ? "None" : counted(std::ssize(items), noun), items.empty() ? colour::faint : colour::text);
    if (items.empty()) return;
    same_line_right(ImGui::GetFrameHeight());
    if (icon_button(icon::trash, step))
        editor.document.edit(step, [&](Level& level) { (level.ground.*layer).clear(); });
}

class GroundPanel : public Panel {
    void draw(Editor& editor) override {
        draw_placement(editor);
        draw_grid(editor);
        section("On the ground");
        draw_layer(editor, "Scenery", &Ground::blocked, "blocked area", "Clear the blocked scenery");
        draw_layer(editor, "Brush", &Ground::strokes, "stroke", "Clear the brush strokes");
        draw_layer(editor, "Pads", &Ground::pads, "pad", "Clear the pads");
        draw_layer(editor, "Tiles", &Ground::tiles, "row", "Clear the tiles");
        ImGui::BeginDisabled(!editor.art || finding_.busy());
        if (button(with_icon(icon::tree, "Find water, trees and rocks"), ButtonLook::normal, -1)) {
            finding_.start([art = editor.art, routes = editor.level().routes](Progress&) {
                return find_blocked_ground(*art, routes);
            });
        }
        tooltip("Blocks whatever stands out from the open ground. Your brush strokes still outrank it.");
        ImGui::EndDisabled();
    }

    void update(Editor& editor) override {
        const auto found = editor.document.previewing() ? std::nullopt : finding_.take();
        if (!found) return;
        editor.document.edit("Find blocked ground", [&](Level& level) { level.ground.blocked = *found; });
        show_message(editor, "Found " + counted(std::ssize(*found), "blocked area") + ".");
    }

    bool reveal(Editor& /*editor*/, std::string_view place) override { return place.starts_with("ground"); }

    Background<std::vector<BlockedArea>> finding_;
};

}  // namespace

std::unique_ptr<Panel> make_ground_panel() { return std::make_unique<GroundPanel>(); }

}  // namespace trackwright
