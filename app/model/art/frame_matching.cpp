#include "model/art/frame_matching.hpp"

#include <QHash>

#include <unordered_map>

namespace hitmask::app {
namespace {

std::uint64_t fingerprintOf(const QImage& image, const QRect& rect) {
    std::uint64_t hash = 0;
    const auto mix = [&hash](std::uint64_t value) {
        hash = (hash ^ value) * 0x9e3779b97f4a7c15U + 1;
        hash ^= hash >> 29U;
    };
    mix(rect.width());
    mix(rect.height());
    for (int y = rect.top(); y <= rect.bottom(); ++y) {
        const auto* row = reinterpret_cast<const QRgb*>(image.constScanLine(y));
        for (int x = rect.left(); x <= rect.right(); ++x) {
            mix(qAlpha(row[x]) == 0 ? 0 : row[x]);
        }
    }
    return hash;
}

/// The present frames, by each thing that can identify one.
class FrameIndex {
public:
    explicit FrameIndex(const std::vector<FrameIdentity>& frames) : m_frames(frames) {
        for (int frame = static_cast<int>(frames.size()) - 1; frame >= 0; --frame) {
            const FrameIdentity& identity = frames[frame];
            m_byCell.insert(identity.cell, frame);
            m_byArt.insert({identity.fingerprint, identity.twinIndex}, frame);
            if (!identity.name.isEmpty()) {
                m_byName.insert(identity.name, frame);
            }
        }
    }

    /// Each of these gives a frame, or -1.
    int sameArtInPlace(const FrameIdentity& old) const {
        // A named frame's place is its name, however the atlas is packed.
        for (const int frame : {sameName(old), sameCell(old)}) {
            if (frame >= 0 && m_frames[frame].fingerprint == old.fingerprint) {
                return frame;
            }
        }
        return -1;
    }

    int sameArtElsewhere(const FrameIdentity& old) const {
        // If one of two equal tiles is repainted, its edits must not jump to the other.
        const int frame = m_byArt.value({old.fingerprint, old.twinIndex}, -1);
        return frame >= 0 && m_frames[frame].twinCount == old.twinCount ? frame : -1;
    }

    int sameName(const FrameIdentity& old) const { return m_byName.value(old.name, -1); }

    int sameCell(const FrameIdentity& old) const {
        const int frame = old.isLost ? -1 : m_byCell.value(old.cell, -1);
        const bool isAnother = frame >= 0 && !old.name.isEmpty() && m_frames[frame].name != old.name;
        return isAnother ? -1 : frame;
    }

private:
    const std::vector<FrameIdentity>& m_frames;
    QHash<QPoint, int> m_byCell;
    QHash<std::pair<quint64, int>, int> m_byArt;
    QHash<QString, int> m_byName;
};

} // namespace

std::vector<FrameIdentity> frameIdentities(const Art& art) {
    const int columns = art.grid ? art.grid->tilesIn(art.image.size()).width() : art.frameCount();
    std::vector<FrameIdentity> identities(art.frames.size());
    std::unordered_map<std::uint64_t, int> twins;
    for (int frame = 0; frame < art.frameCount(); ++frame) {
        FrameIdentity& identity = identities[frame];
        identity.name = art.frames[frame].name;
        identity.cell = {frame % columns, frame / columns};
        identity.fingerprint = fingerprintOf(art.image, art.frames[frame].rect);
        identity.twinIndex = twins[identity.fingerprint]++;
    }
    for (FrameIdentity& identity : identities) {
        identity.twinCount = twins[identity.fingerprint];
    }
    return identities;
}

std::map<int, FrameMatch> matchFrames(const std::map<int, FrameIdentity>& old,
                                      const std::vector<FrameIdentity>& present) {
    const FrameIndex index(present);
    std::map<int, FrameMatch> matches;
    std::vector<bool> isTaken(present.size());
    for (const auto find : {&FrameIndex::sameArtInPlace, &FrameIndex::sameArtElsewhere, &FrameIndex::sameName,
                            &FrameIndex::sameCell}) {
        for (const auto& [number, identity] : old) {
            const int frame = matches.contains(number) ? -1 : (index.*find)(identity);
            if (frame < 0 || isTaken[frame]) {
                continue;
            }
            const bool isGuess = find == &FrameIndex::sameArtElsewhere && identity.twinCount > 1;
            matches[number] = {frame, present[frame].fingerprint == identity.fingerprint && !isGuess};
            isTaken[frame] = true;
        }
    }
    return matches;
}

} // namespace hitmask::app
