// The mover as the manual describes it: a step at a time, and a pixel at a time.
#pragma once

#include "plain.hpp"

namespace hitmask::test {

struct PlainObstacle {
    /// In the world's pixels.
    Plane plane;
    Role role = Role::solid;
};

/// Fills the options' touches, of which there is one for each obstacle. The ground's normal is left at (0,
/// 0).
MoveResult move_plainly(const std::vector<PlainObstacle>& obstacles, const Bitmap& body, Point from, Point to,
                        const MoveOptions& options);

} // namespace hitmask::test
