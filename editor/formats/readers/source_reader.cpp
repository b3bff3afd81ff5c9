// Waypoints pasted from a game's source. Nothing is evaluated: a coordinate that is not a plain number is refused.
#include <algorithm>
#include <map>
#include <span>

#include "editor/formats/plain_text.h"
#include "editor/formats/readers/readers.h"
#include "editor/formats/readers/source_tree.h"
#include "runtime/base/input_error.h"

namespace trackwright {
namespace {

using enum SourceToken::Kind;
using Tokens = std::span<const SourceToken>;

struct Point {
    double x = 0, y = 0, z = 0;
};

/// `x: 3` and `int x = 3` are both the value 3, labelled "x".
struct Labelled {
    std::string_view label;
    Tokens value;
};

Labelled labelled(Tokens item) {
    const auto sign = std::ranges::find_if(
        item, [](const SourceToken& token) { return token.kind == mark && (token.text == "=" || token.text == ":"); });
    if (sign == item.end()) return {{}, item};
    const auto name = std::find_if(std::reverse_iterator(sign), item.rend(),
                                   [](const SourceToken& token) { return token.kind == word; });
    return {name == item.rend() ? std::string_view{} : name->text, {sign + 1, item.end()}};
}

std::optional<double> plain_number(Tokens value) {
    const bool is_signed = value.size() == 2 && value[0].kind == mark && is_one_of(value[0].text[0], "+-");
    if (value.size() != (is_signed ? 2 : 1) || value.back().kind != number) return std::nullopt;
    return value[0].text == "-" ? -value.back().number : value.back().number;
}

/// The brackets that end `item`, and through calls such as `add(new Vector2(1, 2))` the innermost.
const SourceToken* innermost_group(const SourceItem& item) {
    if (item.back().kind != group) return nullptr;
    const SourceToken& outer = item.back();
    const SourceToken* inner = outer.text == "(" && outer.items.size() == 1 ? innermost_group(outer.items[0]) : nullptr;
    return inner != nullptr ? inner : &outer;
}

std::optional<Point> point_in(const SourceItem& item) {
    const SourceToken* brackets = innermost_group(item);
    const bool has_arithmetic = std::ranges::any_of(item, [](const SourceToken& token) {
        return token.kind == mark && token.text.size() == 1 && is_one_of(token.text[0], "+-*/");
    });
    if (brackets == nullptr || has_arithmetic) return std::nullopt;
    std::vector<std::optional<double>> values;
    std::map<std::string, std::optional<double>> named;
    for (const SourceItem& part : brackets->items) {
        const auto [label, value] = labelled(part);
        if (values.size() + named.size() > 16) return std::nullopt;
        (label.empty() ? values.emplace_back() : named[folded(label)]) = plain_number(value);
    }
    if (named["x"] && named["y"]) return Point{*named["x"], *named["y"], named["z"].value_or(0)};
    if (values.size() < 2 || values.size() > 3 || std::ranges::count(values, std::optional<double>{}) > 0)
        return std::nullopt;
    return Point{*values[0], *values[1], values.size() == 3 ? *values[2] : 0};
}

/// Of a statement: what it acts on, as `path` in both `this.path = start(1, 2)` and `this.path.lineTo(3, 4)`.
std::string_view subject_of(const SourceItem& item) {
    for (const SourceToken& token : item) {
        if (token.kind == group) break;
        const std::initializer_list<std::string_view> noise{"this", "self", "let", "var", "const", "local", "new"};
        if (token.kind == word && std::ranges::count(noise, token.text) == 0) return token.text;
    }
    return {};
}

class ListFinder {
public:
    explicit ListFinder(std::string_view text) : text_(text) {}

    void search(const SourceToken& brackets, std::string_view name) {
        if (brackets.has_statements) {
            search_statements(brackets);
        } else if (add_numbers(brackets, name) || add_points(list_items(brackets), name, brackets.text == "(")) {
            return;
        }
        for (const SourceItem& item : brackets.items) {
            const std::string_view label = labelled(item).label;
            for (const SourceToken& token : item) {
                if (token.kind == group) search(token, label.empty() ? name : label);
            }
        }
    }

    /// A call for each point counts only when there is no list of points, and bare numbers only when there is neither.
    Drawing finish() {
        if (!drawing_.routes.empty()) calls_.clear();
        for (const Items& run : calls_) add_points(run, subject_of(*run.front()), false);
        if (!drawing_.routes.empty() || numbers_.empty()) return std::move(drawing_);
        std::vector<Vec2> points;
        const std::vector<double>& first = numbers_[0].values;
        if (numbers_.size() == 2 && first.size() == numbers_[1].values.size() &&
            are_x_and_y(0, 1) != are_x_and_y(1, 0)) {
            const std::size_t x = are_x_and_y(0, 1) ? 0 : 1;
            for (std::size_t i = 0; i < first.size(); ++i)
                points.push_back({numbers_[x].values[i], numbers_[1 - x].values[i]});
        } else if (numbers_.size() == 1 && first.size() % 2 == 0) {
            for (std::size_t i = 0; i < first.size(); i += 2) points.push_back({first[i], first[i + 1]});
        } else {
            throw InputError(
                "expected pairs of numbers, one list of x and y in turn, or two of one length named for x and y");
        }
        drawing_.add_line(numbers_.size() == 1 ? numbers_[0].name : "", points);
        return std::move(drawing_);
    }

private:
    using Items = std::vector<const SourceItem*>;
    struct Numbers {
        std::string name;
        std::vector<double> values;
    };

    /// A record's named fields, such as `start: [1, 2]`, are not a list.
    static Items list_items(const SourceToken& brackets) {
        Items items;
        for (const SourceItem& item : brackets.items) {
            if (labelled(item).label.empty()) items.push_back(&item);
        }
        return items;
    }

    bool are_x_and_y(std::size_t x, std::size_t y) const {
        const std::string name = folded(numbers_[x].name);
        const std::string other = folded(numbers_[y].name);
        const auto [here, there] = std::ranges::mismatch(name, other);
        return here != name.end() && there != other.end() && *here == 'x' && *there == 'y';
    }

    bool add_numbers(const SourceToken& brackets, std::string_view name) {
        Numbers numbers{std::string(name)};
        for (const SourceItem& item : brackets.items) {
            const std::optional<double> value = plain_number(item);
            if (!value) return false;
            numbers.values.push_back(*value);
        }
        if (numbers.values.size() >= (name.empty() || brackets.text == "(" ? 4 : 3))
            numbers_.push_back(std::move(numbers));
        return true;
    }

    void search_statements(const SourceToken& block) {
        std::map<std::string_view, std::size_t> runs;
        for (const SourceItem& item : block.items) {
            const SourceToken* brackets = innermost_group(item);
            if (brackets == nullptr || brackets->items.size() < 2 || brackets->has_statements) continue;
            if (item.back().text != "(" && brackets->items.size() > 2) continue;  // A list of its own.
            const auto [run, is_new] = runs.try_emplace(subject_of(item), calls_.size());
            if (is_new) calls_.emplace_back();
            calls_[run->second].push_back(&item);
        }
    }

    /// Round brackets that hold more than points are some call's arguments, as in `line(screen, (1, 2), (3, 4))`.
    bool add_points(const Items& items, std::string_view name, bool in_round_brackets) {
        std::vector<Point> points;
        const SourceItem* odd = nullptr;
        bool all_bracketed = true;
        for (const SourceItem* item : items) {
            all_bracketed &= item->back().kind == group;
            if (const std::optional<Point> point = point_in(*item)) {
                points.push_back(*point);
            } else if (odd == nullptr) {
                odd = item;
            }
        }
        if (in_round_brackets && !all_bracketed) return false;
        if (points.size() < (odd != nullptr && all_bracketed && !holds_list(*odd) ? 1 : 2)) return false;
        if (odd != nullptr)
            throw InputError(place_of(*odd), "this point is not a pair of plain numbers; work it out first");
        drawing_.add_line(std::string(name), flattened(points, *items[0]));
        return true;
    }

    static bool holds_list(const SourceItem& item) {
        return std::ranges::any_of(item.back().items,
                                   [](const SourceItem& part) { return point_in(part).has_value(); });
    }

    /// Points in space lie either on a wall or, as in a game seen from above, on the floor.
    std::vector<Vec2> flattened(const std::vector<Point>& points, const SourceItem& first) const {
        const auto varies = [&](double Point::* axis) {
            return std::ranges::any_of(points, [&](const Point& point) { return point.*axis != points[0].*axis; });
        };
        const bool on_floor = varies(&Point::z);
        if (on_floor && varies(&Point::y))
            throw InputError(place_of(first), "these points have three numbers that all vary; keep x and y only");
        std::vector<Vec2> flat;
        flat.reserve(points.size());
        for (const Point& point : points) flat.push_back({point.x, on_floor ? point.z : point.y});
        return flat;
    }

    std::string place_of(const SourceItem& item) const {
        return line_place(text_, static_cast<std::size_t>(item.front().text.data() - text_.data()));
    }

    std::string_view text_;
    Drawing drawing_;
    std::vector<Items> calls_;
    std::vector<Numbers> numbers_;
};

}  // namespace

Drawing read_source_lists(std::string_view text) {
    const SourceToken source = parse_source(text);
    ListFinder finder(text);
    finder.search(source, "");
    return finder.finish();
}

}  // namespace trackwright
