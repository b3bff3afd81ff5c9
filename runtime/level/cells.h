#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "runtime/level/level.h"

namespace trackwright {

inline constexpr std::size_t max_cells = 250'000;

struct Cell {
    int column = 0;
    int row = 0;
    bool operator==(const Cell&) const = default;
};

/// Where a grid's cells lie: those with their centre inside the picture.
struct CellLayout {
    Vec2 origin;  ///< The first cell's top left corner.
    double cell_px = 1;
    int columns = 0;
    int rows = 0;

    std::size_t count() const { return static_cast<std::size_t>(columns) * static_cast<std::size_t>(rows); }
    std::size_t index(Cell cell) const { return static_cast<std::size_t>(cell.row) * columns + cell.column; }
    Cell cell(std::size_t index) const {
        return {static_cast<int>(index) % columns, static_cast<int>(index) / columns};
    }
    bool holds(Cell cell) const {
        return cell.column >= 0 && cell.row >= 0 && cell.column < columns && cell.row < rows;
    }
    Vec2 centre(Cell cell) const { return origin + Vec2{cell.column + 0.5, cell.row + 0.5} * cell_px; }
    std::optional<Cell> cell_at(Vec2 point) const;
    bool operator==(const CellLayout&) const = default;
};

[[nodiscard]] CellLayout cell_layout(const Level& level);

/// Whether a tower may stand somewhere and, if not, why.
enum class Footing : std::uint8_t { buildable, route, blocked };

struct Cells {
    CellLayout layout;
    std::vector<Footing> footing;  ///< By `layout.index`.

    Footing at(Cell cell) const { return footing[layout.index(cell)]; }
    std::size_t buildable_count() const;
};

/// A cell is kept for the route when its centre is within the clearance of one, or the road covers its middle half.
/// It is blocked when its centre is on blocked ground. Tiles come next, and the designer's strokes outrank all.
/// In a maze or on a tile map, routes claim no cells.
[[nodiscard]] Cells derive_cells(const Level& level);

/// The same rule for any one spot, as free placement needs. Build it once and ask it often.
class FootingMap {
public:
    explicit FootingMap(const Level& level);
    /// The road must leave `radius_px` free around `point`.
    [[nodiscard]] Footing at(Vec2 point, double radius_px) const;

private:
    struct Index;
    std::shared_ptr<const Index> index_;
};

}  // namespace trackwright
