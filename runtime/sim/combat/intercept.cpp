#include "runtime/sim/combat/intercept.h"

#include <numbers>

namespace trackwright {

std::optional<double> intercept_time(Vec2 offset, Vec2 velocity, double speed) {
    const double a = length_squared(velocity) - speed * speed;
    const double half_b = dot(offset, velocity);
    const double c = length_squared(offset);
    if (c == 0) return 0.0;
    const double discriminant = half_b * half_b - a * c;
    if (discriminant < 0) return std::nullopt;
    // The roots are c / (-half_b ± √discriminant), and c > 0, so the larger divisor gives the smallest positive one.
    // In this form equal speeds (a = 0) give the linear equation's root, and nearly equal ones lose no digits.
    const double divisor = std::sqrt(discriminant) - half_b;
    return divisor > 0 ? std::optional(c / divisor) : std::nullopt;
}

Vec2 direction_at(double degrees) {
    const double radians = (degrees - 360 * std::round(degrees / 360)) * (std::numbers::pi / 180);
    // The power series of an eighth of the angle, doubled three times.
    const double x = radians / 8;
    const double square = x * x;
    Vec2 direction{1 - square / 2 * (1 - square / 12 * (1 - square / 30 * (1 - square / 56))),
                   x * (1 - square / 6 * (1 - square / 20 * (1 - square / 42 * (1 - square / 72))))};
    for (int i = 0; i < 3; ++i) direction = rotated(direction, direction);
    return unit(direction);
}

}  // namespace trackwright
