// A bitmap's life, and what can be read from it.
#include "bitmap/bitmap.hpp"

#include <cmath>
#include <numbers>

namespace hm {

void require_size(int64_t width, int64_t height) {
    require(width >= 0 && height >= 0);
    require(width <= HM_MAX_SIDE && height <= HM_MAX_SIDE, HM_ERROR_TOO_LARGE);
}

BitmapPointer allocate_bitmap(int64_t width, int64_t height) {
    require_size(width, height);
    const auto words = static_cast<size_t>(words_for(width) * height);
    void* block = allocate(sizeof(hm_bitmap) + words * sizeof(Word), alignof(hm_bitmap));
    return BitmapPointer(new (block) hm_bitmap{static_cast<int32_t>(width), static_cast<int32_t>(height)});
}

BitmapPointer make_bitmap(int64_t width, int64_t height) {
    BitmapPointer bitmap = allocate_bitmap(width, height);
    std::fill_n(bitmap->row(0), bitmap->word_count(), 0);
    return bitmap;
}

BitmapPointer copy_bitmap(const hm_bitmap& bitmap) {
    BitmapPointer copy = allocate_bitmap(bitmap.width, bitmap.height);
    std::copy_n(bitmap.row(0), bitmap.word_count(), copy->row(0));
    return copy;
}

namespace {

/// Sums over the solid pixels. At the largest size they still fit.
struct Moments {
    int64_t count = 0, x = 0, y = 0, xx = 0, xy = 0, yy = 0;
};

Moments moments_of(const hm_bitmap& bitmap) {
    const auto sum_below = [](int64_t end) { return end * (end - 1) / 2; };
    const auto squares_below = [](int64_t end) { return end * (end - 1) * (2 * end - 1) / 6; };
    Moments sums;
    for (int64_t y = 0; y < bitmap.height; ++y) {
        bitmap.view(y).for_each_run([&](int64_t begin, int64_t end) {
            const int64_t length = end - begin;
            const int64_t x = sum_below(end) - sum_below(begin);
            sums.count += length;
            sums.x += x;
            sums.y += y * length;
            sums.xx += squares_below(end) - squares_below(begin);
            sums.xy += x * y;
            sums.yy += y * y * length;
        });
    }
    return sums;
}

double ratio(int64_t sum, int64_t count) {
    return static_cast<double>(sum) / static_cast<double>(count);
}

/// The covariance times the count. Whole parts cancel as integers, so that a symmetric shape gives exactly 0.
double spread(int64_t products, int64_t first, int64_t second, int64_t count) {
    const int64_t whole = products - first / count * second - first % count * (second / count);
    return static_cast<double>(whole) - ratio(first % count * (second % count), count);
}

} // namespace
} // namespace hm

using namespace hm;

hm_status hm_bitmap_create(int32_t width, int32_t height, hm_bitmap** out) {
    return produce(out, [&] { return make_bitmap(width, height); });
}

hm_status hm_bitmap_clone(const hm_bitmap* bitmap, hm_bitmap** out) {
    return produce(out, [&] { return copy_bitmap(or_empty(bitmap)); });
}

void hm_bitmap_free(hm_bitmap* bitmap) {
    const auto words = static_cast<size_t>(or_empty(bitmap).word_count());
    release(bitmap, sizeof(hm_bitmap) + words * sizeof(Word), alignof(hm_bitmap));
}

int32_t hm_bitmap_width(const hm_bitmap* bitmap) {
    return or_empty(bitmap).width;
}

int32_t hm_bitmap_height(const hm_bitmap* bitmap) {
    return or_empty(bitmap).height;
}

bool hm_bitmap_get(const hm_bitmap* bitmap, int32_t x, int32_t y) {
    return or_empty(bitmap).get(x, y);
}

const uint64_t* hm_bitmap_row(const hm_bitmap* bitmap, int32_t y) {
    return bitmap && y >= 0 && y < bitmap->height ? bitmap->row(y) : nullptr;
}

int64_t hm_bitmap_count(const hm_bitmap* bitmap) {
    const hm_bitmap& source = or_empty(bitmap);
    int64_t count = 0;
    for (int64_t index = 0; index < source.word_count(); ++index) {
        count += count_bits(source.row(0)[index]);
    }
    return count;
}

hm_rect hm_bitmap_bounds(const hm_bitmap* bitmap) {
    const hm_bitmap& source = or_empty(bitmap);
    Box bounds;
    for (int64_t y = 0; y < source.height; ++y) {
        const auto [begin, end] = solid_span(source.view(y));
        if (begin < end) {
            bounds = bounds | Box{begin, y, end, y + 1};
        }
    }
    return bounds.rect();
}

bool hm_bitmap_centroid(const hm_bitmap* bitmap, hm_vector* out) {
    const Moments sums = moments_of(or_empty(bitmap));
    if (sums.count == 0) {
        return false;
    }
    store(out, {static_cast<float>(ratio(sums.x, sums.count) + 0.5),
                static_cast<float>(ratio(sums.y, sums.count) + 0.5)});
    return true;
}

double hm_bitmap_angle(const hm_bitmap* bitmap) {
    const Moments sums = moments_of(or_empty(bitmap));
    if (sums.count == 0) {
        return 0;
    }
    const double xx = spread(sums.xx, sums.x, sums.x, sums.count);
    const double xy = spread(sums.xy, sums.x, sums.y, sums.count);
    const double yy = spread(sums.yy, sums.y, sums.y, sums.count);
    return std::atan2(2 * xy, xx - yy) / std::numbers::pi * 90;
}

bool hm_bitmap_equal(const hm_bitmap* a, const hm_bitmap* b) {
    const hm_bitmap& first = or_empty(a);
    const hm_bitmap& second = or_empty(b);
    return first.box() == second.box() &&
           std::equal(first.row(0), first.row(0) + first.word_count(), second.row(0));
}

uint64_t hm_bitmap_hash(const hm_bitmap* bitmap) {
    const hm_bitmap& source = or_empty(bitmap);
    return hash_words(source.width, source.height, source.row(0), source.word_count());
}
