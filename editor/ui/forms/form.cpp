#include "editor/ui/forms/form.h"

#include <utility>

#include "editor/forms/list_edits.h"
#include "runtime/base/text.h"
#include "runtime/fields/walk.h"
#include "runtime/level/level_fields.h"

namespace trackwright {
namespace {

bool holds_records(const Value& value) {
    bool records = false;
    if (const auto* list = value.as<ListValue>()) {
        list->with_default_item([&](const Value& item) { records = item.as<RecordValue>() != nullptr; });
    }
    return records;
}

/// A bar that opens and shuts what follows it. `reserved` is kept free at its right.
bool fold(const Form& form, const std::string& place, std::string_view title, std::string_view detail, float reserved) {
    ImGuiStorage& storage = *ImGui::GetStateStorage();
    const ImGuiID id = ImGui::GetID("open");
    if (lies_within(form.reveal, place)) storage.SetBool(id, true);
    if (form.reveal == place) ImGui::SetScrollHereY(0.1F);
    const bool open = storage.GetBool(id);

    const Vec2 corner = vec(ImGui::GetCursorScreenPos());
    const Vec2 size{ImGui::GetContentRegionAvail().x, ImGui::GetFrameHeight()};
    if (ImGui::InvisibleButton("fold", im({std::max(1.0, size.x - reserved), size.y}))) storage.SetBool(id, !open);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(im(corner), im(corner + size), ImGui::IsItemHovered() ? colour::hover : colour::raised, dp(4));
    const double middle = corner.y + size.y / 2;
    draw_text(list, {corner.x + dp(12), middle}, open ? icon::chevron_down : icon::chevron_right, colour::muted,
              Font::body, {0.5, 0.5}, dp(11));
    const float room = static_cast<float>(size.x - text_size(detail).x) - reserved - dp(36);
    draw_text(list, {corner.x + dp(24), middle}, elided(title, room, Font::bold), colour::text, Font::bold, {0, 0.5});
    draw_text(list, {corner.x + size.x - reserved - dp(8), middle}, detail, colour::faint, Font::body, {1, 0.5});
    return open;
}

/// Draws `contents` set in, with a rule down its left.
void set_in(const std::function<void()>& contents) {
    const Vec2 top = vec(ImGui::GetCursorScreenPos()) + Vec2{dp(2), 0};
    ImGui::Indent(dp(9));
    contents();
    ImGui::Unindent(dp(9));
    const Vec2 bottom{top.x, ImGui::GetCursorScreenPos().y - ImGui::GetStyle().ItemSpacing.y};
    ImGui::GetWindowDrawList()->AddLine(im(top), im(bottom), colour::hover, dp(1));
}

void card_menu(Form& form, const Field& field, std::size_t index, const std::string& title) {
    const ListValue& list = *field.value.as<ListValue>();
    ImGui::SameLine(0, 0);
    if (icon_button(icon::ellipsis, "Copy, move or remove")) ImGui::OpenPopup("card");
    if (!ImGui::BeginPopup("card")) return;
    const auto item = [](const char* glyph, const char* text, bool enabled) {
        return ImGui::MenuItem(with_icon(glyph, text).c_str(), nullptr, false, enabled);
    };
    const Value root = form.root;
    if (item(icon::copy, "Duplicate", list.size() < field.info.max_items)) {
        form.defer("Duplicate " + title, [=] { duplicate_item(root, list, index); });
    }
    if (item(icon::arrow_up, "Move up", index > 0)) form.defer("Move " + title, [=] { list.move(index, index - 1); });
    if (item(icon::arrow_down, "Move down", index + 1 < list.size())) {
        form.defer("Move " + title, [=] { list.move(index, index + 1); });
    }
    if (item(icon::trash, "Remove, and every use of it", true)) {
        form.defer("Remove " + title, [=] { remove_item(root, list, index); });
    }
    ImGui::EndPopup();
}

}  // namespace

void Form::note(Change field, std::string name) {
    change |= field;
    if (field.changed) edit_name = std::move(name);
}

void Form::defer(std::string name, std::function<void()> edit) {
    note({true, true}, std::move(name));
    pending = std::move(edit);
}

void Form::run_pending() {
    if (pending) std::exchange(pending, {})();
}

void draw_cards(Form& form, const Field& field, const std::string& place) {
    const ListValue& list = *field.value.as<ListValue>();
    const std::string noun = item_noun(field.key);
    for (std::size_t i = 0; i < list.size(); ++i) {
        ImGui::PushID(static_cast<int>(i));
        const std::string caption = caption_of(list.item(i));
        const std::string title = caption.empty() ? noun + " " + std::to_string(i + 1) : caption;
        const bool open = fold(form, item_place(place, i), title, "", ImGui::GetFrameHeight());
        if (form.paint_portrait && ImGui::IsItemVisible())
            form.paint_portrait(item_place(place, i), item_point(1, 0.5) - Vec2{dp(16), 0});
        card_menu(form, field, i, title);
        if (open) set_in([&] { draw_record(form, list.item(i).as<RecordValue>()->open(), item_place(place, i)); });
        ImGui::PopID();
    }
    if (list.size() >= field.info.max_items || !button(with_icon(icon::plus, "Add " + noun), ButtonLook::quiet)) return;
    form.defer("Add " + noun, [root = form.root, list, info = field.info] { add_item(root, list, info); });
    ImGui::PushID(static_cast<int>(list.size()));
    ImGui::GetStateStorage()->SetBool(ImGui::GetID("open"), true);
    ImGui::PopID();
}

void draw_field(Form& form, const Field& field, const std::string& place) {
    ImGui::PushID(field.key.data(), field.key.data() + field.key.size());
    if (form.reveal == place) ImGui::SetScrollHereY(0.3F);
    const auto* record = field.value.as<RecordValue>();
    if (record != nullptr || holds_records(field.value)) {
        const std::string count = record != nullptr ? "" : std::to_string(field.value.as<ListValue>()->size());
        const bool open = fold(form, place, label_of(field.key), count, 0);
        tooltip(field.info.help);
        if (open)
            set_in(
                [&] { record != nullptr ? draw_record(form, record->open(), place) : draw_cards(form, field, place); });
    } else {
        row(label_of(field.key), field.info);
        draw_control(form, field, place);
    }
    ImGui::PopID();
}

void draw_record(Form& form, const Record& record, const std::string& place) {
    for (const Field& field : record.fields) draw_field(form, field, field_place(place, field.key));
}

Level& Draft::of(const Document& document) {
    if (std::exchange(revision_, document.revision()) != document.revision()) level_ = document.level();
    return level_;
}

Form Draft::form(const Document& document) { return {.root = &of(document)}; }

void Draft::finish(Workspace& workspace, Form& form) {
    form.run_pending();
    if (!form.refusal.empty()) show_message(workspace, form.refusal, Tone::warning);
    apply(workspace.document, form.change, form.edit_name, [&](Level& level) { level = level_; });
}

}  // namespace trackwright
