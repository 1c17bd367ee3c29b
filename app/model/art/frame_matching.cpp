#include "model/art/frame_matching.hpp"

#include "model/art/similar_frames.hpp"

#include <algorithm>

namespace hitmask::app {
namespace {

FrameMatch sameArtInPlace(const FrameIndex& present, const FrameIdentity& identity) {
    // A named frame's place is its name, however the atlas is packed.
    for (const int frame : {present.named(identity.name), present.atCell(identity.cell)}) {
        if (frame != FrameIndex::none && present.fingerprint(frame) == identity.fingerprint) {
            return {frame, true};
        }
    }
    return {};
}

FrameMatch sameArtElsewhere(const FrameIndex& present, const FrameIdentity& identity) {
    const int frame = present.withArt(identity.fingerprint, identity.twinIndex);
    const int twins = frame == FrameIndex::none ? 0 : present.identity(frame).twinCount;
    // If one of two equal tiles is repainted, its edits must not jump to the other.
    return twins >= std::max(1, identity.twinCount) ? FrameMatch{frame, twins == 1} : FrameMatch();
}

} // namespace

FrameMatch findSameArt(const FrameIndex& present, const FrameIdentity& identity) {
    const FrameMatch inPlace = sameArtInPlace(present, identity);
    return inPlace.isFound() ? inPlace : sameArtElsewhere(present, identity);
}

void FrameMatcher::offer(WantedFrame& wanted, FrameMatch match) {
    if (wanted.match.isFound() || !match.isFound()) {
        return;
    }
    if (Claim& claim = m_claims[match.frame];
        claim == Claim::None || (claim == Claim::Shared && wanted.mayShare)) {
        wanted.match = match;
        claim = wanted.mayShare ? Claim::Shared : Claim::Sole;
    }
}

void FrameMatcher::matchCertainly(std::span<WantedFrame> frames) {
    for (const auto find : {sameArtInPlace, sameArtElsewhere}) {
        for (WantedFrame& wanted : frames) {
            if (const FrameMatch match =
                    wanted.match.isFound() ? FrameMatch() : find(m_present, wanted.identity);
                match.isCertain) {
                offer(wanted, match);
            }
        }
    }
}

void FrameMatcher::matchByTwinsAndNames(std::span<WantedFrame> frames) {
    // Twins that are left over pair up in their order. Those that stayed in place are out of the way.
    QHash<std::uint64_t, int> nextTwin;
    for (WantedFrame& wanted : frames) {
        const FrameMatch own =
            wanted.match.isFound() ? FrameMatch() : sameArtElsewhere(m_present, wanted.identity);
        offer(wanted, {own.frame});
        while (own.isFound() && !wanted.match.isFound()) {
            const std::uint64_t art = wanted.identity.fingerprint;
            const int twin = m_present.withArt(art, nextTwin[art]++);
            if (twin == FrameIndex::none) {
                break;
            }
            offer(wanted, {twin});
        }
    }
    for (WantedFrame& wanted : frames) {
        offer(wanted, {m_present.named(wanted.identity.name)});
    }
}

int FrameMatcher::freeFrameInCell(const WantedFrame& wanted) const {
    const int frame = wanted.isLost ? FrameIndex::none : m_present.atCell(wanted.identity.cell);
    if (frame == FrameIndex::none || m_claims[frame] != Claim::None) {
        return FrameIndex::none;
    }
    const QString& name = wanted.identity.name;
    return name.isEmpty() || m_present.art()->frames[frame].name == name ? frame : FrameIndex::none;
}

void FrameMatcher::matchByLooks(std::span<WantedFrame> frames) {
    // About a tenth of a second. So many frames change at once only when a whole sheet is recoloured, and
    // then they stay in their places.
    constexpr std::size_t mostComparisons = std::size_t{1} << 23;
    const auto isSought = [](const WantedFrame& wanted) {
        return !wanted.match.isFound() && wanted.signature;
    };
    const std::size_t sought = std::ranges::count_if(frames, isSought);
    std::vector<int> candidates;
    for (int frame = 0; frame < m_present.frameCount() && sought > 0; ++frame) {
        if (m_claims[frame] != Claim::Sole) {
            candidates.push_back(frame);
        }
    }
    if (sought * candidates.size() > mostComparisons) {
        return;
    }
    const SimilarFrames similar(m_present, candidates);
    std::vector<std::pair<SimilarFrames::Found, WantedFrame*>> finds;
    for (WantedFrame& wanted : frames) {
        if (isSought(wanted)) {
            finds.emplace_back(
                similar.find(*wanted.signature, wanted.identity.fingerprint, freeFrameInCell(wanted)),
                &wanted);
        }
    }
    // Where two want one frame, the nearer gets it.
    std::ranges::stable_sort(finds, {}, [](const auto& find) { return find.first.distance; });
    for (const auto& [found, wanted] : finds) {
        offer(*wanted, {found.frame});
    }
}

void FrameMatcher::matchByLooksAndPlaces(std::span<WantedFrame> frames) {
    matchByLooks(frames);
    for (WantedFrame& wanted : frames) {
        offer(wanted, {freeFrameInCell(wanted)});
    }
}

} // namespace hitmask::app
