// Writing to a bitmap in place.
#include "bitmap/bitmap.hpp"

namespace hm {
namespace {

/// Replaces each word in `area` with combine(word, the pixels of `source` over it).
template <class Combine>
void combine_into(hm_bitmap& target, const Box& area, const hm_bitmap& source, Place at, Combine combine) {
    if (area.empty()) {
        return;
    }
    const int64_t first_word = area.left / 64;
    const int64_t word_count = words_for(area.right) - first_word;
    // Going against the shift reads each word before it is written, so the source may be the target.
    for (int64_t row = 0; row < area.height(); ++row) {
        const int64_t y = at.y > 0 ? area.bottom - 1 - row : area.top + row;
        const RowView from = source.view(y - at.y);
        Word* to = target.row(y);
        for (int64_t word = 0; word < word_count; ++word) {
            const int64_t index = first_word + (at.x > 0 ? word_count - 1 - word : word);
            to[index] = combine(to[index], from.read(index * 64 - at.x));
        }
        target.clear_padding(y);
    }
}

Box covered_by(const hm_bitmap& target, const hm_bitmap& source, Place at) {
    return target.box() & (source.box() + at);
}

void fill_box(hm_bitmap& bitmap, const Box& box, bool solid) {
    const Box area = box & bitmap.box();
    if (area.empty()) {
        return;
    }
    for (int64_t y = area.top; y < area.bottom; ++y) {
        fill_run(bitmap.row(y), area.left, area.right, solid);
    }
}

} // namespace

void draw_bitmap(hm_bitmap& target, const hm_bitmap& source, Place at) {
    combine_into(target, covered_by(target, source, at), source, at, [](Word a, Word b) { return a | b; });
}

void put_patch(hm_bitmap& bitmap, const Box& part, std::span<const Word> patch) {
    assert(bitmap.box().contains(part) && part.width() <= 64 && part.height() <= std::ssize(patch));
    const int64_t shift = part.left % 64;
    const bool spills = shift + part.width() > 64;
    const int64_t step = bitmap.row_words();
    Word* to = bitmap.row(part.top) + part.left / 64;
    for (int64_t row = 0; row < part.height(); ++row) {
        const Word bits = patch[static_cast<size_t>(row)];
        to[row * step] |= bits << shift;
        if (spills) {
            to[row * step + 1] |= bits >> (64 - shift);
        }
    }
}

void clear_outside(hm_bitmap& bitmap, const Box& kept) {
    if (kept.empty()) {
        fill_box(bitmap, bitmap.box(), false);
        return;
    }
    fill_box(bitmap, {0, 0, bitmap.width, kept.top}, false);
    fill_box(bitmap, {0, kept.bottom, bitmap.width, bitmap.height}, false);
    fill_box(bitmap, {0, kept.top, kept.left, kept.bottom}, false);
    fill_box(bitmap, {kept.right, kept.top, bitmap.width, kept.bottom}, false);
}

BitmapPointer crop_bitmap(const hm_bitmap& bitmap, const Box& area) {
    BitmapPointer result = make_bitmap(area.width(), area.height());
    draw_bitmap(*result, bitmap, -area.corner());
    return result;
}

} // namespace hm

using namespace hm;

void hm_bitmap_set(hm_bitmap* bitmap, int32_t x, int32_t y, bool solid) {
    if (bitmap && bitmap->box().contains(Box::at({x, y}, 1, 1))) {
        Word& word = bitmap->row(y)[x / 64];
        const Word bit = Word{1} << (x & 63);
        word = solid ? word | bit : word & ~bit;
    }
}

void hm_bitmap_fill(hm_bitmap* bitmap, hm_rect area, bool solid) {
    if (bitmap) {
        fill_box(*bitmap, Box::of(area), solid);
    }
}

void hm_bitmap_invert(hm_bitmap* bitmap) {
    if (!bitmap) {
        return;
    }
    for (int64_t y = 0; y < bitmap->height; ++y) {
        Word* row = bitmap->row(y);
        std::transform(row, row + bitmap->row_words(), row, [](Word word) { return ~word; });
        bitmap->clear_padding(y);
    }
}

void hm_bitmap_draw(hm_bitmap* bitmap, const hm_bitmap* other, int32_t x, int32_t y) {
    if (bitmap) {
        draw_bitmap(*bitmap, or_empty(other), {x, y});
    }
}

void hm_bitmap_erase(hm_bitmap* bitmap, const hm_bitmap* other, int32_t x, int32_t y) {
    if (bitmap && other) {
        combine_into(*bitmap, covered_by(*bitmap, *other, {x, y}), *other, {x, y},
                     [](Word a, Word b) { return a & ~b; });
    }
}

void hm_bitmap_intersect(hm_bitmap* bitmap, const hm_bitmap* other, int32_t x, int32_t y) {
    if (bitmap) {
        const Box shared = covered_by(*bitmap, or_empty(other), {x, y});
        combine_into(*bitmap, shared, or_empty(other), {x, y}, [](Word a, Word b) { return a & b; });
        clear_outside(*bitmap, shared);
    }
}

hm_status hm_bitmap_cropped(const hm_bitmap* bitmap, hm_rect area, hm_bitmap** out) {
    return produce(out, [&] { return crop_bitmap(or_empty(bitmap), Box::of(area)); });
}
