#include <fmt/core.h>

#include <filesystem>

#include "editor/forms/list_edits.h"
#include "editor/ui/forms/form.h"
#include "runtime/fields/walk.h"
#include "runtime/rules/look.h"

namespace trackwright {
namespace {

constexpr Change done{true, true};

/// What it means to name nothing of a kind.
const char* none_of(std::string_view kind) { return kind == "route" ? "Each in turn" : "None"; }

/// Lists the names of a kind in an open popup. Returns the one that was picked.
std::optional<std::string> pick_name(const Form& form, std::string_view kind, const std::string& current,
                                     bool or_none) {
    std::optional<std::string> picked;
    if (or_none && list_item(none_of(kind), current.empty())) picked = "";
    const std::vector<std::string> names = names_in(form.root, kind);
    for (std::size_t i = 0; i < names.size(); ++i) {
        ImGui::PushID(static_cast<int>(i));
        if (list_item(names[i], names[i] == current)) picked = names[i];
        ImGui::PopID();
    }
    if (names.empty()) label("There is no " + std::string(kind) + " yet.", colour::muted);
    if (picked) ImGui::CloseCurrentPopup();
    return picked;
}

Change reference_field(const Form& form, std::string& name, const FieldInfo& info) {
    // The name is drawn apart from the box, as ImGui would cut it at a "##".
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const Vec2 start =
        vec(ImGui::GetCursorScreenPos()) + Vec2{ImGui::GetStyle().FramePadding.x, ImGui::GetFrameHeight() / 2};
    const float width = ImGui::CalcItemWidth();
    const std::string shown = elided(name.empty() ? none_of(info.refers_to) : name, width - dp(24));
    std::optional<std::string> picked;
    ImGui::SetNextWindowSizeConstraints({std::max(dp(170), width), 0}, dp(400, 320));
    if (ImGui::BeginCombo("##name", "", ImGuiComboFlags_NoArrowButton)) {
        picked = pick_name(form, info.refers_to, name, !info.required);
        ImGui::EndCombo();
    }
    draw_text(list, start, shown, name.empty() ? colour::faint : colour::text, Font::body, {0, 0.5});
    draw_text(list, start + Vec2{width - dp(14), 0}, icon::chevron_down, colour::muted, Font::body, {1, 0.5}, dp(10));
    if (!picked) return {};
    name = *picked;
    return done;
}

Change colour_field(std::string& text) {
    const ImVec4 old = ImGui::ColorConvertU32ToFloat4(colour::from_hex(parse_colour(text).value_or(0)));
    std::array channels{old.x, old.y, old.z};
    const bool changed =
        ImGui::ColorEdit3("##colour", channels.data(), ImGuiColorEditFlags_DisplayHex | ImGuiColorEditFlags_NoOptions);
    const auto byte = [&](std::size_t i) { return std::lround(std::clamp(channels[i], 0.0F, 1.0F) * 255); };
    if (changed) text = fmt::format("#{:02x}{:02x}{:02x}", byte(0), byte(1), byte(2));
    return {changed, ImGui::IsItemDeactivated()};
}

Change percent_field(double& share, FieldInfo info) {
    double percent = share * 100;
    info.unit = "%";
    info.min *= 100;
    info.max *= 100;
    const Change change = number_field("percent", percent, info, 0, 0.25);
    if (change.changed) share = std::round(percent * 1e4) / 1e6;  // So that the file says 0.07, not 0.0700000001.
    return change;
}

/// A chip for each name, which a click removes, and a button that adds one.
Change name_list_field(const Form& form, const ListValue& list, const FieldInfo& info) {
    Change change;
    const float right = ImGui::GetCursorScreenPos().x + ImGui::GetContentRegionAvail().x;
    const auto continue_line = [&](std::size_t index, float width) {
        if (index > 0 && ImGui::GetItemRectMax().x + dp(4) + width <= right) ImGui::SameLine(0, dp(4));
    };
    ImGui::BeginGroup();
    std::size_t removed = list.size();
    for (std::size_t i = 0; i < list.size(); ++i) {
        const std::string chip = elided(**list.item(i).as<std::string*>(), dp(100)) + "  ×";
        continue_line(i, button_width(chip));
        ImGui::PushID(static_cast<int>(i));
        if (button(chip)) removed = i;
        ImGui::PopID();
    }
    continue_line(list.size(), ImGui::GetFrameHeight());
    if (list.size() < info.max_items && icon_button(icon::plus, "Add")) ImGui::OpenPopup("add");
    ImGui::EndGroup();
    if (removed < list.size()) {
        erase_item(list, removed);
        change = done;
    }
    ImGui::SetNextWindowSizeConstraints(dp(170, 0), dp(400, 320));
    if (!ImGui::BeginPopup("add")) return change;
    if (const std::optional<std::string> picked = pick_name(form, info.refers_to, "", false)) {
        list.resize(list.size() + 1);
        **list.item(list.size() - 1).as<std::string*>() = *picked;
        change = done;
    }
    ImGui::EndPopup();
    return change;
}

struct Control {
    Form& form;
    const FieldInfo& info;
    const std::string& place;

    Change operator()(bool* flag) const { return toggle_field("flag", *flag); }
    Change operator()(double* real) const {
        return info.unit == "share" ? percent_field(*real, info) : number_field("real", *real, info, 3);
    }
    Change operator()(Vec2* point) const { return point_field("point", *point, info); }
    Change operator()(const ListValue& list) const { return name_list_field(form, list, info); }
    Change operator()(const RecordValue& /*record*/) const { return {}; }  // `draw_field` folds these.

    Change operator()(int* whole) const {
        FieldInfo plain = info;
        plain.unit = "";  // "1 lives" reads badly, and the label says what is counted.
        return number_field("whole", *whole, plain);
    }

    Change operator()(std::string* text) const {
        if (!info.refers_to.empty()) return reference_field(form, *text, info);
        if (!info.names.empty()) return rename(*text);
        if (info.unit == "colour") return colour_field(*text);
        if (info.unit != "path") return text_field("text", *text);
        const std::string name = text->empty() ? "Choose…" : std::filesystem::path(*text).filename().string();
        if (button(elided(name, ImGui::CalcItemWidth() - dp(16)), ButtonLook::normal, -1)) form.on_path(place);
        return {};
    }

    Change operator()(const ChoiceValue& choice) const {
        std::vector<std::string> labels;
        labels.reserve(choice.names.size());
        for (const std::string_view name : choice.names) labels.push_back(label_of(name));
        std::size_t index = choice.get();
        const Change change =
            choice_field("choice", index, std::vector<std::string_view>(labels.begin(), labels.end()));
        choice.set(index);
        return change;
    }

    Change operator()(const OptionalValue& optional) const {
        bool present = optional.present();
        Change change = toggle_field("present", present);
        optional.set_present(present);
        if (!present) return change;
        ImGui::SameLine();
        ImGui::SetNextItemWidth(-1);
        return change |= std::visit(*this, optional.item().target);
    }

    Change rename(const std::string& name) const {
        std::string typed = name;
        if (!text_field("name", typed).changed || typed == name) return {};
        form.refusal = rename_fault(form.root, info.names, typed);
        if (!form.refusal.empty()) return {};
        rename_in(form.root, info.names, name, typed);
        return done;
    }
};

}  // namespace

void draw_control(Form& form, const Field& field, const std::string& place) {
    const Change change = std::visit(Control{form, field.info, place}, field.value.target);
    form.note(change,
              field.info.names.empty() ? "Set " + words_of(field.key) : "Rename " + std::string(field.info.names));
}

}  // namespace trackwright
