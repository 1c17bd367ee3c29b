// Finds a few large boxes inside a mask. Which ones it finds changes only how soon a hit is known.
#include "mask/mask.hpp"

namespace hm {
namespace {

constexpr int64_t seed_rows = 12;

int64_t area_of(const Box& box) {
    return box.empty() ? 0 : box.width() * box.height();
}

Box kept_run(const hm_mask& mask, int64_t run, int64_t y) {
    const int16_t* begin = mask.runs() + (plane_runs + 2 * run) * mask.strip_rows + y;
    return {begin[0], y, begin[mask.strip_rows], y + 1};
}

/// The box with one more row, narrowed to the run there that leaves the most of it.
Box extended(const hm_mask& mask, const Box& box, int64_t y) {
    Box best;
    for (int64_t run = 0; run < kept_runs && y >= 0 && y < mask.height; ++run) {
        const Box span = kept_run(mask, run, y);
        const Box taller{std::max(box.left, span.left), std::min(box.top, y), std::min(box.right, span.right),
                         std::max(box.bottom, y + 1)};
        best = taller.width() > best.width() ? taller : best;
    }
    return best;
}

/// Grows a run up or down, whichever keeps it wider, and returns the largest box on the way.
Box grown_from(const hm_mask& mask, Box box) {
    Box best = box;
    while (!box.empty() && 2 * area_of(box) > area_of(best)) {
        best = area_of(box) > area_of(best) ? box : best;
        const Box up = extended(mask, box, box.top - 1);
        const Box down = extended(mask, box, box.bottom);
        box = up.width() > down.width() ? up : down;
    }
    return best;
}

} // namespace

InnerBoxes find_inner_boxes(const hm_mask& mask) {
    struct Candidate {
        Box box;
        int64_t gain; ///< About the area that the boxes chosen so far lack.
    };
    std::array<Candidate, seed_rows * kept_runs> candidates{};
    const Box bounds = mask.bounds();
    for (int64_t index = 0; index < std::ssize(candidates); ++index) {
        const int64_t y = bounds.top + (2 * (index / kept_runs) + 1) * bounds.height() / (2 * seed_rows);
        const Box box = grown_from(mask, kept_run(mask, index % kept_runs, y));
        candidates[static_cast<size_t>(index)] = {box, area_of(box)};
    }
    InnerBoxes boxes;
    for (size_t index = 0; index < InnerBoxes::count; ++index) {
        const Box best =
            std::max_element(candidates.begin(), candidates.end(),
                             [](const Candidate& a, const Candidate& b) { return a.gain < b.gain; })
                ->box;
        if (best.empty()) {
            break;
        }
        boxes.low[index] = {static_cast<int16_t>(best.left), static_cast<int16_t>(best.top)};
        boxes.high[index] = {static_cast<int16_t>(best.right), static_cast<int16_t>(best.bottom)};
        for (Candidate& candidate : candidates) {
            candidate.gain -=
                candidate.gain * area_of(candidate.box & best) / std::max<int64_t>(area_of(candidate.box), 1);
        }
    }
    return boxes;
}

} // namespace hm
