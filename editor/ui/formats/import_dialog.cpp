#include <imgui.h>
#include <imgui_stdlib.h>

#include "editor/formats/import/import_files.h"
#include "editor/ui/dialogs/dialog.h"
#include "editor/ui/formats/format_dialogs.h"
#include "editor/ui/formats/format_fields.h"
#include "editor/ui/widgets/fields.h"
#include "runtime/base/input_error.h"
#include "runtime/base/text.h"
#include "runtime/level/new_level.h"
#include "tracer/picture/resize.h"

namespace trackwright {
namespace fs = std::filesystem;
namespace {

struct ImportDialog {
    fs::path file;  ///< Empty while the pasted text is the source.
    std::string pasted;
    std::optional<Drawing> drawing;
    ImportSettings settings;
    bool snap = false;
    Texture art;

    std::optional<Imported> result;
    std::string fault;
};

void place(const Editor& editor, ImportDialog& dialog) {
    if (!dialog.drawing) return;
    dialog.result.reset();
    dialog.fault.clear();
    try {
        const Drawing& drawing = *dialog.drawing;
        Level level = editor.has_level ? editor.level() : new_level(art_of(drawing, dialog.settings.coordinates), {});
        dialog.result = import_routes(std::move(level), drawing, dialog.settings);
        if (dialog.snap && editor.roads) dialog.result = snapped(std::move(*dialog.result), *editor.roads);
    } catch (const InputError& error) {
        dialog.fault = error.what();
    }
}

void read_source(const Editor& editor, ImportDialog& dialog, const fs::path& file) {
    dialog.file = file;
    dialog.drawing.reset();
    dialog.result.reset();
    dialog.fault.clear();
    dialog.settings.route.clear();
    try {
        if (!file.empty()) dialog.drawing = load_drawing(file);
        if (file.empty() && !dialog.pasted.empty())
            dialog.drawing = read_drawing(dialog.pasted, editor.path.parent_path());
    } catch (const InputError& error) {
        dialog.fault = error.what();
    }
    place(editor, dialog);
}

void source_fields(Editor& editor, const std::shared_ptr<ImportDialog>& dialog) {
    const float half = shared_width(2);
    const std::string name =
        dialog->file.empty() ? "Choose a file…" : elided(dialog->file.filename().string(), half - dp(40));
    if (button(with_icon(icon::folder_open, name), ButtonLook::normal, half)) {
        choose_file(editor, {"Import routes from"}, [dialog](Editor& in, const fs::path& file) {
            dialog->pasted.clear();
            read_source(in, *dialog, file);
        });
    }
    ImGui::SameLine();
    bool edited = button(with_icon(icon::paste, "Paste"), ButtonLook::normal, half) || take_key("Ctrl+V");
    if (const char* clipboard = edited ? ImGui::GetClipboardText() : nullptr) dialog->pasted = clipboard;
    edited |= ImGui::InputTextMultiline("##pasted", &dialog->pasted, {-FLT_MIN, dp(110)});
    if (edited) read_source(editor, *dialog, {});
}

void draw_settings(Editor& editor, const std::shared_ptr<ImportDialog>& dialog) {
    source_fields(editor, dialog);
    ImportSettings& settings = dialog->settings;
    const std::pair before(settings, dialog->snap);
    if (dialog->drawing) route_field(settings.route, dialog->drawing->routes);
    section("The game's coordinates");
    size_fields(settings.coordinates);
    direction_fields(settings.coordinates);
    if (editor.has_level) {
        row("Replace routes", {.help = "Remove the routes that the level has now."});
        toggle_field("replace", settings.replace);
        ImGui::BeginDisabled(!editor.roads);
        row("Snap to the road", {.help = "Move the routes onto the centre line of the painted road."});
        toggle_field("snap", dialog->snap);
        ImGui::EndDisabled();
    }
    if (before != std::pair(settings, dialog->snap)) place(editor, *dialog);
}

void draw_route(const Route& route, double scale, ImU32 ink) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const auto on_screen = [&](Vec2 point) { return im(item_point(0, 0) + point * scale); };
    const std::vector<Vec2> points = flatten(route.nodes, 0.5 / scale).points;
    for (const auto& [line_ink, width] : {std::pair(colour::backdrop, dp(5)), std::pair(ink, dp(3))}) {
        for (std::size_t i = 1; i < points.size(); ++i)
            list.AddLine(on_screen(points[i - 1]), on_screen(points[i]), line_ink, width);
    }
    if (!points.empty()) list.AddCircleFilled(on_screen(points.front()), dp(7), ink);
}

void draw_preview(const ImportDialog& dialog) {
    if (!dialog.fault.empty()) return paragraph(dialog.fault, colour::error);
    if (!dialog.result) {
        return empty_state(
            icon::code,
            "Choose a Tiled map, a Godot scene, an SVG or a table, or paste the waypoints from your game's source.");
    }
    const Imported& result = *dialog.result;
    const double scale = map_preview(dialog.art, result.level.art.size(), dp(70));
    for (std::size_t i = 0; i < result.level.routes.size(); ++i) {
        draw_route(result.level.routes[i], scale, i < result.first_route ? colour::faint : colour::accent);
    }
    const auto count = static_cast<long long>(result.level.routes.size() - result.first_route);
    paragraph(counted(count, "new route") + ", in blue. A dot marks each spawn.");
    for (const std::string& note : result.notes) paragraph(note, colour::warning);
}

void take_result(Editor& editor, const Imported& result) {
    if (!editor.has_level) return open_unsaved(editor, result.level);
    editor.document.edit("Import routes", [&](Level& level) { level.routes = result.level.routes; });
    editor.selection.route = result.first_route;
    editor.selection.nodes.clear();
}

bool draw(Editor& editor, const std::shared_ptr<ImportDialog>& dialog) {
    settings_and_preview([&] { draw_settings(editor, dialog); }, [&] { draw_preview(*dialog); });
    const int pressed = dialog_buttons({"Cancel", "Import"}, dialog->result.has_value());
    if (pressed == 1) {
        later(editor, [dialog](Editor& in) {
            // The tracer may have changed the level since the preview was made.
            place(in, *dialog);
            if (!dialog->result) throw InputError(dialog->fault);
            take_result(in, *dialog->result);
        });
    }
    return pressed < 0;
}

}  // namespace

void open_import_dialog(Editor& editor) { import_routes_from(editor, {}); }

void import_routes_from(Editor& editor, const fs::path& file) {
    const auto dialog = std::make_shared<ImportDialog>();
    read_source(editor, *dialog, file);
    if (editor.art) dialog->art = Texture(shrunk_to_fit(*editor.art, 1200));
    open_dialog(editor, {"Import routes", {1000, 660}, [dialog](Editor& in) { return draw(in, dialog); }});
}

}  // namespace trackwright
