#pragma once

#include <QRect>

#include <array>
#include <cstdint>
#include <functional>
#include <map>
#include <span>

namespace hitmask::app {

/// Rounds down, also below 0.
inline int floorDivide(int value, int divisor) {
    return value / divisor - (value % divisor < 0 ? 1 : 0);
}

inline QRectF squareAroundOrigin(double reach) {
    return {-reach, -reach, 2 * reach, 2 * reach};
}

/// Where the cells of a map layer lie, in any orientation.
struct Lattice {
    /// From one column, or one row, to the next.
    QPointF columnStep = {1, 0};
    QPointF rowStep = {0, 1};
    QPointF origin = {};
    /// Added on odd columns, or odd rows, of a staggered map.
    QPoint oddColumnShift = {};
    QPoint oddRowShift = {};
    /// The order of drawing, where tiles overlap.
    bool drawsLeftwards = false;
    bool drawsUpwards = false;

    static Lattice orthogonal(QSize cell) { return {QPointF(cell.width(), 0), QPointF(0, cell.height())}; }

    /// The top-left corner of a cell's box.
    QPointF exactCorner(QPoint cell) const;
    /// The same as a pixel, for a cell that lies within `limits::mapReach`.
    QPoint corner(QPoint cell) const;
    /// The cells whose corners may lie in `area`.
    QRect cellsNear(const QRectF& area) const;
    /// Holds what reaches so far from the corner of any of these cells.
    QRectF boundsOf(const QRect& cells, const QRectF& reach) const;
};

/// A number for each cell of an endless grid, mostly 0. Only the parts that hold others take memory.
class TileGrid {
public:
    struct Cell {
        QPoint place;
        std::uint32_t value = 0;
    };

    std::uint32_t at(QPoint place) const;
    /// Sets the cells from `start` rightwards, except where the value is 0. Gives how many more cells it
    /// stores.
    std::int64_t setRow(QPoint start, std::span<const std::uint32_t> values);
    /// Holds every cell that is not 0.
    QRect bounds() const { return m_bounds; }

    /// Calls `visit` for each row of `area`, with the cells that are not 0 from left to right.
    void forEachRow(const QRect& area, bool upwards, const std::function<void(std::span<Cell>)>& visit) const;

private:
    static constexpr int side = 16;
    using Chunk = std::array<std::uint32_t, std::size_t{side} * side>;
    /// Row first, so that a row's chunks are neighbours.
    using ChunkPlace = std::pair<int, int>;

    static ChunkPlace chunkOf(QPoint place);
    static std::size_t indexOf(QPoint place);

    std::map<ChunkPlace, Chunk> m_chunks;
    QRect m_bounds;
};

} // namespace hitmask::app
