#include "runtime/lab/report/report.h"

#include "runtime/base/base64.h"
#include "runtime/base/text.h"
#include "runtime/lab/balance/findings.h"
#include "runtime/lab/charts/overlays.h"
#include "runtime/lab/charts/plot.h"
#include "runtime/lab/report/markup.h"
#include "runtime/view/colours.h"
#include "runtime/view/wording.h"

namespace trackwright {
namespace {

constexpr std::string_view head = R"(<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<style>
body { margin: 0 auto; max-width: 1040px; padding: 32px 20px; background: #12151c; color: #eef1f6;
       font: 15px/1.5 Inter, system-ui, sans-serif; overflow-wrap: anywhere }
h1 { margin: 0; font-size: 28px } h2 { margin: 0; font-size: 16px } p { margin: 2px 0 10px; color: #9aa5b8 }
section { margin-top: 14px; padding: 16px 18px; border-radius: 10px; background: #1b202a; overflow-x: auto }
.row { display: flex; flex-wrap: wrap; column-gap: 14px } .row section { flex: 1 1 240px }
strong + p { margin: 0; font-size: 13px }
strong { display: block; font-size: 34px; line-height: 1.2 } svg { display: block; width: 100%; border-radius: 6px }
ul { margin: 8px 0 0; padding-left: 20px } li { margin: 4px 0 } summary { cursor: pointer; font-weight: 700 }
table { width: 100%; border-collapse: collapse; font-size: 14px; font-variant-numeric: tabular-nums }
td, th { padding: 5px 8px; border-bottom: 1px solid #2a3140; text-align: right; overflow-wrap: normal }
th { color: #9aa5b8; font-weight: 500 } td:first-child, th:first-child { text-align: left }
</style>
)";

/// `inside` is markup already.
std::string tagged(const std::string& tag, const std::string& inside) {
    return "<" + tag + ">" + inside + "</" + tag + ">\n";
}
std::string words(const std::string& tag, std::string_view text) { return tagged(tag, markup_text(text)); }
std::string side_by_side(const std::string& sections) { return "<div class=\"row\">" + sections + "</div>\n"; }

std::string section(std::string_view title, std::string_view note, const std::string& inside) {
    return tagged("section", words("h2", title) + words("p", note) + inside);
}

std::string table_row(const std::string& tag, const std::vector<std::string>& cells) {
    std::string row;
    for (const std::string& cell : cells) row += words(tag, cell);
    return tagged("tr", row);
}

std::string skill_key(Skill skill) {
    return "<span style=\"color: " + css_colour(skill_colour(skill)) + "\">● " + titled(skill_name(skill)) + "</span> ";
}

std::string win_rates(const Balance& balance) {
    std::string cards;
    for (const SkillTally& tally : balance.skills) {
        const Rate rate = tally.win_rate();
        cards += tagged(
            "section",
            tagged("h2", skill_key(tally.skill)) + words("strong", tally.games > 0 ? percent_text(rate.share) : "–") +
                words("p", "Won " + std::to_string(tally.wins) + " of " + std::to_string(tally.games) +
                               "; 95% interval " + percent_text(rate.low) + " to " + percent_text(rate.high) + "."));
    }
    return side_by_side(cards);
}

std::string finding_list(const Balance& balance) {
    std::string items;
    for (const Finding& finding : findings_of(balance)) items += words("li", finding.text);
    return tagged("section",
                  words("h2", "Findings") + (items.empty() ? words("p", "Nothing stands out.") : tagged("ul", items)));
}

std::string plot_section(const Balance& balance, std::string_view title, std::string_view note, const Plot& plot,
                         Vec2 size) {
    DrawList list;
    draw_plot(list, plot, plot_frame(plot, {{}, size}));
    std::string key;
    for (const SkillTally& tally : balance.skills) key += skill_key(tally.skill) + "&ensp;";
    return section(title, note, inline_svg(list, size, title) + tagged("small", key));
}

std::string plots(const Balance& balance) {
    constexpr Vec2 wide{960, 250};
    constexpr Vec2 narrow{460, 190};
    return plot_section(
               balance, "Difficulty by wave",
               "Up to 50%: how deep into the defence enemies got. Above: how many of the lives left they took. "
               "At 100% the wave ends the game.",
               mean_plot(balance, &WaveTally::difficulty), wide) +
           plot_section(balance, "Win rate by wave", "Games that outlast each wave, with 95% intervals.",
                        survival_plot(balance), wide) +
           side_by_side(plot_section(balance, "Lives lost", "In the games that reached the wave.",
                                     mean_plot(balance, &WaveTally::lives_lost), narrow) +
                        plot_section(balance, "Spare money", "Unspent as the wave began.",
                                     mean_plot(balance, &WaveTally::spare_money), narrow));
}

std::string heat_map(const Balance& balance, std::string_view art_jpeg) {
    const Game& game = *balance.game;
    constexpr Vec2 room{960, 720};
    const double zoom = std::min(room.x / game.size.x, room.y / game.size.y);
    const Vec2 size = game.size * zoom;
    DrawList list;
    list.rectangle({{}, size}, 0, faded(ink::surround, 0.55));
    for (const Source& source : game.sources) {
        std::vector<Vec2> points;
        points.reserve(source.walk.points.size());
        for (const Vec2 point : source.walk.points) points.push_back(point * zoom);
        list.line(points, 2, faded(ink::white, 0.35));
    }
    draw_heat(list, game, balance.heat, {{{{}, size}}, {{}, zoom / game.level.pixels_per_unit}}, balance.runs);
    const std::string url = art_jpeg.empty() ? "" : "data:image/jpeg;base64," + base64(art_jpeg);
    return section("Where enemies die",
                   "Larger and brighter for more. Rings show where they leak, with the mean for a game.",
                   "<div style=\"margin: auto; max-width: " + number_text(size.x * 1.05, 0) + "px\">" +
                       inline_svg(list, size, "Heat map", url) + "</div>");
}

std::string tower_table(const Balance& balance) {
    const Rules& rules = balance.game->rules();
    std::string rows =
        table_row("th", {"Tower", "Skill", "Built a game", "Share of spending", "Damage per coin", "Hit rate"});
    for (std::size_t type = 0; type < rules.towers.size(); ++type) {
        if (!allows(rules.allowed.towers, rules.towers[type].name)) continue;
        for (const SkillTally& tally : balance.skills) {
            const TowerTally& tower = tally.towers[type];
            rows += table_row(
                "td",
                {&tally == &balance.skills.front() ? rules.towers[type].name : "", std::string(skill_name(tally.skill)),
                 number_text(tower.built / std::max(1, tally.games), 1), percent_text(tally.share_spent_on(type)),
                 tower.spent > 0 ? number_text(tower.damage_per_coin(), 1) : "–",
                 tower.hit_rate() ? percent_text(*tower.hit_rate()) : "–"});
        }
    }
    return section("Towers", "Upgrades count with their tower.", tagged("table", rows));
}

std::string wave_table(const Balance& balance) {
    std::string rows =
        table_row("th", {"Wave", "Skill", "Games", "Win rate", "Difficulty", "Lives lost", "Spare money"});
    for (std::size_t index = 0; index < balance.wave_count(); ++index) {
        for (const SkillTally& tally : balance.skills) {
            const WaveTally& wave = tally.waves[index];
            if (wave.played == 0) continue;
            rows += table_row(
                "td", {std::to_string(index + 1), std::string(skill_name(tally.skill)), std::to_string(wave.played),
                       rate_text(rate_of(wave.survived, tally.games)), percent_text(*wave.mean(&WaveTally::difficulty)),
                       number_text(*wave.mean(&WaveTally::lives_lost), 1),
                       number_text(*wave.mean(&WaveTally::spare_money), 0)});
        }
    }
    return tagged("section", tagged("details", words("summary", "Every wave, in figures") + tagged("table", rows)));
}

}  // namespace

std::string balance_report(const Balance& balance, std::string_view art_jpeg) {
    const std::string& name = balance.game->level.name;
    const std::string& preset = balance.options.difficulty;
    return std::string(head) + words("title", name + ": balance") + words("h1", name) +
           words("p", counted(balance.runs, "game") + " by bots, from seed " +
                          std::to_string(balance.options.first_seed) + ", over " +
                          counted(static_cast<long long>(balance.wave_count()), "wave") +
                          (preset.empty() ? "" : ", on " + preset) + ".") +
           win_rates(balance) + finding_list(balance) + plots(balance) + heat_map(balance, art_jpeg) +
           tower_table(balance) + wave_table(balance) +
           section("Reading this page",
                   "A bot's win shows that the level can be won. A loss does not show that it cannot. The figures rank "
                   "waves and versions of a level against each other; they do not say how many people will win.",
                   "") +
           "</html>\n";
}

}  // namespace trackwright
