#pragma once

#include <QRect>
#include <QString>

namespace hitmask::app {

/// Pixels that belong to no tile, along x and along y. One number stands for both.
struct Gutter {
    int x;
    int y;

    constexpr Gutter(int both = 0) : x(both), y(both) {}
    constexpr Gutter(int across, int down) : x(across), y(down) {}

    bool isUniform() const { return x == y; }
    /// As the command line takes it: "2", or "4,10".
    QString text() const;

    bool operator==(const Gutter&) const = default;
};

/// A tile grid, counted as Tiled counts it: the margin lies at the top and left only, and leftover pixels
/// at the right and bottom belong to no tile.
struct Grid {
    QSize tile = {16, 16};
    Gutter margin = {};
    Gutter spacing = {};

    /// Tiled, and version 1 of the project file, have one margin and one spacing for both axes.
    bool hasUniformGutters() const { return margin.isUniform() && spacing.isUniform(); }
    /// From one tile's corner to the next one's.
    QSize step() const { return tile + QSize(spacing.x, spacing.y); }
    /// How many whole tiles fit across and down an image.
    QSize tilesIn(QSize image) const;
    QRect tileAt(int column, int row) const;
    /// The columns and rows of the tiles that `area` may touch.
    QRect tilesNear(const QRect& area, QSize image) const;

    bool operator==(const Grid&) const = default;
};

/// Such as "16 × 16, margin 1, spacing 2".
QString gridInWords(const Grid& grid);

} // namespace hitmask::app
