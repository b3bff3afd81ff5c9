#include "editor/model/playtest.h"
#include "editor/ui/canvas/painter.h"
#include "editor/ui/lab/lab_fields.h"
#include "editor/ui/lab/runs.h"
#include "editor/ui/play/playing.h"
#include "editor/ui/shell/actions.h"
#include "editor/ui/widgets/fields.h"
#include "runtime/base/text.h"
#include "runtime/lab/balance/findings.h"
#include "runtime/lab/charts/overlays.h"
#include "runtime/sim/queries.h"
#include "runtime/view/actions.h"
#include "runtime/view/wording.h"

namespace trackwright {
namespace {

enum class Overlay { none, deaths, cover, towers };

constexpr double refusal_height = 36;

bool draw_refusal(const RefusedCommand& refused) {
    const bool clicked = hit_area("refusal", {ImGui::GetContentRegionAvail().x, dp(refusal_height)});
    highlight_item(false);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const Vec2 indent{dp(28), 0};
    const std::string cause =
        clock_text(refused.command.tick * tick_s) + "   " + std::string(refusal_text(refused.refusal));
    draw_text(list, item_point(0, 0.3) + indent / 2, icon::warning, colour::warning, Font::body, {0.5, 0.5});
    draw_text(list, item_point(0, 0.3) + indent,
              elided(command_text(refused.command), ImGui::GetItemRectSize().x - dp(32)), colour::text, Font::body,
              {0, 0.5});
    draw_text(list, item_point(0, 0.75) + indent, cause, colour::muted, Font::small, {0, 0.5});
    tooltip("Click to go there.", "The command is kept, and counts again if the edit is undone.");
    return clicked;
}

void draw_refusals(Playtest& playtest) {
    constexpr std::size_t most_shown = 4;
    if (!playtest.fault().empty()) {
        paragraph(with_icon(icon::error, "The last edit cannot be played, so this run is of the level before it. " +
                                             playtest.fault()),
                  colour::error);
    }
    const std::vector<RefusedCommand>& refused = playtest.timeline().refused();
    if (refused.empty()) return;
    section(counted(std::ssize(refused), "command") + " no longer legal");
    const float line = dp(refusal_height) + ImGui::GetStyle().ItemSpacing.y;
    begin_child("refused", {0, line * static_cast<float>(std::min(refused.size(), most_shown))});
    std::optional<int> chosen;
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(refused.size()));
    while (clipper.Step()) {
        for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; ++i) {
            ImGui::PushID(i);
            if (draw_refusal(refused[i])) chosen = refused[i].command.tick;
            ImGui::PopID();
        }
    }
    ImGui::EndChild();
    if (!chosen || playtest.busy()) return;
    playtest.player.paused = true;
    playtest.seek(*chosen);
}

void table_row(const std::array<std::string, 4>& cells, ImU32 ink, Font font) {
    constexpr std::array rights{0.0, 0.58, 0.76, 1.0};
    ImGui::Dummy({ImGui::GetContentRegionAvail().x, dp(16)});
    ImDrawList& list = *ImGui::GetWindowDrawList();
    draw_text(list, item_point(0, 0.5), elided(cells[0], 0.38F * ImGui::GetItemRectSize().x, font), ink, font,
              {0, 0.5});
    for (std::size_t i = 1; i < cells.size(); ++i)
        draw_text(list, item_point(rights[i], 0.5), cells[i], ink, font, {1, 0.5});
}

void draw_tower_table(const World& world) {
    if (world.towers.empty()) return;
    section("Towers");
    table_row({"Type", "Damage", "Hits", "Per coin"}, colour::muted, Font::small);
    const std::vector<TowerTally> tallies = tower_tallies(world);
    for (std::size_t type = 0; type < tallies.size(); ++type) {
        const TowerTally& tally = tallies[type];
        if (tally.built == 0) continue;
        table_row({number_text(tally.built) + " × " + world.rules().towers[type].name, amount_text(tally.damage),
                   tally.hit_rate() ? percent_text(*tally.hit_rate()) : "–", number_text(tally.damage_per_coin(), 1)},
                  colour::text, Font::body);
    }
}

/// The type in hand, or that of the selected tower, or else the first for sale.
std::optional<std::size_t> type_in_mind(const Player& player) {
    if (player.hand.building) return player.hand.building;
    if (const Tower* tower = find_tower(player.world, player.hand.selected)) return tower->type;
    const std::vector<std::size_t> types = towers_for_sale(player.world.rules());
    return types.empty() ? std::nullopt : std::optional(types.front());
}

std::string overlay_help(Overlay overlay, const Player& player) {
    if (overlay == Overlay::deaths) return "Where enemies have died so far, brighter for more. Rings mark leaks.";
    if (overlay == Overlay::towers) return "Each tower's damage per coin. Point at one for its damage and hit rate.";
    const std::optional<std::size_t> type = type_in_mind(player);
    if (overlay != Overlay::cover || !type) return "";
    return "The percentage of the route that " + in_quotes(player.world.rules().towers[*type].name) +
           " reaches from each spot. Pick another tower to see its own.";
}

class PlaytestPanel : public Panel {
public:
    Message badge() const override { return badge_; }

    void update(Editor& editor) override {
        badge_ = {};
        if (!editor.playtest) return;
        const std::size_t refused = editor.playtest->timeline().refused().size();
        if (refused > 0) badge_ = {std::to_string(refused), Tone::warning};
        if (!editor.playtest->fault().empty()) badge_ = {"!", Tone::error};
    }

    void draw(Editor& editor) override {
        if (editor.playtest) {
            draw_refusals(*editor.playtest);
            draw_overlay_choice(editor.playtest->player);
        } else {
            paragraph("Edit waves, rules or routes while you play: the run is replayed under the change, and goes on.");
        }
        action_button(editor, "Back to my last run", {}, -1);
        draw_start(editor);
        section("Replay");
        const float width = shared_width(2);
        action_button(editor, "Open a replay…", "Open…", width);
        ImGui::SameLine();
        action_button(editor, "Save the replay…", "Save…", width);
        action_button(editor, "Keep as proof", {}, -1);
        if (editor.playtest) draw_tower_table(editor.playtest->player.world);
    }

    void draw_on_map(Editor& editor, ImDrawList& target) override {
        if (!editor.playtest || overlay_ == Overlay::none) return;
        const Player& player = editor.playtest->player;
        const Stage stage = overlay_stage(editor.view);
        list_.clear();
        if (overlay_ == Overlay::deaths) draw_heat(list_, *player.world.game, editor.playtest->log().heat, stage);
        if (overlay_ == Overlay::cover) draw_cover(list_, *player.world.game, cover_for(player), stage);
        if (overlay_ == Overlay::towers) draw_tower_figures(list_, player.world, stage, player.pointer);
        paint_commands(target, list_);
    }

    bool take_file(Editor& editor, const std::filesystem::path& file) override {
        if (file.extension() != ".json") return false;
        watch_replay(editor, load_replay(file));
        return true;
    }

private:
    void draw_overlay_choice(const Player& player) {
        static constexpr std::array<std::string_view, 4> names{"None", "Deaths", "Cover", "Towers"};
        section("Overlay");
        auto index = static_cast<std::size_t>(overlay_);
        ImGui::SetNextItemWidth(-1);
        segmented_field("overlay", index, names);
        overlay_ = static_cast<Overlay>(index);
        if (const std::string help = overlay_help(overlay_, player); !help.empty()) paragraph(help);
    }

    void draw_start(Editor& editor) {
        static constexpr std::array<std::string_view, 2> starts{"Bot's towers", "Free money"};
        const Level& level = editor.level();
        const int last_wave = level.rules.schedule.endless ? max_waves : std::max(1, wave_count(level));
        wave_ = std::min(wave_, last_wave);
        if (!index_named(level.rules.difficulties, setup_.difficulty)) setup_.difficulty.clear();
        section("Start at any wave");
        ImGui::SetNextItemWidth(-1);
        std::size_t start = free_money_ ? 1 : 0;
        segmented_field("start", start, starts);
        free_money_ = start == 1;
        const FieldInfo wave_info{
            .help = "The first wave that you play.", .min = 1, .max = static_cast<double>(last_wave)};
        row("Wave", wave_info);
        number_field("wave", wave_, wave_info);
        if (!free_money_)
            skill_row("Bot", "It plays the waves before, and hands you its towers, money and lives.", skill_);
        preset_row(level.rules, setup_.difficulty);
        const FieldInfo seed_info{.help = "Decides chance, and the bot's choices.", .max = never};
        row("Seed", seed_info);
        number_field("seed", setup_.seed, seed_info);
        if (!button(with_icon(icon::play, "Start at wave " + std::to_string(wave_)), ButtonLook::normal, -1)) return;
        later(editor, [setup = setup_, skill = skill_, wave = wave_, free_money = free_money_](Editor& now) {
            if (free_money || wave == 1) return start_playtest(now, {setup.seed, setup.difficulty, wave, free_money});
            cue_bot(now, skill, setup, wave, true);
        });
    }

    const std::vector<SpotCover>& cover_for(const Player& player) {
        const World& world = player.world;
        CoverInputs inputs{world.game, type_in_mind(player), {}};
        for (const Track* track : walking_tracks(world)) inputs.ways.push_back(track->points);
        if (inputs != covered_) cover_ = inputs.type ? route_cover(world, *inputs.type) : std::vector<SpotCover>();
        covered_ = std::move(inputs);
        return cover_;
    }

    struct CoverInputs {
        std::shared_ptr<const Game> game;
        std::optional<std::size_t> type;
        std::vector<std::vector<Vec2>> ways;
        bool operator==(const CoverInputs&) const = default;
    };

    Message badge_;
    Overlay overlay_ = Overlay::none;
    DrawList list_;
    CoverInputs covered_;
    std::vector<SpotCover> cover_;
    int wave_ = 1;
    bool free_money_ = false;
    Skill skill_ = Skill::expert;
    RunSetup setup_;
};

}  // namespace

std::unique_ptr<Panel> make_playtest_panel() { return std::make_unique<PlaytestPanel>(); }

}  // namespace trackwright
