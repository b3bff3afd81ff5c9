#include "editor/files/folder_listing.h"
#include "editor/ui/dialogs/level_dialogs.h"
#include "editor/ui/shell/actions.h"
#include "editor/ui/widgets/fields.h"
#include "runtime/level/level_fields.h"

namespace trackwright {
namespace {

void path_row(const char* title, const std::filesystem::path& path, const char* when_empty) {
    row(title);
    ImGui::AlignTextToFramePadding();
    const std::string name = path.empty() ? when_empty : path.filename().string();
    label(elided(name, ImGui::GetContentRegionAvail().x), path.empty() ? colour::faint : colour::text);
    tooltip(path.empty() ? "" : short_path(path));
}

class LevelPanel : public Panel {
    void draw(Editor& editor) override {
        Level described;
        const Record record = record_of(described);
        section("Level");
        std::string name = editor.level().name;
        row("Name", field_info(record, "name"));
        apply(editor.document, text_field("name", name), "Rename the level", [&](Level& level) { level.name = name; });
        path_row("File", editor.path, "Not saved yet");
        double scale = editor.level().pixels_per_unit;
        row("World unit", field_info(record, "pixels_per_unit"));
        apply(editor.document, number_field("scale", scale, field_info(record, "pixels_per_unit"), 3),
              "Set the world unit", [&](Level& level) { level.pixels_per_unit = scale; });

        const Art& art = editor.level().art;
        section("Picture");
        path_row("File", art.path, "None");
        row("Size");
        ImGui::AlignTextToFramePadding();
        label(std::to_string(art.width) + " × " + std::to_string(art.height) + " px");
        action_pair(editor, "Choose the picture…", "Choose…", "Paint art from the routes…", "Paint…");
        paragraph("Repaint the picture in any program, and it reloads here. Drop another on this panel to swap it.");
    }

    bool reveal(Editor& /*editor*/, std::string_view place) override {
        return place.starts_with("art") || place == "name" || place == "pixels_per_unit";
    }

    bool take_file(Editor& editor, const std::filesystem::path& file) override {
        if (!has_extension(file, picture_extensions())) return false;
        link_art(editor, file);
        return true;
    }
};

}  // namespace

std::unique_ptr<Panel> make_level_panel() { return std::make_unique<LevelPanel>(); }

}  // namespace trackwright
