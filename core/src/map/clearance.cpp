// The positions at which a mask hits are the map dilated by that mask (a Minkowski sum). The mask is taken
// apart into boxes, and dilating by a box is a few shifts of doubling length.
#include "map/clearance.hpp"

namespace hm {
namespace {

/// Calls step(distance) for distances that, each added to what went before, cover `length` with no gap.
template <class Step>
void by_doubling(int64_t length, Step step) {
    for (int64_t done = 1; done < length; done += std::min(done, length - done)) {
        step(std::min(done, length - done));
    }
}

bool same_rows(const hm_mask& mask, int64_t first, int64_t second) {
    for (int64_t index = 0; index < words_for(mask.width); ++index) {
        if (mask.strip(index)[first] != mask.strip(index)[second]) {
            return false;
        }
    }
    return true;
}

} // namespace

template <class Test>
bool Clearance::all_runs(Test test) const {
    bool holds = true;
    for (int64_t top = 0, bottom = 0; holds && top < mask_.height; top = bottom) {
        while (bottom < mask_.height && same_rows(mask_, top, bottom)) {
            ++bottom;
        }
        mask_.view(top).for_each_run([&](int64_t begin, int64_t end) {
            holds = holds && test(Box{begin, top, end, bottom}.grown(margin_));
        });
    }
    return holds;
}

bool Clearance::is_free(Place at) const {
    return !map_overlap(map_, mask_, at) &&
           (margin_ == 0 || !touches(map_, reach() + at) ||
            all_runs([&](const Box& run) { return !touches(map_, run + at); }));
}

bool Clearance::surely_blocked(const Box& positions) const {
    const Box probe = positions + mask_.first_pixel();
    const Box near_all{probe.right - 1 - margin_, probe.bottom - 1 - margin_, probe.left + 1 + margin_,
                       probe.top + 1 + margin_};
    return touches(map_, near_all) || covers(map_, probe);
}

Patch Clearance::free_in(const Box& positions) const {
    assert(positions.width() <= 64 && positions.height() <= 64);
    Patch free{};
    std::fill_n(free.begin(), positions.height(), low_bits(positions.width()));
    all_runs([&](const Box& run) {
        return rule_out(map_.without_repeats(run + positions.corner(), 64) - positions.corner(), positions,
                        free);
    });
    return free;
}

bool Clearance::rule_out(const Box& box, const Box& positions, Patch& free) const {
    const Box area = box.swept(positions);
    if (!touches(map_, area)) {
        return true;
    }
    if (std::max(box.width(), box.height()) > 64) {
        const auto [first, second] = box.halves(64);
        return rule_out(first, positions, free) && rule_out(second, positions, free);
    }
    // Smear the map's pixels up and to the left by the box's size.
    Word left[128] = {};
    Word right[128] = {};
    const int64_t middle = area.left + 64;
    add_patch(map_, {area.left, area.top, std::min(middle, area.right), area.bottom}, area.corner(), left);
    add_patch(map_, {middle, area.top, area.right, area.bottom}, {middle, area.top}, right);
    by_doubling(box.width(), [&](int64_t distance) {
        for (int64_t row = 0; row < area.height(); ++row) {
            left[row] |= funnel(left[row], right[row], distance);
            right[row] |= right[row] >> distance;
        }
    });
    by_doubling(box.height(), [&](int64_t distance) {
        for (int64_t row = 0; row + distance < area.height(); ++row) {
            left[row] |= left[row + distance];
        }
    });
    Word remaining = 0;
    for (size_t row = 0; row < free.size(); ++row) {
        free[row] &= ~left[row];
        remaining |= free[row];
    }
    return remaining != 0;
}

} // namespace hm
