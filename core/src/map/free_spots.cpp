// Finding room for a mask in a map: rejection sampling, and if that fails, weighted reservoir sampling over
// all positions. Either way, each free position is as likely as any other.
#include "map/clearance.hpp"

#include <optional>

namespace hm {
namespace {

/// SplitMix64.
class SeededNumbers {
public:
    explicit SeededNumbers(uint64_t seed) : state_(scramble(seed)) {}

    /// Each number from 0 up to the limit, which is left out, is equally likely.
    int64_t below(int64_t limit) {
        assert(limit > 0);
        const Word bits = low_bits(static_cast<int64_t>(std::bit_width(static_cast<uint64_t>(limit - 1))));
        int64_t number = 0;
        do {
            number = static_cast<int64_t>(scramble(state_ += 0x9E3779B97F4A7C15) & bits);
        } while (number >= limit);
        return number;
    }
    Place within(const Box& box) { return {box.left + below(box.width()), box.top + below(box.height())}; }

private:
    uint64_t state_;
};

/// Positions along one axis, each of which stands for `copies` alike that lie a period apart.
struct Repeats {
    int64_t begin = 0;
    int64_t end = 0;
    int64_t copies = 1;
};

/// Folds the positions at which the reach, from `low` to `high`, lies wholly beyond a wrapping side.
std::array<Repeats, 5> fold_repeats(const Axis& axis, int64_t begin, int64_t end, int64_t low, int64_t high) {
    const int64_t first = axis.before == HM_SIDE_WRAP ? std::clamp(axis.high - high, begin, end) : begin;
    const int64_t last = axis.after == HM_SIDE_WRAP ? std::clamp(axis.low - low, first, end) : end;
    std::array<Repeats, 5> parts{Repeats{first, last}};
    const auto fold = [&](size_t part, int64_t from, int64_t to) {
        if (from < to) {
            const int64_t whole = (to - from) / axis.period();
            const int64_t split = from + (to - from) % axis.period();
            parts[part] = {from, split, whole + 1};
            parts[part + 1] = {split, whole > 0 ? from + axis.period() : split, whole};
        }
    };
    fold(1, begin, first);
    fold(3, last, end);
    return parts;
}

int64_t count_patch(const Patch& patch) {
    int64_t count = 0;
    for (const Word row : patch) {
        count += count_bits(row);
    }
    return count;
}

Place nth_bit(const Patch& patch, int64_t index) {
    size_t row = 0;
    for (; index >= count_bits(patch[row]); ++row) {
        index -= count_bits(patch[row]);
    }
    Word bits = patch[row];
    for (; index > 0; --index) {
        bits &= bits - 1;
    }
    return {std::countr_zero(bits), static_cast<int64_t>(row)};
}

/// Looks at every position, keeping one: each new batch replaces it with the batch's share of all so far.
std::optional<Place> choose_among_all(const hm_map& map, const Clearance& clearance, const Box& positions,
                                      SeededNumbers& numbers) {
    const Box reach = clearance.reach();
    std::optional<Place> chosen;
    int64_t total = 0;
    for (const Repeats& rows :
         fold_repeats(map.down, positions.top, positions.bottom, reach.top, reach.bottom)) {
        for (const Repeats& columns :
             fold_repeats(map.across, positions.left, positions.right, reach.left, reach.right)) {
            const auto consider = [&](const Box& box, const Patch* free) {
                const int64_t count = free ? count_patch(*free) : box.width() * box.height();
                const int64_t weight = count * columns.copies * rows.copies;
                total += weight;
                if (weight > 0 && numbers.below(total) < weight) {
                    const Place place =
                        free ? box.corner() + nth_bit(*free, numbers.below(count)) : numbers.within(box);
                    const Place copy = numbers.within({0, 0, columns.copies, rows.copies});
                    chosen = place + Place{copy.x * map.across.period(), copy.y * map.down.period()};
                }
            };
            clearance.for_each_free({columns.begin, rows.begin, columns.end, rows.end}, consider);
        }
    }
    return chosen;
}

Box positions_inside(hm_rect area, const hm_mask& mask) {
    const Box box = Box::of(area);
    return all_positions & Box{box.left, box.top, box.right - std::max<int64_t>(mask.width - 1, 0),
                               box.bottom - std::max<int64_t>(mask.height - 1, 0)};
}

std::optional<Place> find_free(const hm_map* map, const hm_mask& mask, hm_rect area, int64_t margin,
                               uint64_t seed) {
    SeededNumbers numbers(seed);
    Box positions = positions_inside(area, mask);
    if (!map || mask.count == 0) {
        return positions.empty() ? std::nullopt : std::optional(numbers.within(positions));
    }
    const Clearance clearance(*map, mask, margin);
    positions = positions & within_solid_sides(*map, clearance.reach());
    if (positions.empty()) {
        return std::nullopt;
    }
    // Guessing is as fair as counting, and far quicker unless room is scarce. These limits decide which
    // position a seed gives, so they cannot be tuned.
    const int64_t guesses =
        std::min<int64_t>(positions.width() * positions.height() / 16, margin < 256 ? 256 : 16);
    for (int64_t guess = 0; guess < guesses; ++guess) {
        if (const Place place = numbers.within(positions); clearance.is_free(place)) {
            return place;
        }
    }
    return choose_among_all(*map, clearance, positions, numbers);
}

} // namespace
} // namespace hm

using namespace hm;

bool hm_map_find_free(const hm_map* map, const hm_mask* mask, hm_rect area, int32_t margin, uint64_t seed,
                      hm_point* out) {
    const std::optional<Place> place = find_free(map, or_empty(mask), area, std::max(margin, 0), seed);
    if (place) {
        store(out, place->point());
    }
    return place.has_value();
}

hm_status hm_map_free_positions(const hm_map* map, const hm_mask* mask, hm_rect area, int32_t margin,
                                hm_bitmap** out) {
    return produce(out, [&] {
        BitmapPointer bitmap = make_bitmap(area.width, area.height);
        const auto mark = [&](const Box& box, const Patch* free) {
            const Box part = box - Box::of(area).corner();
            if (free) {
                put_patch(*bitmap, part, *free);
            } else {
                hm_bitmap_fill(bitmap.get(), part.rect(), true);
            }
        };
        const Box positions = positions_inside(area, or_empty(mask));
        if (map && hm_mask_count(mask) > 0) {
            Clearance(*map, *mask, std::max(margin, 0)).for_each_free(positions, mark);
        } else {
            mark(positions, nullptr);
        }
        return bitmap;
    });
}
