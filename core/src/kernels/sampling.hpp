// Reading a shape from anywhere: straight, or turned, by a digital differential analyser in 16.16 fixed
// point.
#pragma once

#include "mask/mask.hpp"

namespace hm {

/// The words of a bitmap or of a mask.
struct Pixels {
    const Word* words;
    int32_t row_step;
    int32_t strip_step;
    int32_t width;
    int32_t height;
    bool of_mask; ///< So they lie in strips, with empty rows after each.

    static Pixels of(const hm_mask& mask) {
        return {mask.strip(0), 1, mask.strip_rows, mask.width, mask.height, true};
    }
    static Pixels of(const hm_bitmap& bitmap) {
        return {bitmap.row(0), static_cast<int32_t>(bitmap.row_words()), 1, bitmap.width, bitmap.height,
                false};
    }
    /// 0 or 1. A negative coordinate, made unsigned, is outside like any other.
    Word get(uint32_t x, uint32_t y) const {
        const bool inside = x < static_cast<uint32_t>(width) && y < static_cast<uint32_t>(height);
        return inside ? words[int64_t{y} * row_step + int64_t{x / 64} * strip_step] >> x % 64 & 1 : 0;
    }
};

/// 64 columns of a shape, of which at least one lies within it.
struct Columns {
    Columns(const Pixels& pixels, int64_t x)
        : low(pixels.words + (positive_part(x) >> 6) * pixels.strip_step),
          high(pixels.words + ((x + 63 - positive_part(x + 64 - pixels.width)) >> 6) * pixels.strip_step),
          row_step(pixels.row_step), shift(x & 63),
          kept(all_bits << positive_part(-x) & all_bits >> positive_part(x + 64 - pixels.width)) {
        assert(x > -64 && x < pixels.width);
    }
    Word operator[](int64_t y) const { return funnel(low[y * row_step], high[y * row_step], shift) & kept; }

    const Word* low;
    const Word* high;
    int64_t row_step;
    int64_t shift;
    Word kept; ///< Leaves out what was read in place of a word that the shape lacks.
};

/// Up to 64 x 16 pixels, a word a row.
using Block = std::array<Word, block_rows>;

inline Word joined_rows(std::span<const Word> rows) {
    Word joined = 0;
    for (const Word row : rows) {
        joined |= row;
    }
    return joined;
}

/// Where the centres of a block's pixels lie in the shape. Sums may wrap, but not for a pixel that is asked
/// for.
struct Sampling {
    static constexpr int32_t fraction_bits = 16;
    /// The start and each step are rounded by half a unit, so a place is off by at most (1 + 63 + 15) / 2.
    static constexpr uint32_t error = 41;

    struct Fixed {
        uint32_t x;
        uint32_t y;
    };

    Pixels pixels;
    Fixed start; ///< With the error added, so that a doubtful place has a fraction below twice that.
    Fixed across;
    Fixed down;

    Fixed at(uint32_t column, uint32_t row) const {
        return {start.x + column * across.x + row * down.x, start.y + column * across.y + row * down.y};
    }
    /// Whether the place is so near a pixel's edge that the true one may lie on the other side.
    static bool doubtful(Fixed place) {
        return std::min(static_cast<uint16_t>(place.x), static_cast<uint16_t>(place.y)) < 2 * error;
    }
};

} // namespace hm
