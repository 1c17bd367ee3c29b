// A bitmap is one block of memory: its size, then its rows.
#pragma once

#include "bits.hpp"
#include "failure.hpp"
#include "geometry.hpp"
#include "memory.hpp"

#include <hitmask/bitmap.h>

#include <array>
#include <memory>
#include <span>

struct alignas(hm::Word) hm_bitmap {
    int32_t width;
    int32_t height;

    int64_t row_words() const { return hm::words_for(width); }
    int64_t word_count() const { return row_words() * height; }
    hm::Box box() const { return {0, 0, width, height}; }
    hm::Word* row(int64_t y) { return reinterpret_cast<hm::Word*>(this + 1) + y * row_words(); }
    const hm::Word* row(int64_t y) const {
        return reinterpret_cast<const hm::Word*>(this + 1) + y * row_words();
    }
    hm::RowView view(int64_t y) const { return {row(y), width}; }
    bool get(int64_t x, int64_t y) const {
        return x >= 0 && y >= 0 && x < width && y < height && (row(y)[x / 64] >> (x & 63) & 1) != 0;
    }
    /// Restores the rule that bits past the width are 0.
    void clear_padding(int64_t y) {
        if (width % 64 != 0) {
            row(y)[width / 64] &= hm::low_bits(width % 64);
        }
    }
};

namespace hm {

struct FreeBitmap {
    void operator()(hm_bitmap* bitmap) const { hm_bitmap_free(bitmap); }
};
using BitmapPointer = std::unique_ptr<hm_bitmap, FreeBitmap>;

inline const hm_bitmap& or_empty(const hm_bitmap* bitmap) {
    static constexpr hm_bitmap empty{0, 0};
    return bitmap ? *bitmap : empty;
}

/// Up to 64 x 64 pixels, a word a row.
using Patch = std::array<Word, 64>;

void require_size(int64_t width, int64_t height);
/// The caller writes every word.
BitmapPointer allocate_bitmap(int64_t width, int64_t height);
/// All pixels empty.
BitmapPointer make_bitmap(int64_t width, int64_t height);
BitmapPointer copy_bitmap(const hm_bitmap& bitmap);
void draw_bitmap(hm_bitmap& target, const hm_bitmap& source, Place at);
/// Draws the patch into a part of the bitmap. Its bits past the width of that part are 0.
void put_patch(hm_bitmap& bitmap, const Box& part, std::span<const Word> patch);
void clear_outside(hm_bitmap& bitmap, const Box& kept);
BitmapPointer crop_bitmap(const hm_bitmap& bitmap, const Box& area);
BitmapPointer flip_bitmap(const hm_bitmap& bitmap, hm_flip flip);
BitmapPointer bitmap_from_bytes(const uint8_t* pixels, int32_t width, int32_t height, size_t stride);
BitmapPointer bitmap_from_bits(const uint8_t* bits, int32_t width, int32_t height, size_t stride);
BitmapPointer bitmap_from_pixels(const hm_image* image, const hm_pixel_rule* rule);

} // namespace hm
