#include "runtime/bots/lane.h"

namespace trackwright {

Lane::Lane(const Game& game, const Track& track, double until) : length_(track.length) {
    constexpr double wanted_step = 12;
    constexpr double max_blocks = 16;
    constexpr Vec2 out_of_reach{-1e9, -1e9};
    blocks_.resize(static_cast<std::size_t>(std::min(max_blocks, 1 + track.length / wanted_step / Block::size)));
    step_ = track.length / static_cast<double>(blocks_.size() * Block::size);
    double along = step_ / 2;
    std::uint32_t leg = 0;
    for (Block& block : blocks_) {
        for (int i = 0; i < Block::size; ++i, along += step_) {
            leg = track.leg_near(leg, along);
            Vec2 point = track.point_on(leg, along);
            if (along > until || !game.on_map(point)) point = out_of_reach;
            block.x[i] = static_cast<float>(point.x);
            block.y[i] = static_cast<float>(point.y);
        }
    }
}

double Lane::cover(Vec2 spot, double range) const {
    const auto x = static_cast<float>(spot.x);
    const auto y = static_cast<float>(spot.y);
    const auto limit = static_cast<float>(range * range);
    int within = 0;
    for (const Block& block : blocks_) {
        for (int i = 0; i < Block::size; ++i) {
            const float across = block.x[i] - x;
            const float down = block.y[i] - y;
            within += across * across + down * down <= limit ? 1 : 0;
        }
    }
    return within * step_;
}

}  // namespace trackwright
