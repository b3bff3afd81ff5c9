#include <algorithm>
#include <array>
#include <utility>

#include "editor/forms/list_edits.h"
#include "editor/ui/canvas/sprite_shelf.h"
#include "editor/ui/dialogs/dialog.h"
#include "editor/ui/forms/campaign_dialog.h"
#include "editor/ui/forms/form.h"
#include "runtime/base/files.h"
#include "runtime/base/input_error.h"
#include "runtime/fields/walk.h"
#include "runtime/level/level_fields.h"
#include "runtime/level/new_level.h"
#include "runtime/rules/rule_file.h"

namespace trackwright {
namespace {

enum Page : std::size_t { game, enemies, towers, effects, elsewhere };
constexpr std::array<std::string_view, 4> page_names{"Game", "Enemies", "Towers", "Effects"};

Page page_of(std::string_view key) {
    if (key == "enemies") return enemies;
    if (key == "towers") return towers;
    if (key == "effects" || key == "modifiers" || key == "damage_types") return effects;
    return key == "waves" || key == "growth" ? elsewhere : game;
}

/// Null unless `place` is that of an enemy or a tower itself.
const Look* look_at(const Rules& rules, const std::string& place) {
    const auto look_in = [&](const auto& list, std::string_view key) -> const Look* {
        const std::size_t index = index_in(place, key).value_or(list.size());
        return index < list.size() && place == item_place(std::string(key), index) ? &list[index].look : nullptr;
    };
    const Look* enemy = look_in(rules.enemies, "rules.enemies");
    return enemy != nullptr ? enemy : look_in(rules.towers, "rules.towers");
}

void switch_rules(Editor& editor, const std::string& rule_set) {
    Level changed = editor.level();
    use_rule_set(changed, rule_set);
    editor.document.edit("Change rule set", [&](Level& level) { level = changed; });
    show_message(editor, "The rules and waves are now those of " + changed.rules.name + ". Undo brings yours back.");
}

void save_rules(Editor& editor, const std::filesystem::path& file) {
    Rules rules = editor.level().rules;
    rules.waves = editor.level().waves;
    for (Wave& wave : rules.waves) {
        for (SpawnGroup& group : wave.groups) group.route.clear();  // Other levels have other routes.
    }
    make_paths_relative(&rules, folder_of(file));
    const std::string text = rules_text(rules);
    naming("These rules have a fault", [&] { return parse_rules(text); });
    write_file(file, text);
    show_message(editor, "Saved the rules and waves as " + file.filename().string() + ".", Tone::good);
}

void rule_set_row(Editor& editor) {
    const std::string& base = editor.level().rules_origin.base;
    row("Rule set", {.help = "What this level starts from. Its file stores only your changes."});
    std::vector<std::string> names = built_in_rule_names();
    const std::size_t built_in = names.size();
    std::size_t chosen = static_cast<std::size_t>(std::ranges::find(names, base) - names.begin());
    names.insert(names.end(), {"From a file…", "Save as a file…"});
    if (chosen == built_in) {
        chosen = names.size();
        names.push_back(base.empty() ? "Its own" : std::filesystem::path(base).filename().string());
    }
    if (!choice_field("base", chosen, std::vector<std::string_view>(names.begin(), names.end())).changed) return;
    if (chosen < built_in) {
        later(editor, [name = names[chosen]](Editor& now) { switch_rules(now, name); });
    } else if (chosen == built_in) {
        choose_file(editor, {.title = "Use a rule file", .extensions = {".json"}},
                    [](Editor& now, const std::filesystem::path& file) { switch_rules(now, file.string()); });
    } else {
        choose_file(editor, {.title = "Save the rules", .extensions = {".json"}, .saving = true}, save_rules);
    }
}

class RulesPanel : public Panel {
public:
    void draw(Editor& editor) override {
        ImGui::SetNextItemWidth(-1);
        segmented_field("page", page_, page_names);
        begin_child(std::string(page_names[page_]).c_str());
        if (page_ == game) rule_set_row(editor);
        Form form = draft_.form(editor.document);
        form.reveal = std::exchange(reveal_, "");
        form.on_path = [&](const std::string& place) { later(editor, [place](Editor& now) { go_to(now, place); }); };
        form.paint_portrait = [&](const std::string& place, Vec2 at) {
            if (const Look* look = look_at(editor.level().rules, place)) shelf_.paint(*look, at, dp(8));
        };
        for (const Field& field : record_of(draft_.of(editor.document).rules).fields) {
            if (page_of(field.key) == page_) draw_on_page(form, field);
        }
        draft_.finish(editor, form);
        if (page_ == game) {
            section("Campaign");
            paragraph("A campaign is a file that puts levels in order. Each level says here what it allows.");
            campaign_buttons(editor);
        }
        ImGui::EndChild();
    }

    bool reveal(Editor& /*editor*/, std::string_view place) override {
        if (!place.starts_with("rules.") || place.ends_with(".sprite")) return false;
        const std::string_view rest = place.substr(std::string_view("rules.").size());
        const Page page = page_of(rest.substr(0, rest.find_first_of(".[")));
        if (page == elsewhere) return false;
        page_ = page;
        reveal_ = place;
        return true;
    }

private:
    void draw_on_page(Form& form, const Field& field) const {
        const std::string place = field_place("rules", field.key);
        if (page_ == game) {
            draw_field(form, field, place);
            return;
        }
        if (page_ == effects) section(label_of(field.key));
        ImGui::PushID(place.c_str());
        draw_cards(form, field, place);
        ImGui::PopID();
    }

    Draft draft_;
    SpriteShelf shelf_;
    std::size_t page_ = game;
    std::string reveal_;
};

}  // namespace

std::unique_ptr<Panel> make_rules_panel() { return std::make_unique<RulesPanel>(); }

}  // namespace trackwright
