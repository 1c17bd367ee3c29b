#include "model/art/axis_cut.hpp"

#include <algorithm>
#include <cmath>

namespace hitmask::app {
namespace {

/// If it is extruded, `trailing` of its lines are copies of the tile before, and the rest of the next tile.
bool isGutter(const AxisProfile& profile, int start, int width, int trailing) {
    // In a silhouette every line is of one colour, so a ruled one must also stand out along much of its
    // length.
    bool isPlain = profile.plainColour[start].has_value() &&
                   4 * (profile.change[start] + profile.change[start + width]) >= profile.ink[start];
    bool isExtruded = start == 0 || width == 2 * trailing;
    for (int line = start; line < start + width && (isPlain || isExtruded); ++line) {
        isPlain = isPlain && profile.plainColour[line] == profile.plainColour[start];
        isExtruded = isExtruded && profile.change[line < start + trailing ? line : line + 1] == 0;
    }
    return isPlain || isExtruded;
}

/// In flat art, any line is of one colour and a copy of its neighbour. A real gutter is blank or has an edge.
bool showsGutter(const AxisProfile& profile, int start, int width) {
    const auto first = profile.change.begin() + start;
    return profile.ink[start] == 0 ||
           std::any_of(first, first + width + 1, [](double change) { return change > 0; });
}

} // namespace

int AxisCut::usedIn(const AxisProfile& profile) const {
    return std::clamp((profile.artEnd - margin + step() - 1) / step(), 1, countIn(profile));
}

bool AxisCut::fits(const AxisProfile& profile) const {
    const int leftover = (profile.length() - margin + spacing) % step();
    return leftover == 0 || leftover == margin || leftover == spacing;
}

bool AxisCut::isPossibleIn(const AxisProfile& profile) const {
    if (tile < 1 || margin + tile > profile.length()) {
        return false;
    }
    // Where lines are ruled between the tiles, one in four may be spoilt by a caption or by stray art.
    int ruled = 0;
    int spoilt = 0;
    bool shows = spacing == 0 || countIn(profile) == 1;
    for (int start = startOf(1); spacing > 0 && start + tile <= profile.length(); start += step()) {
        if (isGutter(profile, start - spacing, spacing, spacing / 2)) {
            ruled += profile.plainColour[start - 1].value_or(0) != 0 ? 1 : 0;
            shows = shows || showsGutter(profile, start - spacing, spacing);
        } else if (++spoilt > ruled + 1) {
            return false;
        }
    }
    return shows && 3 * spoilt <= ruled && (margin == 0 || isGutter(profile, 0, margin, 0));
}

double AxisCut::sharpnessBefore(int cell, const AxisProfile& profile) const {
    // A gutter shows at its two edges, or in its middle if it is extruded.
    const int start = startOf(cell);
    return std::max((profile.sharpness[start - spacing] + profile.sharpness[start]) / 2,
                    profile.sharpness[start - spacing / 2]);
}

double AxisCut::seamEvidence(const AxisProfile& profile) const {
    const int count = countIn(profile);
    double sum = 0;
    for (int cell = 1; cell < count; ++cell) {
        sum += sharpnessBefore(cell, profile);
    }
    return count > 1 ? sum / std::sqrt(count - 1) : 0;
}

double AxisCut::shareCrossing(const AxisProfile& profile) const {
    const int count = usedIn(profile);
    double crossings = 0;
    for (int cell = 1; cell < count; ++cell) {
        // Art ends at a gutter, unless that looks just like the art around it.
        const int start = startOf(cell);
        crossings +=
            spacing == 0 || !showsGutter(profile, start - spacing, spacing) ? profile.crossings[start] : 0;
    }
    return crossings > 0 ? crossings / ((count - 1) * profile.usualCrossings) : 0;
}

} // namespace hitmask::app
