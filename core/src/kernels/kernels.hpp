// The inner loops, which come in a portable version and two vector versions, all with the same results.
#pragma once

#include "compiler.hpp"
#include "kernels/sampling.hpp"
#include "map/map.hpp"
#include "movement/path.hpp"

#include <atomic>

namespace hm {

/// A column of a map, 32 pixels wide and up to 64 high, read into 32-bit rows. Whole cells are read, so the
/// rows that were asked for start some way in.
struct Window {
    alignas(32) uint32_t storage[4 * small_side + 8];
    const uint32_t* rows;
};

/// Up to 128 x 128 pixels, and a few rows more for a vector to reach into.
struct WidePatch {
    static constexpr size_t rows = 132;
    alignas(32) Word left[rows];
    alignas(32) Word right[rows];
};

/// A batch's answers are the bits of a word.
inline constexpr size_t batch_size = 64;

struct PairTest {
    const hm_mask& a;
    const hm_mask& b;
    int32_t dx;
    int32_t dy;
};

/// A few of a caller's tests, which lie `stride` bytes apart.
struct PairBatch {
    const std::byte* first;
    size_t stride;
    size_t count;
    size_t ahead = 0; ///< So far on from each test there is another, which a later batch will read.

    PairTest operator[](size_t index) const {
        const auto& test = *reinterpret_cast<const hm_pair_test*>(first + index * stride);
        return {or_empty(test.a), or_empty(test.b), test.dx, test.dy};
    }
    /// The tests are read in bursts, which the processor does not foresee.
    void fetch_ahead(size_t index) const { prefetch(first + (index + ahead) * stride); }
    static Word left_out(size_t /*index*/) { return 0; }
};

/// One sprite, which has a mask, against a few others.
struct SpriteBatch {
    hm_sprite one;
    const hm_sprite* others;
    size_t count;
    size_t ahead; ///< As in PairBatch.

    PairTest operator[](size_t index) const {
        const Place apart = offset(index);
        return {*one.mask, or_empty(others[index].mask), static_cast<int32_t>(apart.x),
                static_cast<int32_t>(apart.y)};
    }
    /// Not 0 if their groups keep them apart, or if their offset is so large that it could wrap round to a
    /// small one.
    Word left_out(size_t index) const {
        const hm_sprite& other = others[index];
        const Place apart = offset(index);
        return Word{((one.hits & other.groups) | (other.hits & one.groups)) == 0} |
               static_cast<Word>((apart.x - INT32_MIN) | (apart.y - INT32_MIN)) >> 32;
    }
    void fetch_ahead(size_t index) const { prefetch(others + index + ahead); }
    Place offset(size_t index) const { return Place{others[index].x, others[index].y} - Place{one.x, one.y}; }
};

/// One of two masks that are turned against each other. A pixel's centre has whole coordinates.
struct Stance {
    using Pair = std::array<float, 2>;

    const hm_mask* mask;
    // Its place (x, y) lies at origin + x * across + y * down in the other's coordinates.
    Pair across;
    Pair down;
    Pair origin;
    float radius; ///< How far from the centre of a solid pixel the image can sample it.
    Pair shrink;  ///< How far inside a box's outermost centres a place is sure of a solid pixel of the image.
};

/// The pixel that holds the pivot about which b turns, in each mask's coordinates, within Octagon::far.
struct Hub {
    hm_point in_a;
    hm_point in_b;
    float scale; ///< The smaller of b's two.
};

struct Kernels {
    const char* name;

    bool (*overlap)(const hm_mask& a, const hm_mask& b, int32_t dx, int32_t dy);
    /// With b flipped within its frame, along x, y, both or neither. The offsets are within Octagon::far.
    bool (*overlap_flipped)(const hm_mask& a, const hm_mask& b, int32_t dx, int32_t dy, uint32_t flip);
    Word (*overlap_pairs)(const PairBatch& tests);
    Word (*overlap_sprites)(const SpriteBatch& tests);
    int64_t (*overlap_area)(const hm_mask& a, const hm_mask& b, int32_t dx, int32_t dy);
    bool (*overlap_point)(const hm_mask& a, const hm_mask& b, int32_t dx, int32_t dy, hm_point* out);
    // With b flipped left to right within its frame. The offsets are within Octagon::far.
    int64_t (*area_mirrored)(const hm_mask& a, const hm_mask& b, int32_t dx, int32_t dy);
    bool (*point_mirrored)(const hm_mask& a, const hm_mask& b, int32_t dx, int32_t dy, hm_point* out);
    /// How many of the walker's next `count` positions come before b's first hit. They fit in 32 bits.
    int64_t (*free_steps)(const hm_mask& a, const hm_mask& b, const Walker& walker, int64_t count);

    // When one of these says no, the pixels have to decide.

    bool (*touches_hub)(const hm_mask& a, const hm_mask& b, const Hub& hub);
    bool (*surely_apart)(const Stance& a, const Stance& b);
    bool (*surely_touching)(const Stance& a, const Stance& b);

    // These take boxes within hm_map::windowed, and bodies that are rows like a small mask's.

    /// Only the body's bits in `columns` count. Its rows from `height` on are empty.
    bool (*overlap_cells)(const Cells& cells, int32_t x, int32_t y, const uint32_t* body, uint32_t columns,
                          int32_t height);
    /// False if all the cells there are empty.
    bool (*read_window)(const Cells& cells, int32_t x, int32_t y, int32_t height, Window& window);

    /// A bit for each pixel whose fourth byte is above the threshold.
    void (*pack_alpha)(const uint8_t* pixels, size_t count, uint8_t threshold, Word* out);
    /// Clears those of the block's pixels that are empty in the shape. Where that is in doubt it sets the bit
    /// in `doubts`, and the caller decides.
    void (*sample)(const Sampling& sampling, Block& block, Block& doubts);
    /// A row joined with itself shifted 1 to 63 pixels each way, and with two more. It has a word before and
    /// after.
    void (*spread)(Word* to, const Word* from, int64_t count, int64_t step, const Word* first,
                   const Word* second);
    /// Clears those of 64 x 64 positions at which a box within 64 x 64 touches the obstacle; false if none is
    /// left.
    bool (*rule_out)(const WidePatch& obstacle, const Box& box, Patch& free);
};

void portable_sample(const Sampling& sampling, Block& block, Block& doubts);

extern const Kernels portable_kernels;
#if HM_HAS_SIMD128
extern const Kernels simd128_kernels;
#endif
#if HM_HAS_AVX2
extern const Kernels avx2_kernels;
#endif
extern std::atomic<const Kernels*> chosen_kernels;

inline const Kernels& kernels() {
    return *chosen_kernels.load(std::memory_order_relaxed);
}

/// The cells under a box 32 pixels wide. Their number does not depend on the position, so loops over them are
/// predicted; and for the usual sizes `Side` makes it a constant. With a Side of 0 any size will do.
template <int32_t Side>
struct CellsUnder {
    HM_INLINE CellsUnder(const Cells& cells, int32_t left, int32_t top, int32_t box_height)
        : width(Side ? Side : cells.layout.cell_width), height(Side ? Side : cells.layout.cell_height),
          stride_(cells.room.width()), masks_(cells.palette.data()) {
        const auto divide = [](const Divider& divider, int64_t value) {
            return static_cast<int32_t>(Side ? value >> std::countr_zero(uint32_t{Side | 64})
                                             : divider(value));
        };
        const int32_t column = divide(cells.by_width, left - cells.area.left);
        const int32_t row = divide(cells.by_height, top - cells.area.top);
        x = static_cast<int32_t>(left - cells.area.left) - column * width;
        y = static_cast<int32_t>(top - cells.area.top) - row * height;
        columns = divide(cells.by_width, small_side + width - 2) + 1;
        rows = divide(cells.by_height, box_height + height - 2) + 1;
        slots_ = cells.slots.data() + cells.index_of({column, row});
    }

    uint32_t slot(int32_t column, int32_t row) const { return slots_[row * stride_ + column]; }
    const uint32_t* cell(int32_t column, int32_t row) const {
        return masks_[slot(column, row)]->small_rows();
    }

    int32_t width, height; ///< Of a cell.
    int32_t x, y;          ///< The box's corner in the first cell.
    int32_t columns, rows;

private:
    int64_t stride_;
    const std::shared_ptr<const hm_mask>* masks_;
    const uint32_t* slots_;
};

// These choose the Side for kernels that are written in terms of CellsUnder.

inline int32_t square_side(const Cells& cells) {
    return cells.layout.cell_width == cells.layout.cell_height ? cells.layout.cell_width : 0;
}

template <class OnCells, int32_t Height>
HM_INLINE bool overlap_cells_by_side(const Cells& cells, int32_t x, int32_t y, const uint32_t* body,
                                     uint32_t columns) {
    switch (square_side(cells)) {
    case 16: return OnCells::template overlap<16, Height>(cells, x, y, body, columns);
    case 32: return OnCells::template overlap<32, Height>(cells, x, y, body, columns);
    default: return OnCells::template overlap<0, Height>(cells, x, y, body, columns);
    }
}

/// Bullets come in thousands, and need a quarter of the rows.
template <class OnCells>
bool overlap_cells_by_size(const Cells& cells, int32_t x, int32_t y, const uint32_t* body, uint32_t columns,
                           int32_t height) {
    return height <= 8 ? overlap_cells_by_side<OnCells, 8>(cells, x, y, body, columns)
                       : overlap_cells_by_side<OnCells, small_side>(cells, x, y, body, columns);
}

template <class OnCells>
bool read_window_by_side(const Cells& cells, int32_t x, int32_t y, int32_t height, Window& window) {
    switch (square_side(cells)) {
    case 16: return OnCells::template read_window<16>(cells, x, y, height, window);
    case 32: return OnCells::template read_window<32>(cells, x, y, height, window);
    default: return OnCells::template read_window<0>(cells, x, y, height, window);
    }
}

} // namespace hm
