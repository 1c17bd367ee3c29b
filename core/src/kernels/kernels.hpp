// The inner loops, which come in a portable version and a vector version with the same results.
#pragma once

#include "compiler.hpp"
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

struct Kernels {
    const char* name;

    bool (*overlap)(const hm_mask& a, const hm_mask& b, int32_t dx, int32_t dy);
    int64_t (*overlap_area)(const hm_mask& a, const hm_mask& b, int32_t dx, int32_t dy);
    bool (*overlap_point)(const hm_mask& a, const hm_mask& b, int32_t dx, int32_t dy, hm_point* out);
    /// How many of the walker's next `count` positions come before b's first hit. They fit in 32 bits.
    int64_t (*free_steps)(const hm_mask& a, const hm_mask& b, const Walker& walker, int64_t count);

    // These take boxes within hm_map::windowed, and bodies that are rows like a small mask's.

    /// Only the body's bits in `columns` count.
    bool (*overlap_cells)(const Cells& cells, int32_t x, int32_t y, const uint32_t* body, uint32_t columns);
    /// False if all the cells there are empty.
    bool (*read_window)(const Cells& cells, int32_t x, int32_t y, int32_t height, Window& window);
    /// As free_steps, against two windows side by side. The positions run from (0, 0) to (32, 32).
    int64_t (*free_steps_in_windows)(const Window& left, const Window& right, const uint32_t* body,
                                     const Walker& walker, int64_t count);

    /// A bit for each pixel whose fourth byte is above the threshold.
    void (*pack_alpha)(const uint8_t* pixels, size_t count, uint8_t threshold, Word* out);
};

extern const Kernels portable_kernels;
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
          stride_(cells.layout.grid.width), masks_(cells.palette.data()) {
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
        slots_ = cells.slots.data() + row * stride_ + column;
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

} // namespace hm
