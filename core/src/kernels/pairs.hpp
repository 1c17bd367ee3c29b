// Queries on a pair of masks, written once. `Lanes` supplies the loops over rows, as portable.cpp shows.
//
// Two small masks are compared whole, with no branch. For all others, octagons rule a hit out and inner boxes
// rule one in, which decides nine in ten of an atlas's overlaps with one branch. What is left is compared a
// block of rows at a time: by strips, or where the masks share many columns by runs, and by strips where runs
// cannot say.
#pragma once

#include "kernels/kernels.hpp"

namespace hm {

/// The rows of two masks from the first that they share, each shifted down to their first shared column.
/// There are as many rows as a Row has bits, and a shift that large leaves nothing.
template <class Row>
struct Aligned {
    static constexpr int32_t side = sizeof(Row) * 8;
    /// One of the shifts is always 0. Over 64 rows it pays to put that mask second, and not to shift it.
    static constexpr bool shifts_both = side == small_side;

    const Row* first;
    const Row* second;
    int32_t first_shift;
    int32_t second_shift;

    HM_INLINE Aligned(const Row* a, const Row* b, int32_t dx, int32_t dy) {
        dx = std::clamp(dx, -side, side);
        dy = std::clamp(dy, -side, side);
        // Indexing keeps this toss of a coin from becoming a branch.
        const Row* const rows[] = {a + positive_part(dy), b + (positive_part(dy) - dy)};
        const int32_t swap = !shifts_both && dx < 0 ? 1 : 0;
        first = rows[swap];
        second = rows[1 - swap];
        first_shift = shifts_both ? positive_part(dx) : std::abs(dx);
        second_shift = shifts_both ? first_shift - dx : 0;
    }
    bool apart() const { return first_shift + second_shift == side; }
    /// Only if they are not apart.
    Row shared(int32_t row) const { return first[row] >> first_shift & second[row] >> second_shift; }
};

HM_INLINE Aligned<uint32_t> align_small(const hm_mask& a, const hm_mask& b, int32_t dx, int32_t dy) {
    return {a.small_rows(), b.small_rows(), dx, dy};
}

HM_INLINE Aligned<Word> align_medium(const hm_mask& a, const hm_mask& b, int32_t dx, int32_t dy) {
    // A medium mask has no small rows, so its strip comes first.
    return {reinterpret_cast<const Word*>(&a + 1), reinterpret_cast<const Word*>(&b + 1), dx, dy};
}

inline bool both_small(const hm_mask& a, const hm_mask& b) {
    return (a.size_class & b.size_class) == size_small;
}

inline bool both_have_runs(const hm_mask& a, const hm_mask& b) {
    return std::min(a.runs_offset, b.runs_offset) != 0;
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
        const hm_mask* const masks[] = {&a, &b};
        const int32_t swap = dx < 0 ? 1 : 0;
        left = masks[swap];
        right = masks[1 - swap];
        distance = std::abs(dx);
        left_top = top - swap * dy;
        right_top = top - (1 - swap) * dy;
    }
    bool has_runs() const { return both_have_runs(*left, *right); }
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

/// Two blocks at a time, or the last one twice: how many there are is hard to predict.
template <class Lanes, class AnyStrips>
HM_INLINE bool any_in_rows(const AnyStrips& strips, int32_t rows) {
    for (int32_t row = 0; row < rows; row += 2 * block_rows) {
        const int32_t next = std::min(row + block_rows, rows - 1);
        if (int{Lanes::any(strips, row)} + int{Lanes::any(strips, next)} != 0) {
            return true;
        }
    }
    return false;
}

template <class Lanes>
HM_INLINE bool shares_a_pixel(const Overlay& overlay) {
    Strips strips(overlay);
    if (strips.count > 1 && overlay.has_runs()) {
        return first_shared_block<Lanes>(overlay) >= 0;
    }
    // Where order does not matter, down one strip after another is the simpler loop.
    for (int32_t left = std::exchange(strips.count, 1); left > 0; --left) {
        if (any_in_rows<Lanes>(strips, overlay.rows)) {
            return true;
        }
        strips.left += strips.left_step;
        strips.right += strips.right_step;
    }
    return false;
}

/// The masks' octagons meet.
template <class Lanes>
HM_INLINE bool shares_a_pixel(const hm_mask& a, const hm_mask& b, int32_t dx, int32_t dy) {
    return (a.size_class & b.size_class) == size_medium ? Lanes::any(align_medium(a, b, dx, dy))
                                                        : shares_a_pixel<Lanes>({a, b, dx, dy});
}

/// What the octagons and the inner boxes say.
struct Verdict {
    bool decided;
    bool hit; ///< If it is decided.
};

template <class Lanes, class Flips = Unflipped>
HM_INLINE Verdict judge(const hm_mask& a, const hm_mask& b, int32_t dx, int32_t dy, Flips flips = {}) {
    const auto gaps = Lanes::gaps(a.octagon, b.octagon, dx, dy, flips);
    // One branch for both answers, since neither can be predicted.
    return {(gaps | Lanes::contacts(a.inner_boxes, b.inner_boxes, dx, dy, flips)) != 0, gaps == 0};
}

template <class Lanes>
HM_INLINE bool large_overlap(const hm_mask& a, const hm_mask& b, int32_t dx, int32_t dy) {
    const Verdict verdict = judge<Lanes>(a, b, dx, dy);
    return verdict.decided ? verdict.hit : Lanes::overlap_rows(a, b, dx, dy);
}

template <class Lanes>
HM_INLINE int64_t large_area(const hm_mask& a, const hm_mask& b, int32_t dx, int32_t dy) {
    if (Lanes::gaps(a.octagon, b.octagon, dx, dy, Unflipped()) != 0) {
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

/// The first shared pixel of a block that has one, in the right mask's columns and the overlay's rows.
template <class Lanes>
HM_INLINE hm_point first_pixel(const Strips& strips, int32_t block) {
    const int32_t row = block + Lanes::first_row(strips, block);
    int32_t strip = 0;
    while (strips.shared(strip, row) == 0) {
        ++strip;
    }
    return {(strips.first + strip) * 64 + std::countr_zero(strips.shared(strip, row)), row};
}

template <class Lanes>
HM_INLINE bool large_point(const hm_mask& a, const hm_mask& b, int32_t dx, int32_t dy, hm_point* out) {
    if (Lanes::gaps(a.octagon, b.octagon, dx, dy, Unflipped()) != 0) {
        return false;
    }
    const Overlay overlay(a, b, dx, dy);
    const int32_t block = first_shared_block<Lanes>(overlay);
    if (block < 0) {
        return false;
    }
    const bool by_runs = overlay.has_runs() && !Lanes::undecided(Runs(overlay), block);
    const hm_point pixel =
        by_runs ? Lanes::first_pixel(Runs(overlay), block) : first_pixel<Lanes>(Strips(overlay), block);
    store(out, {pixel.x + positive_part(dx), pixel.y + (dx < 0 ? overlay.right_top : overlay.left_top)});
    return true;
}

template <class Lanes, class Row>
HM_INLINE bool aligned_point(const Aligned<Row>& rows, int32_t dx, int32_t dy, hm_point* out) {
    const Row hits = Lanes::shared_rows(rows);
    if (hits == 0) {
        return false;
    }
    const int32_t row = std::countr_zero(hits);
    store(out, {positive_part(dx) + std::countr_zero(rows.shared(row)), positive_part(dy) + row});
    return true;
}

template <class Lanes>
HM_INLINE bool pair_overlap(const hm_mask& a, const hm_mask& b, int32_t dx, int32_t dy) {
    return both_small(a, b) ? Lanes::any(align_small(a, b, dx, dy)) : large_overlap<Lanes>(a, b, dx, dy);
}

/// Each stage runs over all that the one before left open, with no branch on an answer, so the processor
/// works on several tests at once. `Tests` is PairBatch or SpriteBatch.
template <class Lanes, class Tests>
HM_INLINE Word batch_overlap(const Tests& tests) {
    assert(tests.count <= batch_size);
    Word near = 0;
    for (size_t index = 0; index < tests.count; ++index) {
        const PairTest test = tests[index];
        tests.fetch_ahead(index);
        const auto gaps = Lanes::gaps(test.a.octagon, test.b.octagon, test.dx, test.dy, Unflipped());
        near |= Word{(gaps | tests.left_out(index)) == 0} << index;
    }
    Word hits = 0;
    for (Word left = near; left != 0; left &= left - 1) {
        const PairTest test = tests[static_cast<size_t>(std::countr_zero(left))];
        const auto contacts =
            Lanes::contacts(test.a.inner_boxes, test.b.inner_boxes, test.dx, test.dy, Unflipped());
        hits |= Word{contacts != 0} << std::countr_zero(left);
    }
    for (Word left = near & ~hits; left != 0; left &= left - 1) {
        const PairTest test = tests[static_cast<size_t>(std::countr_zero(left))];
        hits |= Word{Lanes::overlap_rows(test.a, test.b, test.dx, test.dy)} << std::countr_zero(left);
    }
    return hits;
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
    case size_small: return aligned_point<Lanes>(align_small(a, b, dx, dy), dx, dy, out);
    case size_medium: return aligned_point<Lanes>(align_medium(a, b, dx, dy), dx, dy, out);
    default: return Lanes::point_large(a, b, dx, dy, out);
    }
}

template <class Lanes>
HM_INLINE int64_t pair_free_steps(const hm_mask& a, const hm_mask& b, const Walker& start, int64_t count) {
    // All steps but the last are misses, so inner boxes would only cost time.
    const auto size_class = a.size_class & b.size_class;
    int64_t steps = 0;
    for (Walker walker = start; steps < count; ++steps, walker.advance()) {
        const auto dx = static_cast<int32_t>(walker.at.x);
        const auto dy = static_cast<int32_t>(walker.at.y);
        if (size_class == size_small    ? Lanes::any(align_small(a, b, dx, dy))
            : size_class == size_medium ? Lanes::any(align_medium(a, b, dx, dy))
                                        : Lanes::gaps(a.octagon, b.octagon, dx, dy, Unflipped()) == 0 &&
                                              Lanes::overlap_rows(a, b, dx, dy)) {
            break;
        }
    }
    return steps;
}

} // namespace hm
