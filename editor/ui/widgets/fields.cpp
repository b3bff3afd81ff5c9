#include "editor/ui/widgets/fields.h"

#include <imgui_internal.h>
#include <imgui_stdlib.h>

#include <algorithm>
#include <utility>

#include "runtime/base/text.h"

namespace trackwright {
namespace {

std::string unit_and_range(const FieldInfo& info) {
    constexpr double no_real_limit = 1e4;
    std::string note = info.unit.empty() || info.unit == "path" ? "" : "In " + std::string(info.unit);
    if (info.max >= no_real_limit) return note;
    return note + (note.empty() ? "From " : ", from ") + number_text(info.min, 3) + " to " + number_text(info.max, 3);
}

std::string number_format(int decimals, std::string_view unit) {
    std::string format = "%." + std::to_string(decimals) + "f" + (unit.empty() ? "" : " ");
    for (const char letter : unit) format.append(letter == '%' ? 2 : 1, letter);
    return format;
}

int decimals_needed(double value, int most) {
    const std::string text = number_text(value, most);
    const std::size_t point = text.find('.');
    return point == std::string::npos ? 0 : static_cast<int>(text.size() - point - 1);
}

/// The label that ImGui takes for an item without one.
std::string hidden(const char* id) { return std::string("##") + id; }

Change at_once(bool changed) { return {changed, changed}; }

}  // namespace

void apply(Document& document, Change field, std::string name, const LevelChange& change) {
    if (field.changed) document.extend_preview(std::move(name), change);
    if (field.finished) document.commit();
}

void row(std::string_view title, const FieldInfo& info) {
    const float width = std::floor(std::min(ImGui::GetContentRegionAvail().x * 0.4F, dp(160)));
    ImGui::Dummy({width, ImGui::GetFrameHeight()});
    const std::string shown = elided(title, width);
    draw_text(*ImGui::GetWindowDrawList(), item_point(0, 0.5), shown, colour::muted, Font::body, {0, 0.5});
    tooltip(info.help.empty() && shown != title ? title : info.help, unit_and_range(info));
    ImGui::SameLine();
    ImGui::SetNextItemWidth(-FLT_MIN);
}

Change number_field(const char* id, double& value, const FieldInfo& info, int decimals, double step) {
    const std::string name = hidden(id);
    const ImGuiID item = ImGui::GetID(name.c_str());
    const bool dragged =
        ImGui::GetActiveID() == item && !ImGui::TempInputIsActive(item) && ImGui::IsMouseDragging(0, 2);
    const std::string format =
        number_format(dragged ? decimals : decimals_needed(value, std::max(decimals, 4)), info.unit);
    if (step <= 0) step = std::max(std::abs(value) * 0.005, decimals == 0 ? 0.1 : 0.01);
    double edited = value;
    const bool changed = ImGui::DragScalar(name.c_str(), ImGuiDataType_Double, &edited, static_cast<float>(step),
                                           &info.min, &info.max, format.c_str(), ImGuiSliderFlags_AlwaysClamp) &&
                         std::isfinite(edited);
    if (changed) value = std::clamp(edited, info.min, info.max);
    const Change change{changed, ImGui::IsItemDeactivated()};
    if (ImGui::IsItemHovered() && !ImGui::TempInputIsActive(item)) ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
    if (!ImGui::IsItemActive()) tooltip(info.help, unit_and_range(info));
    return change;
}

Change number_field(const char* id, int& value, const FieldInfo& info) {
    double number = value;
    const Change change = number_field(id, number, info, 0);
    if (change.changed) value = static_cast<int>(std::lround(std::clamp(number, -2e9, 2e9)));
    return change;
}

Change point_field(const char* id, Vec2& value, const FieldInfo& info) {
    const float half = std::floor((ImGui::CalcItemWidth() - ImGui::GetStyle().ItemSpacing.x) / 2);
    ImGui::PushID(id);
    ImGui::SetNextItemWidth(half);
    Change change = number_field("x", value.x, info, 1, 0.25);
    ImGui::SameLine();
    ImGui::SetNextItemWidth(half);
    change |= number_field("y", value.y, info, 1, 0.25);
    ImGui::PopID();
    return change;
}

Change text_field(const char* id, std::string& value, const char* placeholder) {
    static ImGuiID typed_in = 0;
    static std::string typed;
    const std::string name = hidden(id);
    const ImGuiID item = ImGui::GetID(name.c_str());
    std::string text = typed_in == item && ImGui::GetActiveID() == item ? typed : value;
    if (ImGui::InputTextWithHint(name.c_str(), placeholder, &text, ImGuiInputTextFlags_AutoSelectAll)) {
        typed_in = item;
        typed = text;
    } else if (ImGui::IsItemActivated() && typed_in == item) {
        typed_in = 0;
    }
    const bool cut_short = text_size(value).x > ImGui::GetItemRectSize().x - 2 * ImGui::GetStyle().FramePadding.x;
    if (cut_short && !ImGui::IsItemActive()) tooltip(value);
    if (typed_in != item || !ImGui::IsItemDeactivated()) return {};
    typed_in = 0;
    return at_once(std::exchange(value, typed) != typed);
}

Change toggle_field(const char* id, bool& value) {
    const bool clicked = hit_area(id, {dp(32), ImGui::GetFrameHeight()});
    if (clicked) value = !value;
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const Vec2 half{0, dp(9)};
    const ImU32 track = value ? colour::accent : ImGui::IsItemHovered() ? colour::faint : colour::hover;
    list.AddRectFilled(im(item_point(0, 0.5) - half), im(item_point(1, 0.5) + half), ImGui::GetColorU32(track), dp(9));
    const Vec2 knob = value ? item_point(1, 0.5) - Vec2{half.y, 0} : item_point(0, 0.5) + Vec2{half.y, 0};
    list.AddCircleFilled(im(knob), dp(6), ImGui::GetColorU32(value ? colour::backdrop : colour::muted), 20);
    return at_once(clicked);
}

Change choice_field(const char* id, std::size_t& index, std::span<const std::string_view> names) {
    const std::size_t before = index;
    const Vec2 size{ImGui::CalcItemWidth(), ImGui::GetFrameHeight()};
    const Vec2 left = vec(ImGui::GetCursorScreenPos()) + Vec2{0, size.y / 2};
    ImDrawList& list = *ImGui::GetWindowDrawList();
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, dp(6, 6));
    if (ImGui::BeginCombo(hidden(id).c_str(), "", ImGuiComboFlags_NoArrowButton | ImGuiComboFlags_HeightLargest)) {
        double row_width = size.x - 2 * dp(8);
        for (const std::string_view name : names) row_width = std::max(row_width, text_size(name).x + dp(4));
        for (std::size_t i = 0; i < names.size(); ++i) {
            ImGui::PushID(static_cast<int>(i));
            const Vec2 line{row_width, ImGui::GetTextLineHeight() + dp(3)};
            if (ImGui::Selectable("##choice", i == before, 0, im(line))) index = i;
            if (i == before) ImGui::SetItemDefaultFocus();
            draw_text(*ImGui::GetWindowDrawList(), item_point(0, 0.5) + Vec2{dp(5), 0}, names[i], colour::text,
                      Font::body, {0, 0.5});
            ImGui::PopID();
        }
        ImGui::EndCombo();
    }
    ImGui::PopStyleVar();
    if (index < names.size()) {
        draw_text(list, left + Vec2{dp(8), 0}, elided(names[index], size.x - dp(28)), colour::text, Font::body,
                  {0, 0.5});
    }
    draw_text(list, left + Vec2{size.x - dp(8), 0}, icon::chevron_down, colour::muted, Font::body, {1, 0.5}, dp(11));
    return at_once(index != before);
}

Change segmented_field(const char* id, std::size_t& index, std::span<const std::string_view> names) {
    const std::size_t before = index;
    const Vec2 corner = vec(ImGui::GetCursorScreenPos());
    const Vec2 size{ImGui::CalcItemWidth(), ImGui::GetFrameHeight()};
    double spare = size.x;
    for (const std::string_view name : names) spare -= text_size(name).x;
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(im(corner), im(corner + size), ImGui::GetColorU32(colour::field), dp(5));
    ImGui::PushID(id);
    ImGui::BeginGroup();
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (i > 0) ImGui::SameLine(0, 0);
        const double width = std::round(text_size(names[i]).x + spare / static_cast<double>(names.size()));
        if (hit_area(names[i], im({width, size.y}))) index = i;
        highlight_item(i == index);
        draw_text(list, item_point(0.5, 0.5), names[i], i == index ? colour::accent : colour::muted, Font::body,
                  {0.5, 0.5});
    }
    ImGui::EndGroup();
    ImGui::PopID();
    return at_once(index != before);
}

FieldInfo field_info(const Record& record, std::string_view key) {
    const auto found = std::ranges::find(record.fields, key, &Field::key);
    return found == record.fields.end() ? FieldInfo{} : found->info;
}

}  // namespace trackwright
