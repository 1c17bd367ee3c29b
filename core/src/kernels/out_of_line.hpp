// Longer work is left to functions of its own, so that the quick cases do not pay for saving its registers.
#pragma once

#include "kernels/flipped_pairs.hpp"

namespace hm {

/// A base for `Lanes`. AVX2 has the same four, as a template cannot pass on an instruction set.
template <class Lanes>
struct OutOfLine {
    HM_NOINLINE static bool overlap_rows(const hm_mask& a, const hm_mask& b, int32_t dx, int32_t dy) {
        return shares_a_pixel<Lanes>(a, b, dx, dy);
    }
    HM_NOINLINE static bool overlap_flipped_rows(const hm_mask& a, const hm_mask& b, int32_t x, int32_t y,
                                                 uint32_t flip) {
        return shares_a_flipped_pixel<Lanes>(a, b, x, y, Flipped(flip));
    }
    HM_NOINLINE static int64_t area_large(const hm_mask& a, const hm_mask& b, int32_t dx, int32_t dy) {
        return large_area<Lanes>(a, b, dx, dy);
    }
    HM_NOINLINE static bool point_large(const hm_mask& a, const hm_mask& b, int32_t dx, int32_t dy,
                                        hm_point* out) {
        return large_point<Lanes>(a, b, dx, dy, out);
    }
};

} // namespace hm
