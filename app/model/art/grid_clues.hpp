#pragma once

#include "model/art/axis_cut.hpp"

#include <array>

namespace hitmask::app {

/// What speaks for or against a grid. Most run from 0 to 1; `grid_points.cpp` says what each is worth.
enum class Clue {
    // Where the picture changes.
    /// The mean sharpness of the seams.
    SharpSeams,
    /// The evidence without every second or third seam. It is low if the true tile is larger.
    SeamsBetween,
    /// The evidence for seams at the tiles' halves or thirds. It is high if the true tile is smaller.
    SeamsInside,
    /// How much likelier the sharp changes of colour are with this grid than with none.
    ExplainsEdges,
    /// The same for the straight stretches of the art's outline.
    ExplainsOutlines,

    // What repeats.
    InkRepeats,
    DetailRepeats,
    /// The ink repeats within a tile already.
    PartRepeats,
    /// The very same pixels come again a step on, as when tiles share a texture.
    PixelsRecur,
    /// They do so within a tile already.
    PartRecurs,

    // What the cells hold.
    CutsArt,
    EmptyCells,
    /// A gap parts the art of a cell.
    TwoInCell,
    /// The same for the only cell.
    TwoInOnlyCell,
    /// The art lies to one side of its cells.
    OffCentre,
    /// The art's middle wanders from cell to cell.
    Drifts,
    /// The art reaches both edges of its cells.
    FillsCells,

    // How it fits.
    Fits,
    /// It fits, but the picture does not end as it starts.
    Lopsided,
    /// Blank space follows, up to a power of two, as textures have.
    Padded,
    ArtLeftOver,
    OneCell,

    // What is usual.
    SixteenOrThirtyTwo,
    PowerOfTwo,
    MultipleOfEight,
    MultipleOfTen,
    /// Halvings below 16 px.
    Small,
    /// Doublings from 16 to 64 px.
    Medium,
    /// Doublings above 64 px.
    Large,
    HasGutter,
    /// Grows with the number of gutters that repeat the art beside them.
    Extruded,
    OddMargin,

    // Of both axes together.
    Square,
    /// Doublings from the short side to the long one.
    Oblong,
    UnevenGutters,
    /// Always 1.
    Base,

    Count,
};

struct Clues {
    std::array<double, static_cast<std::size_t>(Clue::Count)> values = {};

    double& operator[](Clue clue) { return values[static_cast<std::size_t>(clue)]; }
    double operator[](Clue clue) const { return values[static_cast<std::size_t>(clue)]; }
};

/// Only the clues of both axes together, since there are thousands of pairs.
using PairClues = std::array<std::pair<Clue, double>, 4>;

/// The cut must be possible in the profile.
Clues cluesOfAxis(const AxisProfile& profile, const AxisCut& cut);
/// `isWhole` says that the grid has one cell, whose shape is then the picture's and tells nothing.
PairClues cluesOfPair(const AxisCut& across, const AxisCut& down, bool isWhole);

/// How much better the values before `end` match themselves a step on than a quarter more or less: -1 to 1.
double repetition(const std::vector<double>& values, int step, int end);

} // namespace hitmask::app
