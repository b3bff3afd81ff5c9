#include "editor/formats/readers/svg_syntax.h"

#include <utility>

#include "editor/formats/import/drawing.h"
#include "editor/formats/plain_text.h"
#include "runtime/base/input_error.h"
#include "runtime/base/text.h"

namespace trackwright {
namespace {

constexpr double pi = std::numbers::pi;

/// Whether anything is left.
bool skip_separators(std::string_view& text) {
    text.remove_prefix(std::min(text.find_first_not_of(" \t\n\r,"), text.size()));
    return !text.empty();
}

double next_number(std::string_view& text) {
    skip_separators(text);
    if (const std::optional<double> number = take_number(text)) return *number;
    throw InputError("expected a number at " + (text.empty() ? "the end" : in_quotes(text.substr(0, 20))));
}

Affine transform_step(std::string_view name, const std::vector<double>& n) {
    if (name == "matrix" && n.size() == 6) return {{n[0], n[1]}, {n[2], n[3]}, {n[4], n[5]}};
    if (name == "translate" && (n.size() == 1 || n.size() == 2)) return translation({n[0], n.size() == 2 ? n[1] : 0});
    if (name == "scale" && (n.size() == 1 || n.size() == 2)) return scaling({n[0], n.back()});
    if (name == "skewX" && n.size() == 1) return {.y = {std::tan(n[0] * radians_per_degree), 1}};
    if (name == "skewY" && n.size() == 1) return {.x = {1, std::tan(n[0] * radians_per_degree)}};
    if (name == "rotate" && (n.size() == 1 || n.size() == 3)) {
        const Vec2 pivot = n.size() == 3 ? Vec2{n[1], n[2]} : Vec2{};
        return translation(pivot) * rotation(n[0] * radians_per_degree) * translation(-pivot);
    }
    throw InputError("no transform is " + in_quotes(name) + " with " + counted(std::ssize(n), "number"));
}

struct Arc {
    Vec2 radii;
    double degrees;
    bool large;
    bool clockwise;
    Vec2 end;
};

/// Worked out where the ellipse is a unit circle.
void add_arc(std::vector<Node>& nodes, const Arc& arc) {
    if (arc.end == nodes.back().at) return;
    if (arc.radii.x == 0 || arc.radii.y == 0) {
        nodes.push_back({.at = arc.end});
        return;
    }
    Affine ellipse =
        rotation(arc.degrees * radians_per_degree) * scaling({std::abs(arc.radii.x), std::abs(arc.radii.y)});
    const double growth = std::max(1.0, length(inverse(ellipse).of_offset(arc.end - nodes.back().at)) / 2);
    ellipse = ellipse * scaling({growth, growth});
    const Vec2 from = inverse(ellipse).of_point(nodes.back().at);
    const Vec2 to = inverse(ellipse).of_point(arc.end);
    const double rise = std::sqrt(std::max(0.0, 1 - length_squared(to - from) / 4));
    const Vec2 centre =
        mix(from, to, 0.5) + perpendicular(unit(to - from)) * (arc.large == arc.clockwise ? -rise : rise);
    const double short_way = 2 * std::asin(std::min(1.0, distance(from, to) / 2));
    const double turn = (arc.large ? 2 * pi - short_way : short_way) * (arc.clockwise ? 1 : -1);
    const int pieces = static_cast<int>(std::abs(turn) / (pi / 4)) + 1;
    const double handle = 4.0 / 3 * std::tan(turn / pieces / 4);
    Vec2 spoke = from - centre;
    for (int i = 1; i <= pieces; ++i) {
        const Vec2 next = rotation(turn / pieces).of_offset(spoke);
        add_cubic(nodes, ellipse.of_point(centre + spoke + perpendicular(spoke) * handle),
                  ellipse.of_point(centre + next - perpendicular(next) * handle),
                  i == pieces ? arc.end : ellipse.of_point(centre + next));
        spoke = next;
    }
}

class PathReader {
public:
    explicit PathReader(std::string_view data) : rest_(data) {}

    std::vector<std::vector<Node>> read() {
        for (std::size_t steps = 0; skip_separators(rest_); check_node_count(++steps)) {
            if (is_letter(rest_.front())) {
                command_ = rest_.front();
                rest_.remove_prefix(1);
            } else if (lower_case(command_) == 'z') {
                throw InputError("expected a command at " + in_quotes(rest_.substr(0, 20)));
            } else if (lower_case(command_) == 'm') {
                command_ = command_ == 'm' ? 'l' : 'L';
            }
            const char kind = lower_case(command_);
            if (subpaths_.empty() && kind != 'm') throw InputError("a path must start with M");
            if (kind != 'm' && previous_ == 'z') subpaths_.push_back({{.at = pen_}});
            draw(kind);
            pen_ = subpaths_.back().back().at;
            previous_ = kind;
        }
        return std::move(subpaths_);
    }

private:
    Vec2 base() const { return command_ == lower_case(command_) ? pen_ : Vec2{}; }
    Vec2 pair() { return {next_number(rest_), next_number(rest_)}; }
    Vec2 point() { return base() + pair(); }
    Vec2 mirrored_control(std::string_view after) const {
        return is_one_of(previous_, after) ? pen_ * 2 - control_ : pen_;
    }

    /// One digit, which may run into the next.
    bool flag() {
        if (!skip_separators(rest_) || !is_one_of(rest_.front(), "01"))
            throw InputError("an arc's flags must be 0 or 1");
        return std::exchange(rest_, rest_.substr(1)).front() == '1';
    }

    void draw(char kind) {
        if (kind == 'm') subpaths_.emplace_back();
        std::vector<Node>& nodes = subpaths_.back();
        if (kind == 'm' || kind == 'l') {
            nodes.push_back({.at = point()});
        } else if (kind == 'h') {
            nodes.push_back({.at = {base().x + next_number(rest_), pen_.y}});
        } else if (kind == 'v') {
            nodes.push_back({.at = {pen_.x, base().y + next_number(rest_)}});
        } else if (kind == 'c' || kind == 's') {
            const Vec2 leaving = kind == 'c' ? point() : mirrored_control("cs");
            control_ = point();
            add_cubic(nodes, leaving, control_, point());
        } else if (kind == 'q' || kind == 't') {
            control_ = kind == 'q' ? point() : mirrored_control("qt");
            add_quadratic(nodes, control_, point());
        } else if (kind == 'a') {
            add_arc(nodes, {pair(), next_number(rest_), flag(), flag(), point()});
        } else if (kind == 'z') {
            if (nodes.front().at != pen_) nodes.push_back({.at = nodes.front().at});
        } else {
            throw InputError("there is no path command " + in_quotes({&command_, 1}));
        }
    }

    std::string_view rest_;
    std::vector<std::vector<Node>> subpaths_;
    char command_ = ' ';
    char previous_ = ' ';
    Vec2 pen_;
    Vec2 control_;
};

}  // namespace

std::vector<double> number_list(std::string_view text) {
    std::vector<double> numbers;
    while (skip_separators(text)) {
        numbers.push_back(next_number(text));
        check_node_count(numbers.size() / 6);
    }
    return numbers;
}

std::vector<Vec2> point_list(std::string_view text) {
    std::vector<Vec2> points;
    for (; skip_separators(text); check_node_count(points.size()))
        points.push_back({next_number(text), next_number(text)});
    return points;
}

Affine svg_transform(std::string_view text) {
    Affine affine;
    while (skip_separators(text) && text != "none") {
        const std::size_t open = text.find('(');
        const std::size_t close = text.find(')');
        if (close == std::string_view::npos || open > close) throw InputError("not a transform: " + in_quotes(text));
        affine = affine *
                 transform_step(trimmed(text.substr(0, open)), number_list(text.substr(open + 1, close - open - 1)));
        text.remove_prefix(close + 1);
    }
    return affine;
}

std::vector<std::vector<Node>> svg_subpaths(std::string_view data) { return PathReader(data).read(); }

}  // namespace trackwright
