#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "editor/ui/waves/wave_views.h"
#include "runtime/base/text.h"

namespace trackwright {
namespace {

constexpr ImU32 health_ink = colour::series[0];
constexpr ImU32 income_ink = colour::series[1];
constexpr ImU32 shield_ink = colour::series[2];

struct Plot {
    Vec2 corner;  ///< Bottom left.
    Vec2 size;
    std::size_t count;
    bool logarithmic;

    double x(double wave) const { return corner.x + size.x * wave / static_cast<double>(count); }
    double y(double value, double most) const {
        return corner.y - size.y * (logarithmic ? std::log1p(value) / std::log1p(most) : value / most);
    }
    double value_at(double share, double most) const {
        return logarithmic ? std::expm1(share * std::log1p(most)) : share * most;
    }
};

void draw_legend(WavesState& state, bool shields) {
    ImGui::AlignTextToFramePadding();
    label("Health", health_ink, Font::small);
    tooltip("Of every enemy in the wave, with its children, modifiers and growth.");
    if (shields) {
        ImGui::SameLine();
        label("+ shields", shield_ink, Font::small);
        tooltip("The damage that shields soak up, from hits of the median tower.");
    }
    ImGui::SameLine();
    label("Income", income_ink, Font::small);
    tooltip("Rewards and the wave bonus, on the right-hand scale.");
    same_line_right(ImGui::GetFrameHeight());
    if (icon_button(icon::chart, "Logarithmic scale", state.logarithmic)) state.logarithmic = !state.logarithmic;
}

void draw_axes(ImDrawList& list, const Plot& plot, double most_hp, double most_income) {
    for (const double share : {0.0, 0.5, 1.0}) {
        const Vec2 left = plot.corner - Vec2{0, std::round(plot.size.y * share)};
        const Vec2 right = left + Vec2{plot.size.x, 0};
        list.AddLine(im(left), im(right), colour::line);
        draw_text(list, left - Vec2{dp(4), 0}, short_number(plot.value_at(share, most_hp)), health_ink, Font::small,
                  {1, 0.5});
        draw_text(list, right + Vec2{dp(4), 0}, short_number(plot.value_at(share, most_income)), income_ink,
                  Font::small, {0, 0.5});
    }
    for (const std::size_t wave : {std::size_t{0}, (plot.count - 1) / 2, plot.count - 1}) {
        draw_text(list, {plot.x(static_cast<double>(wave) + 0.5), plot.corner.y + dp(2)}, std::to_string(wave + 1),
                  colour::faint, Font::small, {0.5, 0});
    }
}

std::string described(const WaveTotals& wave, std::size_t index) {
    return fmt::format("Wave {}\n{:.9g} enemies over {} s\n{:.9g} health{}\n{:.9g} income", index + 1, wave.enemies,
                       number_text(wave.duration_s, 1), tidy(wave.hp),
                       wave.shield_hp > 0 ? fmt::format(", and {:.9g} in shields", tidy(wave.shield_hp)) : "",
                       wave.income);
}

}  // namespace

std::string short_number(double value) {
    if (value >= 1e12) return fmt::format("{:.0e}", value);
    std::size_t thousands = 0;
    for (; value >= 999.5; value /= 1000) ++thousands;
    return number_text(value, value < 10 ? 1 : 0) + std::array{"", "k", "M", "G", "T"}[thousands];
}

const std::vector<WaveTotals>& WavesState::totals_of(const Document& document) {
    return totals.get(document.revision(), [&] {
        const Level& level = document.level();
        const int written = static_cast<int>(level.waves.size());
        const bool grows_on = level.rules.schedule.endless || wave_count(level) <= written;
        const int generated = level.rules.growth.groups.empty() ? 0 : grows_on ? 20 : wave_count(level) - written;
        return wave_totals(level, written + std::min(generated, 1000));
    });
}

std::optional<std::size_t> draw_wave_graph(const Editor& editor, WavesState& state, std::size_t count) {
    const std::span totals = std::span(state.totals_of(editor.document)).first(count);
    if (totals.empty()) return std::nullopt;
    draw_legend(state, std::ranges::any_of(totals, [](const WaveTotals& wave) { return wave.shield_hp > 0; }));
    const Vec2 corner = vec(ImGui::GetCursorScreenPos());
    const Vec2 size{std::max(dp(100), ImGui::GetContentRegionAvail().x),
                    std::max(dp(50), ImGui::GetContentRegionAvail().y)};
    const bool clicked = ImGui::InvisibleButton("graph", im(size));
    const Plot plot{corner + Vec2{dp(36), size.y - dp(17)}, size - Vec2{dp(70), dp(25)}, totals.size(),
                    state.logarithmic};

    double most_hp = 1;
    double most_income = 1;
    for (const WaveTotals& wave : totals) {
        most_hp = std::max(most_hp, wave.hp + wave.shield_hp);
        most_income = std::max(most_income, wave.income);
    }
    ImDrawList& list = *ImGui::GetWindowDrawList();
    draw_axes(list, plot, most_hp, most_income);

    const double pointed =
        (ImGui::GetIO().MousePos.x - plot.corner.x) / plot.size.x * static_cast<double>(totals.size());
    const bool over = ImGui::IsItemHovered() && pointed >= 0 && pointed < static_cast<double>(totals.size());
    const std::size_t hovered = over ? static_cast<std::size_t>(pointed) : totals.size();
    std::vector<ImVec2> income;
    for (std::size_t i = 0; i < totals.size(); ++i) {
        const auto wave = static_cast<double>(i);
        const double left = plot.x(wave + 0.12);
        const double right = std::max(left + 1, plot.x(wave + 0.88));
        const bool lit = i == hovered || state.selected.contains({i, 0});
        const double opacity = lit ? 1 : i < editor.level().waves.size() ? 0.65 : 0.35;
        const double health_y = plot.y(totals[i].hp, most_hp);
        list.AddRectFilled(im({left, health_y}), im({right, plot.corner.y}), colour::with_opacity(health_ink, opacity));
        list.AddRectFilled(im({left, plot.y(totals[i].hp + totals[i].shield_hp, most_hp)}), im({right, health_y}),
                           colour::with_opacity(shield_ink, opacity));
        income.push_back(im({plot.x(wave + 0.5), plot.y(totals[i].income, most_income)}));
    }
    list.AddPolyline(income.data(), static_cast<int>(income.size()), income_ink, 0, dp(2));
    if (!over) return std::nullopt;
    ImGui::SetTooltip("%s", described(totals[hovered], hovered).c_str());
    return clicked ? std::optional(hovered) : std::nullopt;
}

}  // namespace trackwright
