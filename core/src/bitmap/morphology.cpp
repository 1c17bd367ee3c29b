// Binary dilation and erosion, a word at a time. A disc is a stack of horizontal runs that shorten away from
// its middle, so rows join one sum from the nearest to the furthest, and spreading the sum between them
// leaves each spread by just its own run's reach. Shrinking is growing what is empty.
#include "bitmap/bitmap.hpp"
#include "kernels/kernels.hpp"

#include <cmath>

namespace hm {
namespace {

/// One row that is being built up, with an empty word at each end so that shifts need no special case.
class SpreadingRow {
public:
    explicit SpreadingRow(int64_t words) : words_(words), now_(static_cast<size_t>(words) + 2), next_(now_) {}

    Word* data() { return now_.data() + 1; }

    /// Each solid pixel spreads this far to the left and to the right; then two more rows join.
    void spread_and_add(int64_t distance, const Word* first, const Word* second) {
        if (distance == 0) {
            Word* row = data();
            for (int64_t index = 0, end = words_; index < end; ++index) {
                row[index] |= first[index] | second[index];
            }
        }
        for (int64_t done = 0; done < distance; now_.swap(next_)) {
            const int64_t step = std::min({distance - done, done + 1, int64_t{63}});
            done += step;
            // The two rows join in the last pass, which saves one of their own.
            const bool last = done == distance;
            kernels().spread(next_.data() + 1, data(), words_, step, last ? first : data(),
                             last ? second : data());
        }
    }

private:
    int64_t words_;
    List<Word> now_;
    List<Word> next_;
};

/// How far the disc reaches sideways in each row from its centre's on, as far as that can matter.
List<int64_t> disc_reaches(int64_t radius, const hm_bitmap& bitmap) {
    radius = std::min<int64_t>(radius, bitmap.width + bitmap.height);
    List<int64_t> reaches;
    for (int64_t dy = 0; dy <= std::min<int64_t>(radius, bitmap.height); ++dy) {
        const auto reach = static_cast<int64_t>(std::sqrt(static_cast<double>(radius * radius - dy * dy)));
        reaches.push_back(std::min<int64_t>(reach, bitmap.width));
    }
    return reaches;
}

/// Writes `source` grown by a disc into `target`. Nearer rows join first, so they are spread the furthest.
void grow_into(hm_bitmap& target, const hm_bitmap& source, int64_t radius) {
    const List<int64_t> reaches = disc_reaches(radius, source);
    SpreadingRow row(source.row_words());
    for (int64_t y = 0; y < source.height; ++y) {
        const auto row_or_own = [&](int64_t other) {
            return source.row(other >= 0 && other < source.height ? other : y);
        };
        std::copy_n(source.row(y), source.row_words(), row.data());
        for (size_t index = 1; index < reaches.size(); ++index) {
            const auto dy = static_cast<int64_t>(index);
            row.spread_and_add(reaches[index - 1] - reaches[index], row_or_own(y - dy), row_or_own(y + dy));
        }
        if (reaches.back() > 0) {
            row.spread_and_add(reaches.back(), source.row(y), source.row(y));
        }
        std::copy_n(row.data(), source.row_words(), target.row(y));
        target.clear_padding(y);
    }
}

BitmapPointer convolve_bitmaps(const hm_bitmap& a, const hm_bitmap& b) {
    BitmapPointer result =
        make_bitmap(std::max(a.width + b.width - 1, 0), std::max(a.height + b.height - 1, 0));
    List<Box> runs;
    for (int64_t y = 0; y < b.height; ++y) {
        b.view(y).for_each_run([&](int64_t begin, int64_t end) { runs.push_back({begin, y, end, y + 1}); });
    }
    // Each run of b adds a copy of a that is smeared to the run's length; shorter runs first reuse the smear.
    std::sort(runs.begin(), runs.end(), [](const Box& p, const Box& q) { return p.width() < q.width(); });
    const BitmapPointer smeared = crop_bitmap(a, {0, 0, result->width, a.height});
    int64_t length = 1;
    for (const Box& run : runs) {
        while (length < run.width()) {
            const int64_t step = std::min(length, run.width() - length);
            draw_bitmap(*smeared, *smeared, {step, 0});
            length += step;
        }
        draw_bitmap(*result, *smeared, {b.width - run.right, b.height - run.bottom});
    }
    return result;
}

} // namespace
} // namespace hm

using namespace hm;

hm_status hm_bitmap_grow(hm_bitmap* bitmap, int32_t radius) {
    return guard([&] {
        require(radius >= 0);
        if (bitmap && radius > 0) {
            grow_into(*bitmap, *copy_bitmap(*bitmap), radius);
        }
    });
}

hm_status hm_bitmap_shrink(hm_bitmap* bitmap, int32_t radius, hm_outside outside) {
    return guard([&] {
        require(radius >= 0 && unchecked(outside) <= HM_OUTSIDE_SOLID);
        if (!bitmap || radius == 0) {
            return;
        }
        const BitmapPointer gaps = copy_bitmap(*bitmap);
        hm_bitmap_invert(gaps.get());
        grow_into(*bitmap, *gaps, radius);
        hm_bitmap_invert(bitmap);
        if (outside == HM_OUTSIDE_EMPTY) {
            clear_outside(*bitmap, bitmap->box().grown(-radius));
        }
    });
}

hm_status hm_bitmap_convolve(const hm_bitmap* a, const hm_bitmap* b, hm_bitmap** out) {
    return produce(out, [&] { return convolve_bitmaps(or_empty(a), or_empty(b)); });
}
