#pragma once

#include "model/art/art.hpp"

/// For programs that can only cut a picture by a grid: frames of any size, each in the top-left corner of a
/// cell.
namespace hitmask::app {

struct FrameGrid {
    Grid grid;
    QSize pictureSize;

    int columns() const { return grid.tilesIn(pictureSize).width(); }
    QPoint cornerOf(int frame) const { return grid.tileAt(frame % columns(), frame / columns()).topLeft(); }
};

/// Cells with room for the largest frame. With 0 `columns`, they form about a square.
FrameGrid gridForFrames(const Art& art, int columns = 0);
/// It says that Hitmask wrote it. Null if there is not enough memory.
QImage framesInGrid(const Art& art, const FrameGrid& layout);

/// An optimiser may change the colours under transparent pixels.
bool looksTheSame(const QImage& first, const QImage& second);
} // namespace hitmask::app
