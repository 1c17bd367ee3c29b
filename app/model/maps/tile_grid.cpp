#include "model/maps/tile_grid.hpp"

#include "model/base/limits.hpp"

#include <QTransform>

#include <algorithm>
#include <cmath>
#include <vector>

namespace hitmask::app {

QPointF Lattice::exactCorner(QPoint cell) const {
    return origin + columnStep * cell.x() + rowStep * cell.y() + oddColumnShift * (cell.x() & 1) +
           oddRowShift * (cell.y() & 1);
}

QPoint Lattice::corner(QPoint cell) const {
    const QPointF exact = exactCorner(cell);
    return {static_cast<int>(std::floor(exact.x() + 0.5)), static_cast<int>(std::floor(exact.y() + 0.5))};
}

QRect Lattice::cellsNear(const QRectF& area) const {
    const QTransform toPixels(columnStep.x(), columnStep.y(), rowStep.x(), rowStep.y(), origin.x(),
                              origin.y());
    // A stagger moves a cell by less than one step.
    return (toPixels.inverted().mapRect(area).adjusted(-1, -1, 2, 2) &
            squareAroundOrigin(2.0 * limits::mapReach))
        .toAlignedRect();
}

QRectF Lattice::boundsOf(const QRect& cells, const QRectF& reach) const {
    QRectF bounds;
    if (cells.isEmpty()) {
        return bounds;
    }
    // On a staggered map, the outermost cell may be the second from a side.
    for (const int column : {cells.left(), cells.left() + 1, cells.right() - 1, cells.right()}) {
        for (const int row : {cells.top(), cells.top() + 1, cells.bottom() - 1, cells.bottom()}) {
            if (cells.contains(column, row)) {
                bounds |= reach.translated(exactCorner({column, row}));
            }
        }
    }
    return bounds;
}

TileGrid::ChunkPlace TileGrid::chunkOf(QPoint place) {
    return {floorDivide(place.y(), side), floorDivide(place.x(), side)};
}

std::size_t TileGrid::indexOf(QPoint place) {
    return (place.y() & (side - 1)) * side + (place.x() & (side - 1));
}

std::uint32_t TileGrid::at(QPoint place) const {
    const auto found = m_chunks.find(chunkOf(place));
    return found == m_chunks.end() ? 0 : found->second[indexOf(place)];
}

std::int64_t TileGrid::setRow(QPoint start, std::span<const std::uint32_t> values) {
    const std::int64_t before = std::ssize(m_chunks);
    Chunk* chunk = nullptr;
    QRect filled;
    for (QPoint place = start; const std::uint32_t value : values) {
        if (value != 0) {
            chunk = chunk != nullptr ? chunk : &m_chunks[chunkOf(place)];
            (*chunk)[indexOf(place)] = value;
            filled = {filled.isNull() ? place : filled.topLeft(), place};
        }
        if (const bool entersNextChunk = (++place.rx() & (side - 1)) == 0; entersNextChunk) {
            chunk = nullptr;
        }
    }
    m_bounds |= filled;
    return (std::ssize(m_chunks) - before) * side * side;
}

void TileGrid::forEachRow(const QRect& area, bool upwards,
                          const std::function<void(std::span<Cell>)>& visit) const {
    const QRect cells = area & m_bounds;
    const ChunkPlace first = chunkOf(cells.topLeft());
    const ChunkPlace last = chunkOf(cells.bottomRight());
    std::vector<Cell> row;
    for (int step = 0; step < cells.height(); ++step) {
        const int y = upwards ? cells.bottom() - step : cells.top() + step;
        const int chunkRow = floorDivide(y, side);
        row.clear();
        const auto end = m_chunks.upper_bound({chunkRow, last.second});
        for (auto chunk = m_chunks.lower_bound({chunkRow, first.second}); chunk != end; ++chunk) {
            const int left = chunk->first.second * side;
            for (int x = std::max(left, cells.left()); x <= std::min(left + side - 1, cells.right()); ++x) {
                if (const std::uint32_t value = chunk->second[indexOf({x, y})]; value != 0) {
                    row.push_back({{x, y}, value});
                }
            }
        }
        visit(row);
    }
}

} // namespace hitmask::app
