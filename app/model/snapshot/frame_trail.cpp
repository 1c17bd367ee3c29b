#include "model/snapshot/frame_trail.hpp"

#include "model/art/similar_frames.hpp"

#include <algorithm>

namespace hitmask::app {
namespace {

/// For showing what a frame looked like. Beyond this, its signature has to do.
constexpr qsizetype mostPictureBytes = qsizetype{8} << 20;
constexpr int longestPictureSide = 128;

QImage pictureOf(const Art& art, int frame) {
    const QImage whole = art.frames[frame].rect.isEmpty() ? QImage() : art.image.copy(art.frames[frame].rect);
    return std::max(whole.width(), whole.height()) <= longestPictureSide
               ? whole
               : whole.scaled(longestPictureSide, longestPictureSide, Qt::KeepAspectRatio);
}

/// The frames of the old art in their order, and after them those of the trail that it lacks.
class TrailStep {
public:
    TrailStep(const FrameIndex& old, const FrameIndex& present) : m_old(old), m_matcher(present) {
        m_frames.reserve(old.frameCount());
        for (int frame = 0; frame < old.frameCount(); ++frame) {
            m_frames.push_back({old.identity(frame)});
        }
    }

    /// Where a sighting stands among the wanted frames.
    struct Places {
        /// The old frame that it was taken for, if any.
        int followed = FrameIndex::none;
        /// Its own search, if the frame was missing or that guess was far-fetched.
        int sought = FrameIndex::none;
    };

    Places add(const Sighting& sighting) {
        if (sighting.match.isFound() && !sighting.isFarFetched(m_old)) {
            return {.followed = sighting.match.frame};
        }
        m_frames.push_back({.identity = sighting.match.isFound() ? sighting.lastCertain : sighting.lastSeen,
                            .signature = sighting.signature,
                            .isLost = true,
                            .mayShare = true});
        return {sighting.match.frame, static_cast<int>(m_frames.size()) - 1};
    }

    void match() {
        // What was there a moment ago comes first: a frame that was lost earlier is none of those.
        const std::span known = std::span(m_frames).first(m_old.frameCount());
        for (const std::span<WantedFrame> frames : {known, std::span(m_frames).subspan(known.size())}) {
            m_matcher.matchCertainly(frames);
            m_matcher.matchByTwinsAndNames(frames);
        }
        // Frames that nobody follows look for their retouched selves too, or a look-alike could take those.
        for (int frame = 0; frame < m_old.frameCount(); ++frame) {
            if (!known[frame].match.isFound()) {
                known[frame].signature = m_old.signature(frame);
            }
        }
        m_matcher.matchByLooksAndPlaces(m_frames);
    }

    FrameMatch matchOf(Places places) const {
        const auto at = [this](int place) {
            return place == FrameIndex::none ? FrameMatch() : m_frames[place].match;
        };
        return at(places.sought).isFound() ? at(places.sought) : at(places.followed);
    }

private:
    const FrameIndex& m_old;
    FrameMatcher m_matcher;
    std::vector<WantedFrame> m_frames;
};

/// Where the approved art itself is, if it has come back.
FrameMatch returnOf(const FrameIdentity& approved, const Sighting& sighting, const FrameIndex& present) {
    const int identical = present.identicalTo(approved);
    return identical != FrameIndex::none ? FrameMatch{identical, true}
                                         : findSameArt(present, sighting.lastCertain);
}

} // namespace

bool Sighting::isFarFetched(const FrameIndex& present) const {
    return match.isFound() && !match.isCertain && signature &&
           !looksAlike(*signature, present.signature(match.frame));
}

void advanceTrail(FrameTrail& trail, const FrameIndex& old, const FrameIndex& present) {
    if (trail.isEmpty()) {
        return;
    }
    // A hash has no order of its own, and the same files must give the same matches.
    QList<FrameIdentity> approved = trail.keys();
    std::ranges::sort(approved, {}, [](const FrameIdentity& identity) {
        return std::tuple(identity.cell.y(), identity.cell.x(), identity.fingerprint, identity.twinCount);
    });
    TrailStep step(old, present);
    std::vector<TrailStep::Places> places;
    qsizetype pictureBytes = 0;
    for (const FrameIdentity& identity : approved) {
        places.push_back(step.add(trail[identity]));
        pictureBytes += trail[identity].picture.sizeInBytes();
    }
    step.match();

    for (qsizetype index = 0; index < approved.size(); ++index) {
        Sighting& sighting = trail[approved[index]];
        const FrameMatch before = sighting.match;
        FrameMatch next = step.matchOf(places[index]);
        next.isCertain = next.isCertain && before.isCertain;
        const FrameMatch returned = next.isCertain ? next : returnOf(approved[index], sighting, present);
        sighting.match = returned.isCertain ? returned : next;
        if (sighting.match.isFound()) {
            sighting.lastSeen = present.identity(sighting.match.frame);
        }
        if (sighting.match.isCertain) {
            sighting.lastCertain = sighting.lastSeen;
            sighting.picture = {};
        } else if (before.isCertain) {
            sighting.signature = old.signature(before.frame);
            sighting.picture =
                pictureBytes < mostPictureBytes ? pictureOf(*old.art(), before.frame) : QImage();
            pictureBytes += sighting.picture.sizeInBytes();
        }
    }
}

} // namespace hitmask::app
