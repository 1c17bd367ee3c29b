#pragma once

#include "model/art/frame_matching.hpp"
#include "model/project/sheet_entry.hpp"

namespace hitmask::app {

/// Where an approved frame has got to since.
struct Sighting {
    /// The frame when its art was last beyond doubt. It may have moved or gained twins before that.
    FrameIdentity lastCertain;
    /// The frame that it was last taken for.
    FrameIdentity lastSeen;
    /// In the present art.
    FrameMatch match;
    /// Of the approved art. The picture is kept, while there is room, from the moment that the art changes.
    std::optional<FrameSignature> signature = {};
    QImage picture = {};

    /// Whether the match is no more than a guess by name or place, at art that does not look like the
    /// approved.
    bool isFarFetched(const FrameIndex& present) const;
};

/// By the identity under which a project knows them: the frames that some state of the history refers to,
/// and that are no longer just as they were then.
using FrameTrail = QHash<FrameIdentity, Sighting>;

/// Carries the trail from one version of the art to the next.
///
/// All the old frames are matched, with notes or without, so a guess never takes a frame that is known to be
/// another's. And each step is small, so a frame is followed through changes that together hide it.
void advanceTrail(FrameTrail& trail, const FrameIndex& old, const FrameIndex& present);

} // namespace hitmask::app
