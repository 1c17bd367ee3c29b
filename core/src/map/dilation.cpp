#include "map/dilation.hpp"

namespace hm {
namespace {

/// Calls step(distance) for distances that, each added to what went before, cover `length` with no gap.
template <class Step>
void by_doubling(int64_t length, Step step) {
    for (int64_t done = 1; done < length; done += std::min(done, length - done)) {
        step(std::min(done, length - done));
    }
}

} // namespace

// The obstacle's pixels are smeared to the left and then up, by the box's size.
bool Neighbourhood::rule_out(const Box& box, Patch& free) const {
    assert(!box.empty() && reach_.contains(box));
    const Place inset = box.corner() - reach_.corner();
    int64_t rows = rows_ + box.height() - 1;
    Word left[128];
    Word right[128];
    for (int64_t row = 0; row < rows; ++row) {
        left[row] = funnel(left_[inset.y + row], right_[inset.y + row], inset.x);
        right[row] = right_[inset.y + row] >> inset.x;
    }
    by_doubling(box.width(), [&](int64_t distance) {
        for (int64_t row = 0; row < rows; ++row) {
            left[row] |= left[row] >> distance | right[row] << (64 - distance);
            right[row] |= right[row] >> distance;
        }
    });
    by_doubling(box.height(), [&](int64_t distance) {
        rows -= distance;
        for (int64_t row = 0; row < rows; ++row) {
            left[row] |= left[row + distance];
        }
    });
    Word remaining = 0;
    for (int64_t row = 0; row < rows_; ++row) {
        remaining |= free[static_cast<size_t>(row)] &= ~left[row];
    }
    return remaining != 0;
}

} // namespace hm
