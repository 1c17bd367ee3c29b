#pragma once

#include "model/art/frame_index.hpp"

namespace hitmask::app {

/// Whether one frame could be the other after a retouch.
bool looksAlike(const FrameSignature& first, const FrameSignature& second);

/// Finds retouched frames: a nearest-neighbour search over signatures, with Lowe's ratio test to refuse a
/// winner that is not clear.
class SimilarFrames {
public:
    /// Only the `candidates` can be found.
    SimilarFrames(const FrameIndex& index, const std::vector<int>& candidates);

    struct Found {
        int frame = FrameIndex::none;
        int distance = 0;

        /// As after a retouch of a few pixels.
        bool isClose() const;
    };

    /// `inPlace` is the candidate that lies where the frame was, or `none`. It has the benefit of the doubt.
    Found find(const FrameSignature& wanted, std::uint64_t fingerprint, int inPlace) const;

private:
    struct Candidate {
        FrameSignature::Levels levels;
        QSize size;
        std::uint64_t fingerprint;
        int frame;
    };

    std::vector<Candidate> m_candidates;
};

} // namespace hitmask::app
