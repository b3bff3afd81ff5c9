#include "runtime/view/flourishes.h"

namespace trackwright {
namespace {

constexpr std::size_t max_flourishes = 160;
/// Kept free for those that the person must not miss.
constexpr std::size_t reserved_flourishes = 30;

bool is_news(EventKind kind) { return kind >= EventKind::leaked; }

}  // namespace

double lifetime_s(EventKind kind) {
    switch (kind) {
        case EventKind::fired: return 0;
        case EventKind::beam:
        case EventKind::hit: return 0.14;
        case EventKind::missed:
        case EventKind::blast: return 0.32;
        case EventKind::pulse:
        case EventKind::rallied: return 0.45;
        case EventKind::popped: return 0.6;
        case EventKind::wave_started:
        case EventKind::wave_cleared: return 2;
        default: return 0.9;
    }
}

void add_flourishes(Flourishes& flourishes, std::span<const Event> events) {
    for (const Event& event : events) {
        const std::size_t room = is_news(event.kind) ? max_flourishes : max_flourishes - reserved_flourishes;
        if (flourishes.size() < room && lifetime_s(event.kind) > 0) flourishes.push_back({event});
    }
}

void age_flourishes(Flourishes& flourishes, double elapsed_s) {
    for (Flourish& flourish : flourishes) flourish.age_s += elapsed_s;
    std::erase_if(flourishes, [](const Flourish& each) { return each.age_s >= lifetime_s(each.event.kind); });
}

}  // namespace trackwright
