#include "editor/ui/formats/format_fields.h"

#include "editor/ui/dialogs/dialog.h"
#include "editor/ui/widgets/fields.h"
#include "runtime/level/level_fields.h"

namespace trackwright {

void settings_and_preview(const std::function<void()>& settings, const std::function<void()>& preview) {
    begin_child("settings", {dp(350), -dialog_footer_height()});
    settings();
    ImGui::EndChild();
    ImGui::SameLine(0, dp(18));
    ImGui::PushStyleColor(ImGuiCol_ChildBg, colour::backdrop);
    begin_child("preview", {0, -dialog_footer_height()}, true);
    ImGui::PopStyleColor();
    preview();
    ImGui::EndChild();
}

void size_fields(Coordinates& coordinates) {
    const Record record = record_of(coordinates);
    auto units = static_cast<std::size_t>(coordinates.units);
    row("Units", field_info(record, "units"));
    if (segmented_field("units", units, names_of(GameUnits{})).changed) {
        coordinates.units = static_cast<GameUnits>(units);
        coordinates.width = coordinates.height = 0;
    }
    if (coordinates.units == GameUnits::fractions) return;
    Vec2 size{coordinates.width, coordinates.height};
    row("Size (0: as it is)", field_info(record, "width"));
    point_field("size", size, field_info(record, "width"));
    coordinates.width = size.x;
    coordinates.height = size.y;
}

void direction_fields(Coordinates& coordinates) {
    const Record record = record_of(coordinates);
    const auto toggle = [&](const char* title, const char* key, bool& value) {
        row(title, field_info(record, key));
        toggle_field(key, value);
    };
    row("Offset", field_info(record, "offset"));
    point_field("offset", coordinates.offset, field_info(record, "offset"));
    toggle("y up", "y_up", coordinates.y_up);
    toggle("Origin at the centre", "centred", coordinates.centred);
    toggle("Exit first", "reversed", coordinates.reversed);
}

void route_field(std::string& name, std::span<const Route> routes) {
    if (routes.size() < 2 && name.empty()) return;
    std::vector<std::string_view> names{"All"};
    std::size_t index = name.empty() ? 0 : routes.size() + 1;
    for (const Route& route : routes) {
        if (route.name.empty() || route.name == names.back()) continue;
        if (route.name == name) index = names.size();
        names.emplace_back(route.name);
    }
    row("Routes");
    if (choice_field("route", index, names).changed) name = index == 0 ? "" : names[index];
}

double map_preview(const Texture& picture, Vec2 size, float reserve) {
    const Vec2 room = vec(ImGui::GetContentRegionAvail()) - Vec2{0, reserve};
    const double scale = std::max(std::min(room.x / size.x, room.y / size.y), 1e-6);
    ImGui::Dummy(im(size * scale));
    fill_item(colour::raised, 0);
    if (picture) ImGui::GetWindowDrawList()->AddImage(picture.id(), im(item_point(0, 0)), im(item_point(1, 1)));
    return scale;
}

}  // namespace trackwright
