// Queries on a pair of masks, written once. `Lanes` supplies the loops over rows, as portable.cpp shows.
//
// Masks of one small size class are compared whole, with no branch. Others are first told apart by their
// octagons, then compared a block of rows at a time: by their runs, and by their strips where runs cannot
// say.
#pragma once

#include "kernels/kernels.hpp"

namespace hm {

/// The rows of two masks from the first that they share, each shifted down to their first shared column.
/// There are as many rows as a Row has bits, and a shift that large leaves nothing.
template <class Row>
struct Aligned {
    static constexpr int32_t side = sizeof(Row) * 8;

    const Row* a;
    const Row* b;
    int32_t a_shift;
    int32_t b_shift;

    HM_INLINE Aligned(const Row* a_rows, const Row* b_rows, int32_t dx, int32_t dy) {
        dx = std::clamp(dx, -side, side);
        dy = std::clamp(dy, -side, side);
        const int32_t a_row = positive_part(dy);
        a = a_rows + a_row;
        b = b_rows + (a_row - dy);
        a_shift = positive_part(dx);
        b_shift = a_shift - dx;
    }
    bool apart() const { return a_shift + b_shift == side; }
    /// Only if they are not apart.
    Row shared(int32_t row) const { return a[row] >> a_shift & b[row] >> b_shift; }
};

HM_INLINE Aligned<uint32_t> align_small(const hm_mask& a, const hm_mask& b, int32_t dx, int32_t dy) {
    return {a.small_rows(), b.small_rows(), dx, dy};
}

HM_INLINE Aligned<Word> align_medium(const hm_mask& a, const hm_mask& b, int32_t dx, int32_t dy) {
    // A medium mask has no small rows, so its strip comes first.
    return {reinterpret_cast<const Word*>(&a + 1), reinterpret_cast<const Word*>(&b + 1), dx, dy};
}

HM_INLINE bool octagons_meet(const Octagon& a, const Octagon& b, int32_t dx, int32_t dy) {
    dx = std::clamp(dx, -Octagon::far, Octagon::far);
    dy = std::clamp(dy, -Octagon::far, Octagon::far);
    const int32_t shift[] = {dx, dy, dx + dy, dx - dy};
    int32_t room = 0;
    for (size_t axis = 0; axis < 4; ++axis) {
        room |= (a.high[axis] - b.low[axis] - shift[axis]) | (b.high[axis] + shift[axis] - a.low[axis]);
    }
    return room >= 0;
}

/// Two masks whose octagons meet, named by which lies further left. Rows count from the first that matters.
struct Overlay {
    const hm_mask* left;
    const hm_mask* right;
    int32_t distance; ///< From the left mask's first column to the right one's.
    int32_t left_top;
    int32_t right_top;
    int32_t rows;

    HM_INLINE Overlay(const hm_mask& a, const hm_mask& b, int32_t dx, int32_t dy) {
        const int32_t top = std::max(a.octagon.low[1], b.octagon.low[1] + dy);
        rows = std::min(a.octagon.high[1], b.octagon.high[1] + dy) + 1 - top;
        // Indexing keeps this toss of a coin from becoming a branch.
        const hm_mask* const masks[] = {&a, &b};
        const int32_t swap = dx < 0 ? 1 : 0;
        left = masks[swap];
        right = masks[1 - swap];
        distance = std::abs(dx);
        left_top = top - swap * dy;
        right_top = top - (1 - swap) * dy;
    }
    bool has_runs() const { return left->runs_offset != 0 && right->runs_offset != 0; }
};

/// The strips of an overlay. Each of the right mask's lies over two neighbours of the left mask's.
struct Strips {
    const Word* left;
    const Word* right;
    int64_t left_step;
    int64_t right_step;
    int32_t first; ///< Which of the right mask's strips comes first.
    int32_t count;
    int32_t shift;
    int32_t neighbour_shift; ///< 64 leaves the neighbour out.

    HM_INLINE explicit Strips(const Overlay& overlay) {
        const hm_mask& under = *overlay.left;
        const hm_mask& over = *overlay.right;
        const bool has_neighbour = under.width > 64;
        first = std::max(over.octagon.low[0], under.octagon.low[0] - overlay.distance) >> 6;
        count = (std::min(over.octagon.high[0], under.octagon.high[0] - overlay.distance) >> 6) + 1 - first;
        left = under.strip(first + (overlay.distance >> 6)) + overlay.left_top;
        right = over.strip(first) + overlay.right_top;
        left_step = has_neighbour ? under.strip_rows : 0;
        right_step = over.strip_rows;
        shift = overlay.distance & 63;
        neighbour_shift = has_neighbour ? 64 - shift : 64;
    }
    Word shared(int64_t strip, int64_t row) const {
        const Word* under = left + strip * left_step + row;
        const Word neighbour = under[left_step] << 1 << (neighbour_shift - 1);
        return (under[0] >> shift | neighbour) & right[strip * right_step + row];
    }
};

/// The runs of an overlay.
struct Runs {
    const int16_t* left;
    const int16_t* right;
    int64_t left_step;
    int64_t right_step;
    int32_t distance;

    HM_INLINE explicit Runs(const Overlay& overlay)
        : left(overlay.left->runs() + overlay.left_top), right(overlay.right->runs() + overlay.right_top),
          left_step(overlay.left->strip_rows), right_step(overlay.right->strip_rows),
          distance(overlay.distance) {}
};

/// The first row of the first block in which the masks share a pixel, or -1.
template <class Lanes>
HM_INLINE int32_t first_shared_block(const Overlay& overlay) {
    if (!overlay.has_runs()) {
        const Strips strips(overlay);
        for (int32_t row = 0; row < overlay.rows; row += block_rows) {
            if (Lanes::any(strips, row)) {
                return row;
            }
        }
        return -1;
    }
    const Runs runs(overlay);
    for (int32_t row = 0; row < overlay.rows; row += block_rows) {
        if (Lanes::spans_meet(runs, row) &&
            (Lanes::any(runs, row) || (Lanes::undecided(runs, row) && Lanes::any(Strips(overlay), row)))) {
            return row;
        }
    }
    return -1;
}

template <class Lanes>
HM_INLINE bool large_overlap(const hm_mask& a, const hm_mask& b, int32_t dx, int32_t dy) {
    return octagons_meet(a.octagon, b.octagon, dx, dy) && first_shared_block<Lanes>({a, b, dx, dy}) >= 0;
}

template <class Lanes>
HM_INLINE int64_t large_area(const hm_mask& a, const hm_mask& b, int32_t dx, int32_t dy) {
    if (!octagons_meet(a.octagon, b.octagon, dx, dy)) {
        return 0;
    }
    const Overlay overlay(a, b, dx, dy);
    const Strips strips(overlay);
    if (!overlay.has_runs()) {
        return Lanes::area(strips, 0, overlay.rows);
    }
    const Runs runs(overlay);
    int64_t area = 0;
    for (int32_t row = 0; row < overlay.rows; row += block_rows) {
        area +=
            Lanes::undecided(runs, row) ? Lanes::area(strips, row, row + block_rows) : Lanes::area(runs, row);
    }
    return area;
}

template <class Lanes>
HM_INLINE bool large_point(const hm_mask& a, const hm_mask& b, int32_t dx, int32_t dy, hm_point* out) {
    if (!octagons_meet(a.octagon, b.octagon, dx, dy)) {
        return false;
    }
    const Overlay overlay(a, b, dx, dy);
    const int32_t block = first_shared_block<Lanes>(overlay);
    if (block < 0) {
        return false;
    }
    const Strips strips(overlay);
    const int32_t row = block + Lanes::first_row(strips, block);
    int32_t strip = 0;
    while (strips.shared(strip, row) == 0) {
        ++strip;
    }
    const int32_t x = (strips.first + strip) * 64 + std::countr_zero(strips.shared(strip, row));
    store(out, {x + positive_part(dx), row + (dx < 0 ? overlay.right_top : overlay.left_top)});
    return true;
}

template <class Lanes, class Row>
HM_INLINE bool aligned_point(const Aligned<Row>& rows, int32_t dy, hm_point* out) {
    const Row hits = Lanes::shared_rows(rows);
    if (hits == 0) {
        return false;
    }
    const int32_t row = std::countr_zero(hits);
    store(out, {rows.a_shift + std::countr_zero(rows.shared(row)), positive_part(dy) + row});
    return true;
}

// Large masks are left to functions of their own, so that small ones do not pay for saving their registers.

template <class Lanes>
HM_INLINE bool pair_overlap(const hm_mask& a, const hm_mask& b, int32_t dx, int32_t dy) {
    switch (a.size_class & b.size_class) {
    case size_small: return Lanes::any(align_small(a, b, dx, dy));
    case size_medium: return Lanes::any(align_medium(a, b, dx, dy));
    default: return Lanes::overlap_large(a, b, dx, dy);
    }
}

template <class Lanes>
HM_INLINE int64_t pair_area(const hm_mask& a, const hm_mask& b, int32_t dx, int32_t dy) {
    switch (a.size_class & b.size_class) {
    case size_small: return Lanes::area(align_small(a, b, dx, dy));
    case size_medium: return Lanes::area(align_medium(a, b, dx, dy));
    default: return Lanes::area_large(a, b, dx, dy);
    }
}

template <class Lanes>
HM_INLINE bool pair_point(const hm_mask& a, const hm_mask& b, int32_t dx, int32_t dy, hm_point* out) {
    switch (a.size_class & b.size_class) {
    case size_small: return aligned_point<Lanes>(align_small(a, b, dx, dy), dy, out);
    case size_medium: return aligned_point<Lanes>(align_medium(a, b, dx, dy), dy, out);
    default: return Lanes::point_large(a, b, dx, dy, out);
    }
}

} // namespace hm
