// A slope that is drawn in pixels is a staircase, and one of its risers often falls on the tile's edge. Kept
// as it is, that riser is a wall at which a box stops for good.
//
//              ___
//           a_|          The slope crosses the seam somewhere on the riser from a to b. The left tile's
//        __b|            outline ends at b, and the right one's starts at a.
//     __|   :
//
// Each tile is simplified alone, so both must choose the same end of that riser without seeing each other.
// They take the one that makes less solid, b: a foot that lies too low is a dip that bodies ride over. Only a
// corner of the tile, or the middle of a side, wins over that, since flat neighbours end there.

#include "model/polygons/slope_ends.hpp"

#include "model/polygons/corner_arithmetic.hpp"

#include <algorithm>

namespace hitmask::app {
namespace {

/// The first steps of an outline after it has left the frame's edge. Treads lead away from that edge.
struct Staircase {
    /// Fewer are a notch or a rounded corner.
    static constexpr std::size_t telling = 3;

    QPoint away;
    QPoint rising;
    std::vector<int> treads = {};
    std::vector<int> risers = {};

    /// The gentlest slope has two treads in a tile that is `depth` across.
    bool isSlope(int depth) const {
        return risers.size() == telling || (treads.size() == 2 && risers[0] == 1 && treads[0] == treads[1] &&
                                            treads[0] + treads[1] == depth);
    }
    int tallestRiser() const { return risers.size() > 1 ? std::max(risers[0], risers[1]) : risers[0]; }
    /// Whether, to go by its rhythm, one more riser lies on the frame's edge.
    bool startsWithRiser() const {
        return treads[0] >= *std::min_element(treads.begin() + 1, treads.end()) &&
               (risers.size() == 1 || risers[0] == risers[1]);
    }
};

/// Looks along a ring from one of its corners, forwards or backwards.
class RingWalk {
public:
    RingWalk(const std::vector<Point>& ring, int start, int step)
        : m_ring(ring), m_start(start), m_step(step) {}

    int place(int ahead) const {
        const auto count = static_cast<int>(m_ring.size());
        return ((m_start + ahead * m_step) % count + count) % count;
    }
    QPoint point(int ahead) const { return toQt(m_ring[place(ahead)]); }
    QPoint edge(int ahead) const { return point(ahead + 1) - point(ahead); }

    Staircase staircase() const {
        Staircase stairs{directionOf(edge(0)), directionOf(edge(1))};
        for (int ahead = 0; stairs.risers.size() < Staircase::telling; ++ahead) {
            const bool isTread = ahead % 2 == 0;
            if (directionOf(edge(ahead)) != (isTread ? stairs.away : stairs.rising)) {
                break;
            }
            (isTread ? stairs.treads : stairs.risers).push_back(edge(ahead).manhattanLength());
        }
        return stairs;
    }

private:
    const std::vector<Point>& m_ring;
    int m_start;
    int m_step;
};

/// How far the end of a run of solid pixels on the frame's edge moves outwards; negative for inwards. `end`
/// counts from the corner behind the run, along a side of this `length`.
int shiftOfEnd(const Staircase& stairs, bool isFoot, int run, int end, int length) {
    const int riser = stairs.risers[0];
    if (!isFoot) {
        if (length - end <= stairs.tallestRiser()) {
            return length - end;
        }
        return stairs.startsWithRiser() && 2 * (end + riser) == length ? riser : 0;
    }
    const bool startsAtCorner = run == end;
    if (startsAtCorner && run <= stairs.tallestRiser()) {
        return -run;
    }
    // The run's other end may move too, unless it is a corner.
    const bool hasRoom = startsAtCorner || run > 2 * riser;
    return stairs.startsWithRiser() && hasRoom && 2 * end != length ? -riser : 0;
}

} // namespace

std::vector<SlopeEnd> slopeEndsOf(const std::vector<Point>& ring, QSize frame) {
    std::vector<SlopeEnd> floors;
    std::vector<SlopeEnd> ceilings;
    for (int corner = 0; corner < std::ssize(ring); ++corner) {
        const QPoint point = toQt(ring[corner]);
        const bool isOnUpright = point.x() == 0 || point.x() == frame.width();
        if (isOnUpright == (point.y() == 0 || point.y() == frame.height())) {
            continue;
        }
        const bool leavesForwards = (RingWalk(ring, corner, 1).edge(0).x() != 0) == isOnUpright;
        const int step = leavesForwards ? 1 : -1;
        const RingWalk walk(ring, corner, step);
        const Staircase stairs = walk.staircase();
        const QSize sides = isOnUpright ? frame.transposed() : frame;
        if (!stairs.isSlope(sides.height())) {
            continue;
        }
        const QPoint outwards = directionOf(walk.edge(-1));
        const int place = isOnUpright ? point.y() : point.x();
        const int end = outwards.x() + outwards.y() > 0 ? place : sides.width() - place;
        const int shift = shiftOfEnd(stairs, stairs.rising == outwards, walk.edge(-1).manhattanLength(), end,
                                     sides.width());
        if (shift != 0) {
            // A clockwise ring runs rightwards along a floor.
            const bool isFloor = (stairs.away + stairs.rising).x() * step > 0;
            (isFloor ? floors : ceilings)
                .push_back({corner, walk.place(1), point + outwards * shift, shift > 0});
        }
    }
    floors.insert(floors.end(), ceilings.begin(), ceilings.end());
    return floors;
}

} // namespace hitmask::app
