#pragma once

#include "model/art/frame_index.hpp"

#include <span>

namespace hitmask::app {

struct FrameMatch {
    int frame = FrameIndex::none;
    /// The art is the same, and it could be no other frame.
    bool isCertain = false;

    bool isFound() const { return frame != FrameIndex::none; }
    bool operator==(const FrameMatch&) const = default;
};

/// A frame of an earlier version of the art, and where it has been found so far.
struct WantedFrame {
    FrameIdentity identity;
    std::optional<FrameSignature> signature = {};
    /// It was missing from some version, so its cell means nothing any more.
    bool isLost = false;
    FrameMatch match = {};
    /// Others that say so too may be this very frame, as it was at another time, and so get the same match.
    bool mayShare = false;
};

/// The frame with the same art in the same place, or else the one with the same art elsewhere.
FrameMatch findSameArt(const FrameIndex& present, const FrameIdentity& identity);

/// Finds earlier frames among the present ones, by greedy matching in rounds from the best evidence to the
/// worst. No present frame is given out twice, unless to those that may share it, and a frame that is found
/// keeps its match.
class FrameMatcher {
public:
    explicit FrameMatcher(const FrameIndex& present) : m_present(present), m_claims(present.frameCount()) {}

    /// Gives `wanted` this match, unless it has one or the frame is taken.
    void offer(WantedFrame& wanted, FrameMatch match);

    /// The same art in the same place, and then elsewhere if that leaves no doubt.
    void matchCertainly(std::span<WantedFrame> frames);
    /// The same art where there are twins to choose from, and then the name.
    void matchByTwinsAndNames(std::span<WantedFrame> frames);
    /// Clearly similar art, and then the column and row.
    void matchByLooksAndPlaces(std::span<WantedFrame> frames);

private:
    enum class Claim : std::uint8_t { None, Shared, Sole };

    int freeFrameInCell(const WantedFrame& wanted) const;
    void matchByLooks(std::span<WantedFrame> frames);

    const FrameIndex& m_present;
    std::vector<Claim> m_claims;
};

} // namespace hitmask::app
