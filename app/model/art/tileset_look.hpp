#pragma once

#include <QRgb>
#include <QTransform>

#include <optional>

namespace hitmask::app {

/// How Tiled is told to draw a tileset. A new tileset that is exported from the same art says the same.
struct TilesetLook {
    /// The colour that counts as transparent in the tileset's picture.
    std::optional<QRgb> transparent;
    QPoint offset;
    /// Set when collision shapes are drawn on an isometric cell of this size.
    std::optional<QSize> isometricCell;
    /// Tiled's words for `objectalignment`, `tilerendersize` and `fillmode`, where they are given.
    std::vector<std::pair<const char*, QString>> keywords;

    /// From the coordinates of a tile's collision shapes to its pixels. The cell lies at the tile's bottom
    /// left, and shapes count from its top corner, in units of its height along both edges.
    QTransform shapeProjection(int tileHeight) const {
        if (!isometricCell) {
            return {};
        }
        const QSizeF cell = *isometricCell;
        const double across = cell.width() / cell.height() / 2;
        return {across, 0.5, -across, 0.5, cell.width() / 2, tileHeight - cell.height()};
    }
};

} // namespace hitmask::app
