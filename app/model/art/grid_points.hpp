#pragma once

#include "model/art/grid_clues.hpp"

namespace hitmask::app {

/// A grid is scored twice, since tiles fill their cells and meet at the seams, and sprites keep clear of
/// them. Points are natural logarithms of odds, so they add up.
struct GridPoints {
    double asTiles = 0;
    double asSprites = 0;

    static GridPoints of(const Clues& clues);
    static GridPoints of(const PairClues& clues);

    GridPoints operator+(const GridPoints& other) const {
        return {asTiles + other.asTiles, asSprites + other.asSprites};
    }
    /// For being either of the two: a little more than the better score.
    double total() const;
};

} // namespace hitmask::app
