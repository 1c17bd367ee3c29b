#include "model/art/alpha_levels.hpp"

#include "model/raster/pixels.hpp"

#include <numeric>
#include <span>

namespace hitmask::app {
namespace {

std::int64_t pixelsAbove(const AlphaLevels::Counts& counts, int threshold) {
    return std::accumulate(counts.begin() + threshold + 1, counts.end(), std::int64_t{0});
}

} // namespace

void AlphaLevels::add(const QImage& image, const QRect& area) {
    Counts own = {};
    for (int y = area.top(); y <= area.bottom(); ++y) {
        for (const QRgb pixel : std::span(pixelRow(image, y) + area.x(), area.width())) {
            ++own[qAlpha(pixel)];
        }
    }
    // A frame that is all but invisible holds only dust, and has no say.
    constexpr int dust = 7;
    const std::int64_t seen = pixelsAbove(own, dust);
    while (pixelsAbove(own, m_highestSafe) * 3 < seen) {
        m_highestSafe /= 2;
    }
    std::ranges::transform(m_counts, own, m_counts.begin(), std::plus());
}

AlphaLevels AlphaLevels::of(const Art& art) {
    AlphaLevels levels;
    for (const Frame& frame : art.frames) {
        levels.add(art.image, frame.rect);
    }
    return levels;
}

bool AlphaLevels::hasPartialAlpha() const {
    return pixelsAbove(m_counts, 0) > m_counts.back();
}

std::optional<int> AlphaLevels::proposedThreshold() const {
    // With less than this share to drop, the art is crisp, whatever stray pixels it has.
    constexpr int oneIn = 200;
    const std::int64_t all = pixelsAbove(m_counts, 0);
    const std::int64_t dropped = all - pixelsAbove(m_counts, m_highestSafe);
    return dropped * oneIn > all ? std::optional(m_highestSafe) : std::nullopt;
}

} // namespace hitmask::app
