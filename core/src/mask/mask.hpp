// A mask is one block of memory with no pointers in it: this header, then the pixels in up to three forms.
//
//   small rows  For a mask up to 32 x 32: a 32-bit word a row, then empty rows up to 64; and the same again
//               flipped left to right.
//   strips      For every mask: columns 64 pixels wide, a word a row, each followed by empty rows.
//   runs        For a wide mask whose rows are mostly simple: where each row's solid runs begin and end.
//
// The empty rows let the kernels read a fixed number of rows with no test for the end.
#pragma once

#include "bitmap/bitmap.hpp"

#include <hitmask/mask.h>

#include <optional>

namespace hm {

inline constexpr int32_t small_side = 32;
inline constexpr size_t small_rows_size = 2 * size_t{small_side};
inline constexpr int32_t medium_side = 64;
/// Kernels for larger masks take this many rows at a time.
inline constexpr int32_t block_rows = 16;
/// A row with more runs than this is "intricate": only its longest runs are kept, and the strips decide.
inline constexpr int32_t kept_runs = 3;

/// Two masks that share a bit can use that size's kernel.
enum SizeClass : uint8_t { size_large = 0, size_small = 1, size_medium = 2 };

/// The runs are stored as planes of one int16_t a row. A span is a plane of beginnings, then one of ends.
enum RunPlane : int32_t {
    plane_outer = 0,                              ///< The span around all of a row's solid pixels.
    plane_runs = 2,                               ///< A span for each kept run, longest first.
    plane_intricate = plane_runs + 2 * kept_runs, ///< -1 for an intricate row.
    plane_count
};

/// The range of x, y, x + y and x - y over the solid pixels, ends included.
struct Octagon {
    static constexpr int32_t far = 1 << 20;
    int32_t low[4] = {far, far, far, far};
    int32_t high[4] = {-far, -far, -far, -far};

    /// Empty, with its right before its left, if there are no solid pixels.
    constexpr Box bounds() const { return {low[0], low[1], high[0] + 1, high[1] + 1}; }
    /// Makes room for a run of pixels.
    void include(int32_t y, int32_t begin, int32_t end) {
        const int32_t least[] = {begin, y, begin + y, begin - y};
        const int32_t most[] = {end - 1, y, end - 1 + y, end - 1 - y};
        for (size_t axis = 0; axis < 4; ++axis) {
            low[axis] = std::min(low[axis], least[axis]);
            high[axis] = std::max(high[axis], most[axis]);
        }
    }
};

/// How a mask is mirrored about its pixel (0, 0): along each axis, all bits or none.
struct Flipped {
    static constexpr bool possible = true;
    explicit Flipped(uint32_t bits)
        : flip(bits), x(-static_cast<int32_t>(bits & HM_FLIP_X)), y(-static_cast<int32_t>(bits / HM_FLIP_Y)) {
    }

    /// What becomes of a box of pixels.
    Box mirrored(const Box& box) const {
        return box - Place{(box.left + box.right - 1) & x, (box.top + box.bottom - 1) & y};
    }

    uint32_t flip;
    int32_t x;
    int32_t y;
};

struct Unflipped {
    static constexpr bool possible = false;
    static constexpr int32_t x = 0;
    static constexpr int32_t y = 0;
};

/// Boxes of solid pixels, ends included: if one meets one of another mask's, the two masks hit. They may
/// repeat. Those of a mask with no solid pixels mean nothing, as its octagon meets no other.
struct InnerBoxes {
    static constexpr size_t count = 8;
    struct Corner {
        int16_t x;
        int16_t y;
    };
    Corner low[count] = {};
    Corner high[count] = {};
};

} // namespace hm

/// Two cache lines, which decide most queries.
struct alignas(64) hm_mask {
    hm::SizeClass size_class = hm::size_small;
    int16_t width = 0;
    int16_t height = 0;
    int16_t first_x = 0;        ///< Of the first solid pixel in the top row of the bounds.
    int32_t strip_rows = 0;     ///< From one strip to the next, and from one plane of runs to the next.
    uint32_t strips_offset = 0; ///< In bytes from this header.
    uint32_t runs_offset = 0;   ///< 0 if there are none.
    uint32_t byte_size = 0;
    int64_t count = 0;
    hm::Octagon octagon;
    hm::InnerBoxes inner_boxes;

    hm::Box box() const { return {0, 0, width, height}; }
    hm::Box bounds() const { return octagon.bounds(); }
    hm::Place first_pixel() const { return {first_x, octagon.low[1]}; }

    const uint32_t* small_rows(bool flipped = false) const {
        return part<uint32_t>(sizeof(hm_mask)) + size_t{flipped} * hm::small_rows_size;
    }
    const hm::Word* strip(int64_t index) const { return part<hm::Word>(strips_offset) + index * strip_rows; }
    const int16_t* runs() const { return part<int16_t>(runs_offset); }
    hm::RowView view(int64_t y) const { return {strip(0) + y, width, strip_rows}; }

private:
    template <class Item>
    const Item* part(size_t offset) const {
        return reinterpret_cast<const Item*>(reinterpret_cast<const std::byte*>(this) + offset);
    }
};

namespace hm {

/// A mask with its data, for the two that are constants.
struct ConstantMask {
    hm_mask header;
    uint32_t small_rows[small_rows_size];
    uint32_t flipped_rows[small_rows_size];
    Word strip[1 + block_rows];
};
extern const ConstantMask empty_mask;
extern const ConstantMask pixel_mask;

inline const hm_mask& or_empty(const hm_mask* mask) {
    return mask ? *mask : empty_mask.header;
}

struct FreeMask {
    size_t byte_size = 0;
    void operator()(hm_mask* masks) const { release(masks, byte_size, alignof(hm_mask)); }
};
using MaskPointer = std::unique_ptr<hm_mask, FreeMask>;

Octagon octagon_of(const hm_bitmap& bitmap);
/// Zeroed memory for one mask or for many in a row.
MaskPointer allocate_masks(uint64_t byte_size);
/// The bytes that a mask takes; a multiple of its alignment.
size_t mask_byte_size(int32_t width, int32_t height);
/// Builds a mask in zeroed memory of mask_byte_size().
const hm_mask* build_mask(const hm_bitmap& bitmap, void* memory);
/// The mask has solid pixels, and all but its boxes is built.
InnerBoxes find_inner_boxes(const hm_mask& mask);
MaskPointer make_mask(const hm_bitmap& bitmap);
BitmapPointer mask_to_bitmap(const hm_mask& mask);

/// Whether any pixel of the box is solid, and whether all are.
bool touches(const hm_mask& mask, const Box& box);
bool covers(const hm_mask& mask, const Box& box);
/// Adds the pixels in `area` to rows of one word each: (x, y) goes to bit x - origin.x of out[y - origin.y].
void add_patch(const hm_mask& mask, const Box& area, Place origin, Word* out);

} // namespace hm
