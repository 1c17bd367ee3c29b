#include "model/art/frame_index.hpp"

#include "model/raster/pixels.hpp"
#include "model/recipes/pixel_rules.hpp"

#include <algorithm>
#include <numeric>

namespace hitmask::app {
namespace {

/// Project files store this, so it may never change. The colours of transparent pixels play no part.
std::uint64_t fingerprintOf(const QImage& image, const QRect& rect) {
    std::uint64_t hash = 0;
    // Fibonacci hashing, with a shift that brings the well-mixed high bits down again.
    const auto mix = [&hash](std::uint64_t value) {
        hash = (hash ^ value) * 0x9e3779b97f4a7c15U + 1;
        hash ^= hash >> 29U;
    };
    mix(rect.width());
    mix(rect.height());
    for (int y = rect.top(); y <= rect.bottom(); ++y) {
        const QRgb* row = pixelRow(image, y);
        for (int x = rect.left(); x <= rect.right(); ++x) {
            mix(qAlpha(row[x]) == 0 ? 0 : row[x]);
        }
    }
    return hash;
}

} // namespace

const FrameIndex::Tables& FrameIndex::tables() const {
    std::call_once(m_once, [this] {
        Tables made{std::vector<Print>(frameCount()), std::vector<int>(frameCount()), {}};
        // Backwards, so that the first of several frames keeps their name.
        for (int frame = frameCount() - 1; frame >= 0; --frame) {
            const Frame& drawn = m_art->frames[frame];
            made.frames[frame].fingerprint = fingerprintOf(m_art->image, drawn.rect);
            if (!drawn.name.isEmpty()) {
                made.byName.insert(drawn.name, frame);
            }
        }
        const auto artOf = [&made](int frame) { return made.frames[frame].fingerprint; };
        std::iota(made.byArt.begin(), made.byArt.end(), 0);
        std::ranges::stable_sort(made.byArt, {}, artOf);
        for (auto first = made.byArt.begin(); first != made.byArt.end();) {
            const auto end = std::find_if(first, made.byArt.end(),
                                          [&](int frame) { return artOf(frame) != artOf(*first); });
            for (auto twin = first; twin != end; ++twin) {
                made.frames[*twin].twinIndex = static_cast<int>(twin - first);
                made.frames[*twin].twinCount = static_cast<int>(end - first);
            }
            first = end;
        }
        m_tables = std::move(made);
    });
    return m_tables;
}

int FrameIndex::columns() const {
    return std::max(1, m_art->grid ? m_art->grid->tilesIn(m_art->image.size()).width() : frameCount());
}

FrameIdentity FrameIndex::identity(int frame) const {
    assert(frame >= 0 && frame < frameCount());
    const Print& print = tables().frames[frame];
    const int width = columns();
    return {.name = m_art->frames[frame].name,
            .cell = {frame % width, frame / width},
            .fingerprint = print.fingerprint,
            .twinCount = print.twinCount,
            .twinIndex = print.twinIndex};
}

bool FrameIndex::isBlank(int frame) const {
    const QRect rect = m_art->frames[frame].rect;
    return rect.isEmpty() || alphaAbove(m_art->image, rect, 0).count() == 0;
}

int FrameIndex::atCell(QPoint cell) const {
    const int width = columns();
    const std::int64_t frame = std::int64_t{cell.y()} * width + cell.x();
    return cell.x() < width && frame < frameCount() ? static_cast<int>(frame) : none;
}

int FrameIndex::withArt(std::uint64_t wanted, int twinIndex) const {
    const std::vector<int>& frames = tables().byArt;
    const auto first =
        std::ranges::lower_bound(frames, wanted, {}, [this](int frame) { return fingerprint(frame); });
    return twinIndex < frames.end() - first && fingerprint(first[twinIndex]) == wanted ? first[twinIndex]
                                                                                       : none;
}

int FrameIndex::identicalTo(const FrameIdentity& wanted) const {
    const int frame = atCell(wanted.cell);
    return frame != none && identity(frame) == wanted ? frame : none;
}

} // namespace hitmask::app
