#include "runtime/sim/spatial_grid.h"

namespace trackwright {

SpatialGrid::SpatialGrid(Vec2 size, int max_buckets_a_side) {
    constexpr double least_bucket = 32;  // About two enemies across: smaller ones only add rows to scan.
    buckets_per_unit_ = std::min(1 / least_bucket, max_buckets_a_side / std::max(size.x, size.y));
    last_column_ = place(size.x, max_buckets_a_side - 1);
    last_row_ = place(size.y, max_buckets_a_side - 1);
    columns_ = static_cast<int>(last_column_) + 1;
    first_.resize(columns_ * (static_cast<std::size_t>(last_row_) + 1));
}

}  // namespace trackwright
