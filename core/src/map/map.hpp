// A map: its cells, which copies share until one of them writes, and what lies beyond its sides.
#pragma once

#include "mask/mask.hpp"

#include <hitmask/map.h>

namespace hm {

/// Divides values from 0 to INT32_MAX by one number, with a multiplication (Granlund and Montgomery).
class Divider {
public:
    explicit Divider(int32_t divisor)
        : shift_(31 + static_cast<int32_t>(std::bit_width(static_cast<uint32_t>(divisor - 1)))),
          factor_(((uint64_t{1} << shift_) - 1) / static_cast<uint64_t>(divisor) + 1) {}

    int64_t operator()(int64_t value) const {
        assert(value >= 0 && value <= INT32_MAX);
        return static_cast<int64_t>(static_cast<uint64_t>(value) * factor_ >> shift_);
    }

private:
    int32_t shift_;
    uint64_t factor_;
};

/// The distinct masks of a map's cells, each in a numbered slot. Slot 0 is the empty cell.
class Palette {
public:
    Palette();

    const hm_mask& operator[](uint32_t slot) const { return *masks_[slot]; }
    const std::shared_ptr<const hm_mask>* data() const { return masks_.data(); }
    size_t size() const { return masks_.size(); }

    /// Takes the next slot for a mask that a file owns.
    void append(std::shared_ptr<const hm_mask> mask);
    /// The slot that holds these pixels; a new one if there is none.
    uint32_t intern(const hm_bitmap& bitmap);
    void retain(uint32_t slot) { ++uses_[slot]; }
    /// A slot that no cell uses any more is given to the next new mask.
    void release(uint32_t slot) noexcept;

private:
    List<std::shared_ptr<const hm_mask>> masks_;
    List<uint32_t> uses_; ///< For a vacant slot, the next vacant one.
    uint32_t first_vacant_ = 0;
    HashIndex slots_by_hash_;
    uint32_t hashed_slots_ = 1; ///< A file's masks are hashed only if the map is ever written.
};

struct Cells {
    /// All cells empty. The layout has passed layout_status().
    explicit Cells(const hm_map_layout& checked) : Cells(checked, Box::of(checked.grid)) {}
    /// With room for the grid to grow to `reserved`.
    Cells(const hm_map_layout& checked, const Box& reserved);
    /// The grid grows within its room; its cells stay where they are.
    void extend(const hm_map_layout& checked);

    hm_map_layout layout;
    Box area; ///< The grid in pixels.
    Divider by_width;
    Divider by_height;
    Box bounds;
    Box room;                ///< The grid and the cells that it can grow into, which are empty.
    List<uint32_t> slots;    ///< One for each cell of the room, row by row.
    int64_t first_index = 0; ///< Of the grid's corner.
    Palette palette;

    /// Columns and rows count from the grid's corner here.
    size_t index_of(Place cell) const {
        return static_cast<size_t>(first_index + cell.y * room.width() + cell.x);
    }
    Place corner_of(Place cell) const {
        return {area.left + cell.x * layout.cell_width, area.top + cell.y * layout.cell_height};
    }
    /// The cells under a box that lies within the area and is not empty.
    Box cells_under(const Box& box) const {
        assert(!box.empty() && area.contains(box));
        return {by_width(box.left - area.left), by_height(box.top - area.top),
                by_width(box.right - 1 - area.left) + 1, by_height(box.bottom - 1 - area.top) + 1};
    }
    /// Fills an empty cell.
    void put(Place cell, uint32_t slot) {
        assert(slots[index_of(cell)] == 0);
        if (slot != 0) {
            slots[index_of(cell)] = slot;
            palette.retain(slot);
            bounds = bounds | (palette[slot].bounds() + corner_of(cell));
        }
    }

    /// Whether test(mask, its corner) holds for any cell under the box that is not empty.
    template <class Test>
    bool any_cell(const Box& box, Test test) const {
        const Box inside = box & bounds;
        if (inside.empty()) {
            return false;
        }
        const Box range = cells_under(inside);
        for (int64_t row = range.top; row < range.bottom; ++row) {
            const uint32_t* line = &slots[index_of({0, row})];
            for (int64_t column = range.left; column < range.right; ++column) {
                if (line[column] != 0 && test(palette[line[column]], corner_of({column, row}))) {
                    return true;
                }
            }
        }
        return false;
    }
};

/// Narrower cells would make a window of too many.
inline constexpr int32_t least_windowed_side = 8;

/// Further than any position and margin can reach.
inline constexpr int64_t endless = int64_t{1} << 40;

/// A stretch of one axis that is solid, or that shows the cells `shift` pixels further on.
struct Stretch {
    int64_t begin;
    int64_t end;
    int64_t shift;
    bool solid;
};

/// The extent and the two sides along one axis.
struct Axis {
    int64_t low;
    int64_t high;
    hm_side before;
    hm_side after;

    int64_t period() const { return high - low; }
    /// The stretch that starts at `begin`, cut off at `end`.
    Stretch stretch(int64_t begin, int64_t end) const;
    /// Shortens a range that shows the extent many times over to one that shows the same pixels.
    void drop_repeats(int64_t& begin, int64_t& end, int64_t slack) const;
};

} // namespace hm

struct hm_map : hm::Allocated {
    explicit hm_map(std::shared_ptr<hm::Cells> shared);

    std::shared_ptr<hm::Cells> cells;
    hm_sides sides{};
    hm::Axis across{};
    hm::Axis down{};
    hm::Box plain;    ///< Where the sides play no part.
    hm::Box windowed; ///< Where the kernels can read cells with no test for the grid's edge or a side.

    /// Also called when the grid has changed.
    void set_sides(const hm_sides& checked);

    /// Whether test(piece, shift, solid) holds for any piece of the box. The sides cut it into pieces that
    /// are solid, or that show the cells at piece + shift.
    template <class Test>
    bool any_piece(const hm::Box& box, Test test) const {
        if (box.empty() || plain.contains(box)) {
            return !box.empty() && test(box, hm::Place{}, false);
        }
        for (int64_t y = box.top; y < box.bottom;) {
            const hm::Stretch rows = down.stretch(y, box.bottom);
            for (int64_t x = box.left; x < box.right;) {
                const hm::Stretch columns = across.stretch(x, box.right);
                if (test(hm::Box{x, y, columns.end, rows.end}, hm::Place{columns.shift, rows.shift},
                         columns.solid || rows.solid)) {
                    return true;
                }
                x = columns.end;
            }
            y = rows.end;
        }
        return false;
    }

    /// A box that shows the same pixels, also when both are moved by up to `slack`.
    hm::Box without_repeats(hm::Box box, int64_t slack = 0) const {
        across.drop_repeats(box.left, box.right, slack);
        down.drop_repeats(box.top, box.bottom, slack);
        return box;
    }
};

namespace hm {

/// Why a map cannot have this layout, or HM_OK.
hm_status layout_status(const hm_map_layout& layout);
bool are_valid(const hm_sides& sides);
/// A tile as it shows in a cell.
BitmapPointer cell_bitmap(const hm_map_layout& layout, const hm_mask& tile, hm_flip flip);

/// The positions at which a box that is not empty reaches past no solid side.
Box within_solid_sides(const hm_map& map, const Box& box);

// As for masks.
bool touches(const hm_map& map, const Box& box);
bool covers(const hm_map& map, const Box& box);
void add_patch(const hm_map& map, const Box& area, Place origin, Word* out);

bool map_overlap(const hm_map& map, const hm_mask& mask, Place at);
/// With the mask flipped within its frame, along x, y, both or neither. Nothing if it reaches past a side.
std::optional<bool> map_overlap_flipped(const hm_map& map, const hm_mask& mask, Place at, uint32_t flip);
int64_t map_overlap_area(const hm_map& map, const hm_mask& mask, Place at);
/// The first shared pixel. There is one.
Place map_overlap_pixel(const hm_map& map, const hm_mask& mask, Place at);

} // namespace hm
