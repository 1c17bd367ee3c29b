#pragma once

#include "model/raster/stencil.hpp"

namespace hitmask::app {

/// The core's answers for two masks, as the preview shows them and the command line prints them.
/// Positions are in the first mask's coordinates.
struct HitReport {
    enum class State { Apart, BoxesOnly, Hit };

    State state = State::Apart;
    std::int64_t area = 0;
    /// The topmost shared pixel, and of those the leftmost.
    std::optional<QPoint> first;
    Stencil shared;
};

/// `b` lies at `offset` in `a`'s coordinates. The boxes are the whole frames.
HitReport testHit(MaskView a, MaskView b, QPoint offset);
/// The same for whole masks. The offset and the results count from their frames.
HitReport testHit(const Placed<MaskView>& a, const Placed<MaskView>& b, QPoint offset);

} // namespace hitmask::app
