#include "model/art/similar_frames.hpp"

#include <numeric>

namespace hitmask::app {
namespace {

using Levels = FrameSignature::Levels;

// Tuned on real tilesets whose tiles were moved, patched, brightened and erased one at a time.
constexpr int furthestRetouch = 48;
constexpr int closeRetouch = 8;
/// A plain sum of differences above this is beyond any retouch.
constexpr int hopeless = 200;
/// How many times nearer the winner must be than the runner-up, and than the frame in the old place.
constexpr int leadOverOthers = 2;
constexpr int leadOverOldPlace = 3;
constexpr int unlike = 1 << 20;

/// A sprite that is cut to its pixels changes size a little when it is retouched.
bool areNearInSize(QSize first, QSize second) {
    const auto areNear = [](int one, int other) { return std::abs(one - other) * 8 <= std::max(one, other); };
    return areNear(first.width(), second.width()) && areNear(first.height(), second.height());
}

/// Of the parts, the few that differ most count little, since a retouch is mostly in one place.
int trimmedDistance(const Levels& first, const Levels& second, int brightening) {
    constexpr std::size_t channels = 4;
    constexpr std::size_t retouchedParts = 4;
    std::array<int, sizeof(Levels) / channels> parts = {};
    for (std::size_t index = 0; index < first.size(); ++index) {
        // Colours are premultiplied, so only opaque parts get the whole of it.
        const int lift =
            index % channels == 3 ? 0 : (brightening * first[index | 3] + (brightening > 0 ? 7 : -7)) / 15;
        parts[index / channels] += std::abs(std::clamp(first[index] + lift, 0, 15) - second[index]);
    }
    const auto rest = parts.begin() + retouchedParts;
    std::ranges::nth_element(parts, rest, std::greater());
    return std::accumulate(parts.begin(), rest, 0) / 4 + 2 * std::accumulate(rest, parts.end(), 0);
}

int distanceBetween(const Levels& first, const Levels& second) {
    int sum = 0;
    int change = 0;
    for (std::size_t index = 0; index < first.size(); ++index) {
        sum += std::abs(first[index] - second[index]);
        change += second[index] - first[index];
    }
    if (sum > hopeless) {
        return sum;
    }
    // Art that was brightened or darkened throughout differs in every part, but all in one direction.
    int distance = trimmedDistance(first, second, 0);
    for (int steps = 1; steps <= 2 && std::abs(change) * 4 > sum * 3; ++steps) {
        distance =
            std::min(distance, closeRetouch + trimmedDistance(first, second, change > 0 ? steps : -steps));
    }
    return distance;
}

/// Sparse art is near to all other sparse art, and to a blank frame, so it may change less.
int reachOf(const Levels& levels) {
    return std::min(furthestRetouch, std::accumulate(levels.begin(), levels.end(), 0) / 3);
}

} // namespace

bool SimilarFrames::Found::isClose() const {
    return distance <= closeRetouch;
}

bool looksAlike(const FrameSignature& first, const FrameSignature& second) {
    return areNearInSize(first.size(), second.size()) &&
           distanceBetween(first.levels(), second.levels()) <= reachOf(first.levels());
}

SimilarFrames::SimilarFrames(const FrameIndex& index, const std::vector<int>& candidates) {
    m_candidates.reserve(candidates.size());
    for (const int frame : candidates) {
        const FrameSignature signature = index.signature(frame);
        m_candidates.push_back({signature.levels(), signature.size(), index.fingerprint(frame), frame});
    }
}

SimilarFrames::Found SimilarFrames::find(const FrameSignature& wanted, std::uint64_t fingerprint,
                                         int inPlace) const {
    const Levels levels = wanted.levels();
    const QSize size = wanted.size();
    Found best{.distance = unlike};
    Found atHome{inPlace, unlike};
    int runnerUp = unlike;
    for (const Candidate& candidate : m_candidates) {
        // The very same art is a twin of the frame, or it would have been found already.
        if (candidate.fingerprint == fingerprint || !areNearInSize(size, candidate.size)) {
            continue;
        }
        const int distance = distanceBetween(levels, candidate.levels);
        if (candidate.frame == inPlace) {
            atHome.distance = distance;
        } else if (distance < best.distance) {
            runnerUp = std::exchange(best, {candidate.frame, distance}).distance;
        } else {
            runnerUp = std::min(runnerUp, distance);
        }
    }
    const int reach = reachOf(levels);
    // Tilesets are full of near twins, and a retouch in place is far commoner than a swap with one of them.
    if (atHome.distance < reach / 2) {
        return atHome;
    }
    if (best.distance < reach && best.distance * leadOverOthers < runnerUp &&
        best.distance * leadOverOldPlace < atHome.distance) {
        return best;
    }
    return atHome.distance < reach ? atHome : Found();
}

} // namespace hitmask::app
