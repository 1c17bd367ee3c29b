// The inner loops of dilation, for each instruction set to vectorise in its own way.
#pragma once

#include "kernels/kernels.hpp"

namespace hm {

HM_INLINE void spread_words(Word* HM_RESTRICT to, const Word* from, int64_t count, int64_t step,
                            const Word* first, const Word* second) {
    for (int64_t index = 0; index < count; ++index) {
        to[index] = from[index] | from[index] << step | from[index - 1] >> (64 - step) | from[index] >> step |
                    from[index + 1] << (64 - step) | first[index] | second[index];
    }
}

/// Calls step(distance) for distances that, each added to what went before, cover `length` with no gap.
template <class Step>
HM_INLINE void by_doubling(int64_t length, Step step) {
    for (int64_t done = 1; done < length; done += std::min(done, length - done)) {
        step(std::min(done, length - done));
    }
}

/// The obstacle's pixels are smeared to the left and then up, by the box's size. Loops run over whole vectors
/// of rows, of which those past the last that matters hold nothing of use.
HM_INLINE bool rule_out_positions(const WidePatch& obstacle, const Box& box, Patch& free) {
    assert(!box.empty() && Box::at({}, 64, 64).contains(box));
    constexpr int64_t positions = std::tuple_size_v<Patch>;
    const int64_t rows = std::max((positions + box.height() - 1 + 3) / 4 * 4, positions);
    const int64_t shift = box.left;
    WidePatch smear;
    for (int64_t row = 0; row < rows; ++row) {
        smear.left[row] = funnel(obstacle.left[box.top + row], obstacle.right[box.top + row], shift);
        smear.right[row] = obstacle.right[box.top + row] >> shift;
    }
    by_doubling(box.width(), [&](int64_t distance) {
        for (int64_t row = 0; row < rows; ++row) {
            smear.left[row] |= smear.left[row] >> distance | smear.right[row] << (64 - distance);
            smear.right[row] |= smear.right[row] >> distance;
        }
    });
    int64_t whole_rows = rows;
    by_doubling(box.height(), [&](int64_t distance) {
        whole_rows -= distance;
        for (int64_t row = 0; row < whole_rows; ++row) {
            smear.left[row] |= smear.left[row + distance];
        }
    });
    Word remaining = 0;
    for (size_t row = 0; row < free.size(); ++row) {
        remaining |= free[row] &= ~smear.left[row];
    }
    return remaining != 0;
}

} // namespace hm
