#pragma once

#include <algorithm>
#include <cmath>

namespace trackwright {

/// A point or an offset. Origin top left, y down; the first pixel's centre is (0.5, 0.5).
struct Vec2 {
    double x = 0;
    double y = 0;
    bool operator==(const Vec2&) const = default;
};

constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
constexpr Vec2 operator-(Vec2 a) { return {-a.x, -a.y}; }
constexpr Vec2 operator*(Vec2 a, double factor) { return {a.x * factor, a.y * factor}; }
constexpr Vec2 operator/(Vec2 a, double divisor) { return {a.x / divisor, a.y / divisor}; }
constexpr Vec2& operator+=(Vec2& a, Vec2 b) { return a = a + b; }
constexpr Vec2& operator-=(Vec2& a, Vec2 b) { return a = a - b; }

constexpr double dot(Vec2 a, Vec2 b) { return a.x * b.x + a.y * b.y; }
constexpr double cross(Vec2 a, Vec2 b) { return a.x * b.y - a.y * b.x; }
/// A quarter turn, clockwise on screen.
constexpr Vec2 perpendicular(Vec2 a) { return {-a.y, a.x}; }
constexpr Vec2 mix(Vec2 a, Vec2 b, double share) { return a + (b - a) * share; }
/// Unlike std::lerp, the same bits from every standard library.
constexpr double mix(double a, double b, double share) { return a + (b - a) * share; }

constexpr double length_squared(Vec2 a) { return dot(a, a); }
inline double length(Vec2 a) { return std::sqrt(dot(a, a)); }
inline double distance(Vec2 a, Vec2 b) { return length(a - b); }

/// Of length 1, or zero for a zero vector.
inline Vec2 unit(Vec2 a) {
    const double size = length(a);
    return size > 0 ? a / size : Vec2{};
}

/// How far from `start` (0) to `end` (1) the point of that segment nearest to `point` lies.
constexpr double nearest_share(Vec2 point, Vec2 start, Vec2 end) {
    const double span = length_squared(end - start);
    return span > 0 ? std::clamp(dot(point - start, end - start) / span, 0.0, 1.0) : 0.0;
}

inline double distance_to_segment(Vec2 point, Vec2 start, Vec2 end) {
    return distance(point, mix(start, end, nearest_share(point, start, end)));
}

/// To a hundredth, which keeps stored coordinates short.
inline double tidy(double value) { return std::round(value * 100) / 100 + 0.0; }
inline Vec2 tidy(Vec2 a) { return {tidy(a.x), tidy(a.y)}; }

}  // namespace trackwright
