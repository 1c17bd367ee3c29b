#pragma once

#include "model/snapshot/sheet.hpp"

namespace hitmask::app {

/// Which run of frames a frame is seen in.

/// The sheet's animations, then those that frames named like `walk1`, `walk2` suggest.
std::vector<Animation> offeredAnimations(const Sheet& sheet);

/// It has no name, and loops.
Animation everyFrameOf(const Sheet& sheet);

/// The offered animation of this name if it shows the frame; or else the first that does; or else every
/// frame.
Animation animationAround(const Sheet& sheet, int frame, const QString& name = {});

} // namespace hitmask::app
