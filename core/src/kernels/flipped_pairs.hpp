// Queries on a pair of masks of which b is flipped, written once as those in pairs.hpp are.
//
// Octagons and inner boxes are mirrored as they are read. A small mask keeps its rows both ways round, and a
// larger one's words are reversed as they are read.
#pragma once

#include "kernels/pairs.hpp"

namespace hm {

/// One strip of a mask that is flipped left to right, and the columns of another that lie under it. The
/// kernels read it as they do Strips.
struct MirroredStrip {
    static constexpr int32_t count = 1;

    Columns under; ///< From the first row that matters.
    const Word* over;
    int32_t left; ///< Its first column, in the other mask.

    Word shared(int64_t /*strip*/, int64_t row) const { return under[row] & reverse_bits(over[row]); }
};

/// As Overlay, where b is flipped left to right and its pixel (0, 0) lies at (x, y).
class MirroredOverlay {
public:
    HM_INLINE MirroredOverlay(const hm_mask& a, const hm_mask& b, int32_t x, int32_t y)
        : top(std::max(a.octagon.low[1], b.octagon.low[1] + y)),
          rows(std::min(a.octagon.high[1], b.octagon.high[1] + y) + 1 - top),
          leftmost(std::min(b.octagon.high[0], x - a.octagon.low[0]) >> 6),
          rightmost(std::max(b.octagon.low[0], x - a.octagon.high[0]) >> 6), a_(a), b_(b), x_(x), y_(y) {}

    HM_INLINE MirroredStrip strip(int32_t index) const {
        const int32_t left = x_ - 64 * index - 63;
        Pixels under = Pixels::of(a_);
        under.words += top;
        return {Columns(under, left), b_.strip(index) + (top - y_), left};
    }

    int32_t top;
    int32_t rows;
    // Those of b's strips that matter. Their numbers fall from left to right.
    int32_t leftmost;
    int32_t rightmost;

private:
    const hm_mask& a_;
    const hm_mask& b_;
    int32_t x_;
    int32_t y_;
};

/// Whether a shares a pixel with b, flipped, whose pixel (0, 0) lies at (x, y). Their octagons meet.
template <class Lanes>
HM_INLINE bool shares_a_flipped_pixel(const hm_mask& a, const hm_mask& b, int32_t x, int32_t y,
                                      Flipped flips) {
    if (flips.flip == HM_FLIP_X) {
        const MirroredOverlay overlay(a, b, x, y);
        for (int32_t index = overlay.leftmost; index >= overlay.rightmost; --index) {
            if (any_in_rows<Lanes>(overlay.strip(index), overlay.rows)) {
                return true;
            }
        }
        return false;
    }
    // Upside down is rare, and goes a row at a time.
    const Box shared = a.bounds() & (flips.mirrored(b.bounds()) + Place{x, y});
    Word found = 0;
    for (int64_t left = shared.left; left < shared.right && found == 0; left += 64) {
        const Columns fixed(Pixels::of(a), left);
        const Columns moved(Pixels::of(b), flips.x ? x - left - 63 : left - x);
        for (int64_t row = shared.top; row < shared.bottom; ++row) {
            found |= fixed[row] & (flips.x ? reverse_bits(moved[y - row]) : moved[y - row]);
        }
    }
    return found != 0;
}

HM_INLINE Aligned<uint32_t> align_mirrored(const hm_mask& a, const hm_mask& b, int32_t dx, int32_t dy) {
    return {a.small_rows(), b.small_rows(true), dx, dy};
}

template <class Lanes>
HM_INLINE bool flipped_overlap(const hm_mask& a, const hm_mask& b, int32_t dx, int32_t dy, uint32_t flip) {
    assert(flip <= HM_TURN_180);
    if (both_small(a, b) && flip <= HM_FLIP_X) {
        return Lanes::any(Aligned(a.small_rows(), b.small_rows(flip == HM_FLIP_X), dx, dy));
    }
    const Flipped flips(flip);
    const int32_t x = dx + ((b.width - 1) & flips.x);
    const int32_t y = dy + ((b.height - 1) & flips.y);
    const Verdict verdict = judge<Lanes>(a, b, x, y, flips);
    if (verdict.decided) {
        return verdict.hit;
    }
    return flip == HM_FLIP_NONE ? Lanes::overlap_rows(a, b, x, y)
                                : Lanes::overlap_flipped_rows(a, b, x, y, flip);
}

template <class Lanes>
HM_INLINE int64_t mirrored_area(const hm_mask& a, const hm_mask& b, int32_t dx, int32_t dy) {
    if (both_small(a, b)) {
        return Lanes::area(align_mirrored(a, b, dx, dy));
    }
    const int32_t x = dx + b.width - 1;
    if (Lanes::gaps(a.octagon, b.octagon, x, dy, Flipped(HM_FLIP_X)) != 0) {
        return 0;
    }
    const MirroredOverlay overlay(a, b, x, dy);
    int64_t area = 0;
    for (int32_t index = overlay.leftmost; index >= overlay.rightmost; --index) {
        area += Lanes::area(overlay.strip(index), 0, overlay.rows);
    }
    return area;
}

template <class Lanes>
HM_INLINE bool mirrored_point(const hm_mask& a, const hm_mask& b, int32_t dx, int32_t dy, hm_point* out) {
    if (both_small(a, b)) {
        return aligned_point<Lanes>(align_mirrored(a, b, dx, dy), dx, dy, out);
    }
    const int32_t x = dx + b.width - 1;
    if (Lanes::gaps(a.octagon, b.octagon, x, dy, Flipped(HM_FLIP_X)) != 0) {
        return false;
    }
    const MirroredOverlay overlay(a, b, x, dy);
    for (int32_t block = 0; block < overlay.rows; block += block_rows) {
        int32_t first_row = overlay.rows;
        int32_t column = 0;
        for (int32_t index = overlay.leftmost; index >= overlay.rightmost; --index) {
            const MirroredStrip strip = overlay.strip(index);
            const int32_t row = Lanes::any(strip, block) ? block + Lanes::first_row(strip, block) : first_row;
            if (row < first_row) {
                first_row = row;
                column = strip.left + std::countr_zero(strip.shared(0, row));
            }
        }
        if (first_row < overlay.rows) {
            store(out, {column, overlay.top + first_row});
            return true;
        }
    }
    return false;
}

} // namespace hm
