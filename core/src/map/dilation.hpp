// Ruling out positions 64 x 64 at a time. Those at which a box touches an obstacle are the obstacle dilated
// by that box (a Minkowski sum), and dilating by a box is a few shifts of doubling length.
#pragma once

#include "kernels/kernels.hpp"

namespace hm {

/// An obstacle's pixels under a patch of positions, for a body that reaches up to 64 x 64 pixels.
class Neighbourhood {
public:
    template <class Obstacle>
    Neighbourhood(const Obstacle& obstacle, const Box& reach, const Box& positions)
        : corner_(reach.corner()) {
        assert(std::max({reach.width(), reach.height(), positions.width(), positions.height()}) <= 64);
        const Box area = reach.swept(positions);
        const int64_t middle = area.left + 64;
        add_patch(obstacle, {area.left, area.top, std::min(middle, area.right), area.bottom}, area.corner(),
                  pixels_.left);
        add_patch(obstacle, {middle, area.top, area.right, area.bottom}, {middle, area.top}, pixels_.right);
    }

    /// Clears the positions at which a box within the reach touches the obstacle; false if none is left.
    bool rule_out(const Box& box, Patch& free) const {
        return kernels().rule_out(pixels_, box - corner_, free);
    }

private:
    Place corner_;
    WidePatch pixels_{};
};

/// The same for a box of any size.
template <class Obstacle>
bool rule_out(const Obstacle& obstacle, const Box& box, const Box& positions, Patch& free) {
    if (!touches(obstacle, box.swept(positions))) {
        return true;
    }
    if (std::max(box.width(), box.height()) <= 64) {
        return Neighbourhood(obstacle, box, positions).rule_out(box, free);
    }
    const auto [first, second] = box.halves(64);
    return rule_out(obstacle, first, positions, free) && rule_out(obstacle, second, positions, free);
}

inline Patch every_position(const Box& positions) {
    Patch all{};
    std::fill_n(all.begin(), positions.height(), low_bits(positions.width()));
    return all;
}

/// Whether test(box) holds for all the mask's inner boxes, tried from the largest, which rules out the most.
template <class Test>
bool all_inner_boxes(const hm_mask& mask, Test test) {
    std::array<Box, InnerBoxes::count> boxes;
    for (size_t index = 0; index < boxes.size(); ++index) {
        const InnerBoxes::Corner low = mask.inner_boxes.low[index];
        const InnerBoxes::Corner high = mask.inner_boxes.high[index];
        boxes[index] = Box::spanning({low.x, low.y}, {high.x, high.y});
    }
    const auto area = [](const Box& box) { return box.width() * box.height(); };
    for (size_t tried = 0; tried < boxes.size(); ++tried) {
        Box& largest = *std::max_element(boxes.begin(), boxes.end(),
                                         [&](const Box& a, const Box& b) { return area(a) < area(b); });
        if (!test(std::exchange(largest, {}))) {
            return false;
        }
    }
    return true;
}

/// Whether test(box) holds for boxes that between them are exactly the mask: its runs, joined where rows are
/// equal.
template <class Test>
bool all_runs(const hm_mask& mask, Test test) {
    const auto same_rows = [&](int64_t first, int64_t second) {
        for (int64_t index = 0; index < words_for(mask.width); ++index) {
            if (mask.strip(index)[first] != mask.strip(index)[second]) {
                return false;
            }
        }
        return true;
    };
    bool holds = true;
    for (int64_t top = 0, bottom = 0; holds && top < mask.height; top = bottom) {
        while (bottom < mask.height && same_rows(top, bottom)) {
            ++bottom;
        }
        mask.view(top).for_each_run([&](int64_t begin, int64_t end) {
            holds = holds && test(Box{begin, top, end, bottom});
        });
    }
    return holds;
}

/// The positions at which the mask, grown by the margin, is clear of the obstacle. So grown, it is compact.
template <class Obstacle>
Patch free_for_compact(const Obstacle& obstacle, const hm_mask& mask, int64_t margin, const Box& positions) {
    Patch free = every_position(positions);
    const Neighbourhood near(obstacle, mask.bounds().grown(margin), positions);
    const auto leaves_some = [&](const Box& box) { return near.rule_out(box.grown(margin), free); };
    // Where there is no room, an inner box or two say so, and spare all the runs.
    if (all_inner_boxes(mask, leaves_some)) {
        all_runs(mask, leaves_some);
    }
    return free;
}

inline bool is_compact(const Box& reach) {
    return std::max(reach.width(), reach.height()) <= 64;
}

} // namespace hm
