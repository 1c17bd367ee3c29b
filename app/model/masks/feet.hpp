#pragma once

#include "model/art/art.hpp"
#include "model/raster/stencil.hpp"

namespace hitmask::app {

/// The lowest rows of each island.
Bitmap feetOf(const Bitmap& objects, int rows);

/// The tiles of a grid laid edge to edge, so that an object which spans several is one island.
///
/// Tilesets pack props right beside their ground. Ground is a block of wholly solid tiles that mostly just
/// ends, unlike the middle of a tree. What touches it along only part of a tile's edge has feet of its own.
class JoinedTiles {
public:
    /// The art has a grid. `maskOf` gives each frame's pixels.
    JoinedTiles(const Art& art, const std::function<Bitmap(int frame)>& maskOf);

    Bitmap feetIn(int frame, int rows);

private:
    QRect placeOf(int frame) const;
    /// The objects that only lean on ground, without that.
    Bitmap leaningProps(int frameCount) const;

    QSize m_tile;
    int m_columns;
    Bitmap m_objects;
    Bitmap m_props;
    std::map<int, Bitmap> m_feetByRows;
};

} // namespace hitmask::app
