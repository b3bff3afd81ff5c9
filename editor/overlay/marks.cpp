#include "editor/overlay/marks.h"

#include <array>

namespace trackwright {
namespace {

Box square(Vec2 centre, double half) { return Box{centre, {}}.grown(half); }

/// Calls `mark` with a place and a direction on screen, every `spacing` screen pixels along the part in view.
template <class Mark>
void along(const Marks& marks, std::span<const Vec2> points, double spacing, const Mark& mark) {
    constexpr int most_marks = 400;
    int count = 0;
    double next = spacing / 2;
    for (std::size_t i = 1; i < points.size() && count < most_marks; ++i) {
        const double span = distance(points[i - 1], points[i]) * marks.view.zoom;
        for (; next < span; next += spacing) {
            const Vec2 at = mix(points[i - 1], points[i], next / span);
            if (!marks.shows(at)) continue;
            mark(marks.view.to_screen(at), unit(points[i] - points[i - 1]) * marks.view.density);
            ++count;
        }
        next -= span;
    }
}

void draw_node(const Marks& marks, const Node& node, double radius, Colour ink) {
    const Vec2 at = marks.view.to_screen(node.at);
    for (const auto& [size, fill] : {std::pair(radius + 1.5, colour::backdrop), std::pair(radius, ink)}) {
        const double half = size * marks.view.density;
        node.kind == NodeKind::corner ? marks.list.rectangle(square(at, half * 0.9), 0, fill)
                                      : marks.list.disc(at, half, fill);
    }
}

}  // namespace

bool Marks::shows(Vec2 at) const {
    return Box{view.corner, view.size}.grown(20 * view.density).holds(view.to_screen(at));
}

void Marks::line(std::span<const Vec2> points, double thickness, Colour ink) const {
    // Points closer than this on screen add nothing but work, and spikes at the joints.
    const double least_step = 2.5 * view.density;
    std::vector<Vec2> run;
    run.reserve(points.size());
    for (const Vec2& point : points) {
        const Vec2 at = view.to_screen(point);
        if (run.empty() || length_squared(at - run.back()) >= least_step * least_step) {
            // A joint that doubles back would pinch the whole line on each side of it.
            if (run.size() > 1 && dot(at - run.back(), run.back() - run[run.size() - 2]) < 0) {
                list.line(run, thickness * view.density, ink);
                run = {run.back()};
            }
            run.push_back(at);
        } else if (&point == &points.back() && run.size() > 1) {
            run.back() = at;
        }
    }
    if (run.size() > 1) list.line(run, thickness * view.density, ink);
}

void Marks::cased_line(std::span<const Vec2> points, Colour ink, double thickness) const {
    line(points, thickness + 2.5, casing);
    line(points, thickness, ink);
}

void Marks::arrows(std::span<const Vec2> points, Colour ink) const {
    along(*this, points, 120 * view.density, [&](Vec2 at, Vec2 way) {
        const Vec2 side = perpendicular(way);
        list.polygon(std::array{at + way * 8.5, at - way * 5.3 + side * 7.2, at - way * 5.3 - side * 7.2}, casing);
        list.polygon(std::array{at + way * 6, at - way * 4 + side * 5, at - way * 4 - side * 5}, ink);
    });
}

void Marks::hatching(std::span<const Vec2> points, Colour ink) const {
    along(*this, points, 9 * view.density, [&](Vec2 at, Vec2 way) {
        const Vec2 side = perpendicular(way);
        list.line(at - side * 8, at + side * 8, 4 * view.density, casing);
        list.line(at - side * 7, at + side * 7, 2 * view.density, ink);
    });
}

void Marks::cased_ring(Vec2 at, double radius_px, Colour ink) const {
    list.ring(view.to_screen(at), radius_px * view.zoom, 4 * view.density, casing);
    list.ring(view.to_screen(at), radius_px * view.zoom, 2 * view.density, ink);
}

void Marks::pin(Vec2 at, Colour ink, std::string_view text) const {
    const Vec2 centre = view.to_screen(at);
    list.disc(centre, 12 * view.density, colour::backdrop);
    list.disc(centre, 10 * view.density, ink);
    if (!text.empty()) list.text(centre, text, {13 * view.density, colour::backdrop, Align::centre, true});
}

void Marks::spawn(Vec2 at) const {
    pin(at, colour::good, "");
    const auto corner = [&](double x, double y) { return view.to_screen(at) + Vec2{x, y} * view.density; };
    list.polygon(std::array{corner(-3.5, -5.5), corner(6, 0), corner(-3.5, 5.5)}, colour::backdrop);
}

void Marks::exit(Vec2 at) const {
    pin(at, colour::error, "");
    list.rectangle(square(view.to_screen(at), 4.5 * view.density), view.density, colour::backdrop);
}

void Marks::halo(Vec2 at) const {
    list.disc(view.to_screen(at), 17 * view.density, colour::with_opacity(colour::white, 0.4));
}

void Marks::nodes(std::span<const Route> routes, const std::set<NodeRef>& selected) const {
    constexpr std::size_t most_drawn_finely = 400;
    std::vector<const Node*> plain;
    std::vector<const Node*> chosen;
    for (std::size_t route = 0; route < routes.size(); ++route) {
        for (std::size_t i = 0; i < routes[route].nodes.size(); ++i) {
            const Node& node = routes[route].nodes[i];
            if (shows(node.at)) (selected.contains({route, i}) ? chosen : plain).push_back(&node);
        }
    }
    const auto draw_all = [&](const std::vector<const Node*>& shown, double radius, Colour ink) {
        if (shown.size() <= most_drawn_finely) {
            for (const Node* node : shown) draw_node(*this, *node, radius, ink);
            return;
        }
        std::vector<Vec2> centres;
        centres.reserve(shown.size());
        for (const Node* node : shown) centres.push_back(view.to_screen(node->at));
        list.dots(centres, radius * view.density, colour::backdrop);
        list.dots(centres, (radius - 1.2) * view.density, ink);
    };
    draw_all(plain, 4, colour::white);
    draw_all(chosen, 5.5, colour::warning);
}

void Marks::handle(Vec2 node, Vec2 tip) const {
    cased_line(std::array{node, tip}, colour::warning, 1.2);
    list.disc(view.to_screen(tip), 5.5 * view.density, colour::backdrop);
    list.ring(view.to_screen(tip), 3.5 * view.density, 1.8 * view.density, colour::warning);
}

void Marks::insertion(Vec2 at) const {
    const Vec2 centre = view.to_screen(at);
    list.disc(centre, 8 * view.density, colour::backdrop);
    for (const Vec2 arm : {Vec2{4.5, 0}, Vec2{0, 4.5}}) {
        list.line(centre - arm * view.density, centre + arm * view.density, 1.8 * view.density, colour::white);
    }
}

void Marks::marquee(Vec2 low, Vec2 high) const {
    const Box box{view.to_screen(low), (high - low) * view.zoom};
    list.rectangle(box, 0, colour::with_opacity(colour::white, 0.14));
    list.frame(box, 0, 3 * view.density, casing);
    list.frame(box, 0, view.density, colour::white);
}

}  // namespace trackwright
