#pragma once

#include "model/art/axis_profile.hpp"
#include "model/art/grid_hints.hpp"

namespace hitmask::app {

struct GridGuess {
    Grid grid;
    /// A lead of one point makes a grid about 2.7 times as likely as another.
    double score = 0;
    /// The tiles and their gutters take up the whole picture.
    bool fits = true;
    /// Art runs from one tile into another.
    bool cutsArt = false;
};

struct RankedGrids {
    /// Best first.
    std::vector<GridGuess> grids;
    /// The score for being one picture, on no grid.
    double scoreAsWhole = 0;

    /// How far the best grid is ahead of that.
    double lead() const;
};

/// The image is `Format_ARGB32`.
RankedGrids rankGrids(const QImage& image, const std::optional<Ground>& ground, const GridHints& hints);

} // namespace hitmask::app
