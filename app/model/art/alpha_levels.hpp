#pragma once

#include "model/art/art.hpp"

#include <array>

namespace hitmask::app {

/// How the pixels of some frames are spread over the values of alpha.
class AlphaLevels {
public:
    using Counts = std::array<std::int64_t, 256>;

    /// `image` is laid out like the art, and `area` is one frame.
    void add(const QImage& image, const QRect& area);
    static AlphaLevels of(const Art& art);

    const Counts& counts() const { return m_counts; }
    /// Without any, no threshold makes a difference.
    bool hasPartialAlpha() const;
    /// For soft art: the highest of a few usual thresholds at which every frame keeps a fair part of itself.
    std::optional<int> proposedThreshold() const;

private:
    Counts m_counts = {};
    /// Halfway is where an anti-aliased edge lies.
    int m_highestSafe = 127;
};

} // namespace hitmask::app
