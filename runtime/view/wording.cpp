#include "runtime/view/wording.h"

#include "runtime/base/text.h"

namespace trackwright {
namespace {

double byte_width_em(char byte) {
    const auto code = static_cast<unsigned char>(byte);
    if (code >= 0xe0) return 1;
    if (code >= 0xc0) return 0.62;
    if (code >= 0x80) return 0;  // The rest of a character.
    if (std::string_view(" .,:;'!|iljI").find(byte) != std::string_view::npos) return 0.29;
    if (std::string_view("ftr()/-").find(byte) != std::string_view::npos) return 0.4;
    if (std::string_view("mwMW%@").find(byte) != std::string_view::npos) return 0.9;
    return byte >= 'a' ? 0.59 : 0.67;
}

std::size_t bytes_that_fit(std::string_view text, double size, double width) {
    std::size_t count = 0;
    for (; count < text.size(); ++count) {
        const double step = byte_width_em(text[count]) * size;
        if (step > 0 && step > width + 1e-6) break;
        width -= step;
    }
    return count;
}

std::string signed_text(double value) { return (value > 0 ? "+" : "") + number_text(value, 1); }

void append(std::vector<std::string>& parts, const std::vector<std::string>& more) {
    parts.insert(parts.end(), more.begin(), more.end());
}

}  // namespace

double text_width(std::string_view text, double size) {
    double em = 0;
    for (const char byte : text) em += byte_width_em(byte);
    return em * size;
}

std::string fitted(std::string_view text, double size, double width) {
    const bool fits = bytes_that_fit(text, size, width) == text.size();
    std::string line(fits ? text : text.substr(0, bytes_that_fit(text, size, width - text_width("...", size))));
    std::replace_if(line.begin(), line.end(), [](unsigned char byte) { return byte < ' '; }, ' ');
    return fits ? line : line + "...";
}

std::vector<std::string> wrapped(std::string_view text, double size, double width, std::size_t max_lines) {
    std::vector<std::string> lines;
    while (!text.empty() && lines.size() < max_lines) {
        std::size_t end = bytes_that_fit(text, size, width);
        if (end == text.size() || lines.size() + 1 == max_lines) {
            end = text.size();
        } else if (const std::size_t space = text.rfind(' ', end); space != std::string_view::npos) {
            end = space;
        }
        lines.push_back(fitted(text.substr(0, end), size, width));
        text.remove_prefix(end);
        if (text.starts_with(' ')) text.remove_prefix(1);
    }
    return lines;
}

std::string titled(std::string_view name) {
    std::string title(name);
    std::replace(title.begin(), title.end(), '_', ' ');
    if (!title.empty() && title[0] >= 'a' && title[0] <= 'z') title[0] -= 'a' - 'A';
    return title;
}

std::string amount_text(double amount) {
    if (amount < 0) return "-" + amount_text(-amount);
    if (amount >= 1e15) return "999T+";
    if (amount >= 1e12) return number_text(amount / 1e12, 1) + "T";
    if (amount >= 1e9) return number_text(amount / 1e9, 1) + "B";
    if (amount >= 1e6) return number_text(amount / 1e6, amount < 1e7 ? 2 : 1) + "M";
    if (amount < 100) return number_text(amount, 1);
    std::string digits = number_text(amount, 0);
    return digits.size() > 3 ? digits.insert(digits.size() - 3, ",") : digits;
}

std::string clock_text(double seconds) {
    const auto whole = static_cast<long long>(seconds);
    return std::to_string(whole / 60) + (whole % 60 < 10 ? ":0" : ":") + std::to_string(whole % 60);
}

std::string joined(const std::vector<std::string>& parts) {
    std::string text;
    for (const std::string& part : parts) text += (text.empty() ? "" : ", ") + part;
    return text;
}

std::vector<std::string> enemy_traits(const EnemyType& type, const std::vector<std::string>& modifiers) {
    std::vector<std::string> traits = modifiers;
    if (type.flies) traits.emplace_back("flies");
    if (!type.immune_to.empty()) traits.push_back("immune to " + joined(type.immune_to));
    if (type.avoids_defences) traits.emplace_back("avoids defences");
    if (type.rally_radius > 0) traits.emplace_back("breaks charms");
    for (const Resistance& resistance : type.resistances) {
        traits.push_back("resists " + resistance.effect + " " + number_text(resistance.chance * 100, 0) + "%");
    }
    if (!type.children.empty()) traits.push_back(std::to_string(type.children.size()) + " inside");
    return traits;
}

std::vector<std::string> tower_traits(const Rules& rules, const TowerType& type, const TowerStats& stats) {
    std::vector<std::string> traits;
    if (stats.delivery != Delivery::none) {
        const std::uint8_t ignores = stats.payload.ignores;
        traits.emplace_back((ignores & trait::flying) != 0    ? "ground only"
                            : (ignores & trait::walking) != 0 ? "air only"
                                                              : "ground and air");
        if ((ignores & trait::camouflaged) == 0) traits.emplace_back("detects");
        append(traits, flagged_names(rules.damage_types, stats.payload.damage_type));
        append(traits, flagged_names(rules.effects, stats.payload.effects));
    }
    if (stats.shots > 1) traits.push_back(counted(stats.shots, stats.delivery == Delivery::bees ? "bee" : "shot"));
    if (stats.pierce > 1 && stats.delivery != Delivery::pulse) traits.push_back("pierce " + amount_text(stats.pierce));
    if (stats.payload.splash_radius > 0) traits.push_back("splash " + amount_text(stats.payload.splash_radius));
    if (stats.income > 0) traits.push_back("earns " + amount_text(stats.income) + " a wave");
    if (type.on_road) traits.emplace_back("goes on the road");
    if (type.walk_speed > 0) traits.emplace_back("walks");
    return traits;
}

std::vector<std::string> upgrade_gains(const Upgrade& upgrade) {
    std::vector<std::string> gains;
    const auto factor = [&](double value, const char* what) {
        if (value != 1) gains.push_back(signed_text(std::round((value - 1) * 100)) + "% " + what);
    };
    const auto extra = [&](double value, const char* what) {
        if (value != 0) gains.push_back(signed_text(value) + " " + what);
    };
    if (upgrade.detects) gains.emplace_back("detects");
    if (upgrade.hits_air) gains.emplace_back("hits air");
    if (!upgrade.damage_type.empty()) gains.push_back(upgrade.damage_type);
    append(gains, upgrade.effects);
    factor(upgrade.damage_factor, "damage");
    extra(upgrade.extra_damage, "damage");
    extra(upgrade.extra_pierce, "pierce");
    extra(upgrade.extra_shots, "at once");
    extra(upgrade.extra_splash, "splash");
    extra(upgrade.extra_income, "income");
    factor(upgrade.rate_factor, "rate");
    factor(upgrade.range_factor, "range");
    factor(upgrade.shot_speed_factor, "shot speed");
    factor(upgrade.duration_factor, "duration");
    return gains;
}

}  // namespace trackwright
