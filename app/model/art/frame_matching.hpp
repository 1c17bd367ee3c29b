#pragma once

#include "model/snapshot/sheet.hpp"

namespace hitmask::app {

/// The identity of each frame of the art. Fingerprints ignore the colours of transparent pixels, and are
/// the same on every platform, since project files store them.
std::vector<FrameIdentity> frameIdentities(const Art& art);

struct FrameMatch {
    int frame = 0;
    /// The art is the same, and it could be no other frame.
    bool isCertain = false;
};

/// Finds old frames among the present ones, each at most once. It tries, in this order: the same art in the
/// same place, the same art elsewhere, the name, the column and row. Frames that it cannot find are left out.
std::map<int, FrameMatch> matchFrames(const std::map<int, FrameIdentity>& old,
                                      const std::vector<FrameIdentity>& present);

} // namespace hitmask::app
