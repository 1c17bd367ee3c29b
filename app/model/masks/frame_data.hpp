#pragma once

#include "model/art/art.hpp"
#include "model/raster/stencil.hpp"

namespace hitmask::app {

/// What a fighting game's designer asks of an attack. The hits are the library's own, as a game gets them.

/// One layer of an animation, standing somewhere.
struct Fighter {
    struct Step {
        /// The whole mask, in its frame's coordinates.
        Stencil mask;
        QPointF pivot;
        /// In milliseconds.
        int duration = 0;
    };

    std::vector<Step> steps;
    bool loops = true;
    /// Where its pivot is.
    QPoint position = {};
    bool isFlipped = false;
};

/// A stretch of steps.
struct Phase {
    int steps = 0;
    std::int64_t milliseconds = 0;

    bool operator==(const Phase&) const = default;
};

struct FrameData {
    struct Step {
        /// The other's step that is hit first while this one shows, or else the one that shows at its start.
        int otherStep = 0;
        bool hits = false;
    };

    std::vector<Step> steps;
    /// Before the first step with a mask, from that to the last, and after it. With no mask all is startup.
    Phase startup;
    Phase active;
    Phase recovery;
    /// How far the masks go from the pivot towards the other, in pixels.
    int reach = 0;
};

/// Both animations start together. `other` may have no steps.
FrameData frameDataOf(const Fighter& attacker, const Fighter& other);

/// The step that shows so long after the start. There is one.
int stepAt(const Fighter& fighter, std::int64_t milliseconds);

} // namespace hitmask::app
