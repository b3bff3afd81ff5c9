// Point lists to paste into a game's source.
#include <fmt/format.h>

#include <set>

#include "editor/formats/export/game_map.h"
#include "editor/formats/plain_text.h"
#include "editor/formats/writers/writers.h"

namespace trackwright {
namespace {

constexpr std::size_t line_width = 100;

enum class Casing { snake, upper_snake, camel, pascal };

struct Language {
    Casing casing;
    std::string_view opening;  ///< With {name}, and {type} for the type of the numbers.
    std::string_view point;
    std::string_view closing;
    std::string_view real_suffix;
};

/// Only ASCII letters and digits reach the source, and the word "route" keeps a name clear of every keyword.
std::vector<std::string> name_words(std::string_view name) {
    std::vector<std::string> words(1);
    for (const char letter : name.substr(0, 60)) {
        if (is_letter(letter) || is_digit(letter)) {
            words.back() += lower_case(letter);
        } else if (!words.back().empty()) {
            words.emplace_back();
        }
    }
    if (words.back().empty()) words.pop_back();
    if (words.empty() || words.front() != "route") words.insert(words.begin(), "route");
    return words;
}

std::string identifier(std::string_view name, Casing casing) {
    const bool has_bars = casing == Casing::snake || casing == Casing::upper_snake;
    std::string text;
    for (std::string word : name_words(name)) {
        const bool capital = casing == Casing::pascal || (casing == Casing::camel && !text.empty());
        const std::size_t capitals = casing == Casing::upper_snake ? word.size() : capital ? 1 : 0;
        for (std::size_t i = 0; i < capitals; ++i) word[i] = is_letter(word[i]) ? word[i] - 'a' + 'A' : word[i];
        text += (has_bars && !text.empty() ? "_" : "") + word;
    }
    return text;
}

std::string wrapped_points(const GameMap& map, const GameRoute& route, const Language& language) {
    const auto literal = [&](double number) {
        const std::string text = map.text(number);
        return text + std::string(is_one_of('.', text) ? language.real_suffix : "");
    };
    std::string text;
    std::size_t column = line_width;
    for (const Node& node : route.points) {
        const std::string point = fmt::format(fmt::runtime(language.point), literal(node.at.x), literal(node.at.y));
        if (column + point.size() + 2 > line_width) {
            text += "\n   ";
            column = 3;
        }
        text += " " + point + ",";
        column += point.size() + 2;
    }
    return text;
}

Exported write_source(const ExportJob& job, const Language& language) {
    const GameMap map = game_map(job.level, job.settings);
    std::set<std::string> taken;
    std::string text;
    for (const GameRoute& route : map.routes) {
        const std::string wanted = identifier(route.name, language.casing);
        std::string name = wanted;
        for (int copy = 2; !taken.insert(name).second; ++copy) name = fmt::format("{}_{}", wanted, copy);
        if (!text.empty()) text += '\n';
        text += fmt::format(fmt::runtime(language.opening), fmt::arg("name", name),
                            fmt::arg("type", map.decimals == 0 ? "int" : "float"));
        text += fmt::format("{}\n{}\n", wrapped_points(map, route, language), language.closing);
    }
    return {text};
}

}  // namespace

Exported write_python(const ExportJob& job) {
    return write_source(job, {Casing::upper_snake, "{name} = [", "({}, {})", "]"});
}

Exported write_javascript(const ExportJob& job) {
    return write_source(job, {Casing::camel, "const {name} = [", "{{x: {}, y: {}}}", "];"});
}

Exported write_csharp(const ExportJob& job) {
    return write_source(job, {Casing::pascal, "Vector2[] {name} = {{", "new Vector2({}, {})", "};", "f"});
}

Exported write_java(const ExportJob& job) {
    return write_source(job, {Casing::camel, "final {type}[][] {name} = {{", "{{{}, {}}}", "};", "f"});
}

Exported write_cpp(const ExportJob& job) {
    return write_source(job, {Casing::snake, "constexpr {type} {name}[][2] = {{", "{{{}, {}}}", "};", "f"});
}

Exported write_lua(const ExportJob& job) {
    return write_source(job, {Casing::snake, "local {name} = {{", "{{x = {}, y = {}}}", "}"});
}

}  // namespace trackwright
