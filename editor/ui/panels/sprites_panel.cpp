#include <algorithm>
#include <array>

#include "editor/forms/list_edits.h"
#include "editor/ui/canvas/sprite_shelf.h"
#include "editor/ui/dialogs/dialog.h"
#include "editor/ui/forms/form.h"
#include "runtime/base/input_error.h"
#include "runtime/rules/rule_fields.h"
#include "tracer/picture/image_file.h"
#include "tracer/sprites/sprites.h"

namespace trackwright {
namespace {

constexpr ImU32 lawn = colour::from_hex(0x3c4a45);

/// Enemies are counted first, and then towers.
template <class SomeRules>
auto& look_at(SomeRules& rules, std::size_t figure) {
    return figure < rules.enemies.size() ? rules.enemies[figure].look
                                         : rules.towers[figure - rules.enemies.size()].look;
}

std::size_t figure_count(const Rules& rules) { return rules.enemies.size() + rules.towers.size(); }

const std::string& name_at(const Rules& rules, std::size_t figure) {
    return figure < rules.enemies.size() ? rules.enemies[figure].name
                                         : rules.towers[figure - rules.enemies.size()].name;
}

void give_sprite(Editor& editor, std::size_t figure, const std::filesystem::path& file) {
    if (figure >= figure_count(editor.level().rules)) return;
    const Image art = load_image(file);
    const auto frames = naming(file.string(), [&] { return normalised_sprite(art, {.frames = 0}).size(); });
    editor.document.edit("Set sprite", [&](Level& level) {
        Look& look = look_at(level.rules, figure);
        look.sprite = std::filesystem::absolute(file).lexically_normal().string();
        look.frames = static_cast<int>(frames);
    });
}

class SpritesPanel : public Panel {
public:
    void draw(Editor& editor) override {
        const Rules& rules = editor.level().rules;
        hovered_.reset();
        if (figure_count(rules) == 0) {
            empty_state(icon::picture, "Add enemies and towers under Rules first.");
            return;
        }
        selected_ = std::min(selected_, figure_count(rules) - 1);
        draw_selected(editor);
        ImGui::Spacing();
        begin_child("figures");
        draw_tiles(rules, "Enemies", 0, rules.enemies.size());
        draw_tiles(rules, "Towers", rules.enemies.size(), figure_count(rules));
        ImGui::EndChild();
    }

    bool reveal(Editor& editor, std::string_view place) override {
        if (!place.ends_with(".look.sprite")) return false;
        const std::optional<std::size_t> tower = index_in(place, "towers");
        selected_ = tower ? editor.level().rules.enemies.size() + *tower : index_in(place, "enemies").value_or(0);
        return true;
    }

    bool take_file(Editor& editor, const std::filesystem::path& file) override {
        if (!is_picture_file(file)) return false;
        selected_ = hovered_.value_or(selected_);
        give_sprite(editor, selected_, file);
        return true;
    }

private:
    /// In the last item's rectangle.
    void paint_figure(const Look& look, double radius, double cycle) {
        ImDrawList& target = *ImGui::GetWindowDrawList();
        target.AddRectFilled(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), lawn, dp(6));
        target.PushClipRect(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), true);
        shelf_.paint(look, item_point(0.5, 0.5), radius, cycle);
        target.PopClipRect();
    }

    void draw_preview(const Look& look) {
        ImGui::Dummy(dp(96, 96));
        const bool moving = ImGui::IsItemHovered();
        if (moving) redraw_in(1.0 / 30);
        paint_figure(look, dp(26), moving ? ImGui::GetTime() * 1.5 : 0);
        draw_text(*ImGui::GetWindowDrawList(), item_point(0.96, 0.88), icon::arrow_right, colour::muted, Font::body,
                  {1, 0.5});
        tooltip("It should face the arrow. It moves while you point at it.");
    }

    void draw_selected(Editor& editor) {
        Form form = draft_.form(editor.document);
        Look& look = look_at(draft_.of(editor.document).rules, selected_);
        draw_preview(look);
        ImGui::SameLine(0, dp(10));
        ImGui::BeginGroup();
        label(elided(name_at(editor.level().rules, selected_), ImGui::GetContentRegionAvail().x, Font::heading),
              colour::text, Font::heading);
        paragraph("Drop a picture here. It is trimmed and sized for you.");
        if (button("Choose…")) {
            choose_file(editor, {.title = "Choose a sprite", .extensions = picture_extensions()},
                        [figure = selected_](Editor& now, const std::filesystem::path& file) {
                            give_sprite(now, figure, file);
                        });
        }
        if (!look.sprite.empty()) {
            ImGui::SameLine();
            if (button("Remove")) form.defer("Remove sprite", [&] { look = {look.shape, look.colour}; });
        }
        ImGui::EndGroup();

        const bool drawn = look.sprite.empty();
        if (!drawn) draw_facing(form, look);
        for (const Field& field : record_of(look).fields) {
            const bool of_shape = field.key == "shape" || field.key == "colour";
            if (field.key != "sprite" && of_shape == drawn) draw_field(form, field, "look");
        }
        draft_.finish(editor, form);
    }

    static void draw_facing(Form& form, Look& look) {
        const std::array<std::string_view, 4> ways{icon::arrow_right, icon::arrow_down, icon::arrow_left,
                                                   icon::arrow_up};
        const double quarters = std::fmod(look.facing_deg + 360, 360) / 90;
        std::size_t way = quarters == std::floor(quarters) ? static_cast<std::size_t>(quarters) : ways.size();
        row("The art faces", field_info(record_of(look), "facing_deg"));
        const Change change = segmented_field("facing", way, ways);
        if (change.changed) look.facing_deg = 90 * static_cast<double>(way);
        form.note(change, "Set facing");
    }

    void draw_tiles(const Rules& rules, std::string_view title, std::size_t first, std::size_t end) {
        section(title);
        const auto columns = static_cast<std::size_t>(std::max(1.0F, ImGui::GetContentRegionAvail().x / dp(58)));
        const float side = shared_width(static_cast<int>(columns));
        for (std::size_t figure = first; figure < end; ++figure) {
            if ((figure - first) % columns != 0) ImGui::SameLine();
            ImGui::PushID(static_cast<int>(figure));
            if (ImGui::InvisibleButton("tile", {side, side})) selected_ = figure;
            ImGui::PopID();
            if (!ImGui::IsItemVisible()) continue;
            if (ImGui::IsItemHovered()) hovered_ = figure;
            paint_figure(look_at(rules, figure), side * 0.27, 0);
            if (figure == selected_ || figure == hovered_) {
                ImGui::GetWindowDrawList()->AddRect(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(),
                                                    figure == selected_ ? colour::accent : colour::muted, dp(6), 0,
                                                    dp(2));
            }
            tooltip(name_at(rules, figure));
        }
    }

    SpriteShelf shelf_;
    Draft draft_;
    std::size_t selected_ = 0;
    std::optional<std::size_t> hovered_;
};

}  // namespace

std::unique_ptr<Panel> make_sprites_panel() { return std::make_unique<SpritesPanel>(); }

}  // namespace trackwright
