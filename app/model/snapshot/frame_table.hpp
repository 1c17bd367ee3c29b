#pragma once

#include "model/snapshot/frame_trail.hpp"

namespace hitmask::app {

/// Which frame of the loaded art each `FrameId` of a sheet stands for. No two ids have the same frame.
///
/// It lives outside the history. It is handed from each state of the project to the next, and from each
/// version of the art to the next, and remembers where earlier frames went; so an undo finds them too.
/// A plain value, cheap to copy.
class FrameTable {
public:
    /// Takes the sheet's frames and its art as they are now. `art` is null while there is none.
    /// With the same art, the work grows with the change to the records, not with their number.
    void follow(const FrameRecords& records, const SharedFrameIndex& art);

    /// Not found for a frame that the art does not have at present.
    FrameMatch matchOf(FrameId id) const;
    std::optional<FrameId> idOf(int frame) const;
    /// Null for a frame that is just as it was when it was approved.
    const Sighting* sightingOf(const FrameIdentity& approved) const;

    /// Whether it knows anything that could not be worked out again from the records and the art.
    bool hasFollowedFrames() const { return !m_trail.isEmpty(); }
    /// Notes that `id` has just been approved as this frame.
    void approve(FrameId id, int frame);

    /// Whether the two give the same frame for each id that both have.
    bool agreesWith(const FrameTable& other) const;

private:
    void advanceTo(const SharedFrameIndex& art);
    /// False if that takes a search.
    bool followChange(FrameId id, const FrameRecord* before, const FrameRecord* after);
    void matchAll();
    void place(FrameId id, FrameMatch match);

    FrameRecords m_records;
    /// The latest art that there was.
    SharedFrameIndex m_art;
    bool m_hasArt = false;
    SparseTable<FrameMatch, FrameId> m_matches;
    SparseTable<FrameId> m_ids;
    /// Some id got no frame, and might get one that another gives up.
    bool m_hasAbsent = false;
    /// The frames of this art that were approved as they are, in any state of the history. They join the
    /// trail when the art changes.
    SparseTable<bool> m_approved;
    FrameTrail m_trail;
};

} // namespace hitmask::app
