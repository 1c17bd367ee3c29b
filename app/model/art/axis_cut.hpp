#pragma once

#include "model/art/axis_profile.hpp"

namespace hitmask::app {

/// One axis of a grid, and how it lies on that axis of a picture.
struct AxisCut {
    int tile = 0;
    int margin = 0;
    int spacing = 0;

    int step() const { return tile + spacing; }
    int startOf(int cell) const { return margin + cell * step(); }
    bool hasGutter() const { return margin + spacing > 0; }
    /// None, one like the spacing, or half of that, as when each tile is padded or extruded.
    bool hasUsualMargin() const { return margin == 0 || margin == spacing || 2 * margin == spacing; }

    int countIn(const AxisProfile& profile) const { return (profile.length() - margin + spacing) / step(); }
    /// The cells up to the last one with art; at least 1.
    int usedIn(const AxisProfile& profile) const;
    /// Whether the cells and their gutters take up the whole length.
    bool fits(const AxisProfile& profile) const;
    /// Whether there is room for a cell, and each gutter is of one colour or repeats the tiles' edges.
    bool isPossibleIn(const AxisProfile& profile) const;
    /// How far the seam before a cell stands out: from -1 to 1.
    double sharpnessBefore(int cell, const AxisProfile& profile) const;
    /// The sum of that over all seams, divided by the root of their number, as for a standard error.
    double seamEvidence(const AxisProfile& profile) const;
    /// How much art runs across the seams: 0 for none, and 1 for as much as anywhere else.
    double shareCrossing(const AxisProfile& profile) const;

    bool operator==(const AxisCut&) const = default;
};

} // namespace hitmask::app
