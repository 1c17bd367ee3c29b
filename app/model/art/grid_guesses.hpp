#pragma once

#include "model/art/grid.hpp"

#include <QImage>

#include <optional>
#include <vector>

namespace hitmask::app {

struct GridGuess {
    Grid grid;
    /// How far the seams stand out from the rest of the picture, in standard errors.
    double evidence = 0;
    /// The evidence, with what is usual for grids taken into account.
    double score = 0;
    /// The tiles and their gutters take up the whole picture.
    bool fits = true;

    /// Pictures that were drawn on no grid rarely reach this.
    bool isClear() const { return evidence > 9; }
};

/// Best first. The image is `Format_ARGB32`; `ground` is a colour that counts as transparent.
std::vector<GridGuess> rankGrids(const QImage& image, std::optional<QRgb> ground);

} // namespace hitmask::app
