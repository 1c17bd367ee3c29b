#pragma once

#include <QRect>

namespace hitmask::app {

/// A tile grid, counted as Tiled counts it: the margin lies at the top and left only, and leftover pixels
/// at the right and bottom belong to no tile.
struct Grid {
    QSize tile = {16, 16};
    int margin = 0;
    int spacing = 0;

    /// How many whole tiles fit across and down an image.
    QSize tilesIn(QSize image) const;
    QRect tileAt(int column, int row) const;
    /// The columns and rows of the tiles that `area` may touch.
    QRect tilesNear(const QRect& area, QSize image) const;

    bool operator==(const Grid&) const = default;
};

} // namespace hitmask::app
