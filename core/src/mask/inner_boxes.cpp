// Finds a few boxes of solid pixels that lie close to all of a mask's rim, since that is where sprites first
// touch.
//
// It is farthest-point clustering (Gonzalez): take the point of the rim that is furthest from the boxes so
// far, and add the largest box that has it on one side. Which boxes it finds changes only how soon a hit is
// known.
#include "mask/mask.hpp"

namespace hm {
namespace {

/// The rim is sampled at both ends of this many rows. On four atlases of ships, creatures and icons, half as
/// many left a quarter more hits undecided, and twice as many gained next to nothing.
constexpr int32_t rim_rows = 16;

/// A tiny mask gets fewer boxes, so that finding them costs less than the rest of loading it. Tuned on files
/// of distinct blobs and of noise, from 4 to 64 pixels square.
size_t affordable_boxes(const hm_mask& mask) {
    return static_cast<size_t>(
        std::clamp<int32_t>((mask.width + mask.height - 14) / 7, 1, InnerBoxes::count));
}

/// A pixel at one end of its row, from which a box extends inwards.
struct Seed {
    int32_t x;
    int32_t y;
    bool at_right;
};

class Rim {
public:
    explicit Rim(const hm_mask& mask) {
        const int32_t top = mask.octagon.low[1];
        for (int32_t index = 0; index < size; index += 2) {
            const int32_t y = top + index / 2 * (mask.octagon.high[1] - top) / (rim_rows - 1);
            const auto [begin, end] = solid_span(mask.view(y));
            x_[index] = static_cast<int16_t>(begin);
            x_[index + 1] = static_cast<int16_t>(end - 1);
            y_[index] = y_[index + 1] = static_cast<int16_t>(y);
            for (const int32_t point : {index, index + 1}) {
                rank_[point] = static_cast<int16_t>(begin < end ? 2 * far * size + size - 1 - point : 0);
            }
        }
    }

    /// Nothing once the boxes hold every point. No point is given twice.
    std::optional<Seed> take_furthest() {
        int16_t best = 0;
        for (const int16_t rank : rank_) {
            best = std::max(best, rank);
        }
        const int32_t index = size - 1 - best % size;
        rank_[index] = 0;
        return best >= size ? std::optional(Seed{x_[index], y_[index], index % 2 == 1}) : std::nullopt;
    }

    void approach(InnerBoxes::Corner low, InnerBoxes::Corner high) {
        const auto outside = [](int16_t value, int16_t from, int16_t to) {
            const auto beyond =
                std::max(static_cast<int16_t>(from - value), static_cast<int16_t>(value - to));
            return std::min(std::max(beyond, int16_t{0}), far);
        };
        for (int16_t index = 0; index < size; ++index) {
            const int distance = outside(x_[index], low.x, high.x) + outside(y_[index], low.y, high.y);
            rank_[index] = std::min(rank_[index], static_cast<int16_t>(distance * size + size - 1 - index));
        }
    }

private:
    static constexpr int16_t size = 2 * rim_rows;
    /// Distances along an axis stop here, so that a rank fits in 16 bits.
    static constexpr int16_t far = INT16_MAX / size / 2;

    int16_t x_[size];
    int16_t y_[size];
    /// The distance to the nearest box, with the point's index below it: one maximum finds both.
    int16_t rank_[size];
};

struct Extent {
    int32_t width;
    int32_t top;
    int32_t bottom;
};

/// Grows the seed's run up or down, whichever keeps it wider, and returns the largest box on the way.
/// width_at(y) is how many solid pixels a row has from the seed's column inwards.
template <class WidthAt>
Extent largest_box(const hm_mask& mask, int32_t y, WidthAt width_at) {
    // The row after the last is empty, and stands in for the one before the first.
    const auto width_or_0 = [&](int32_t row) { return width_at(row < 0 ? mask.height : row); };
    Extent best{0, y, y};
    int32_t best_area = 0;
    for (Extent box{width_at(y), y, y}; box.width * mask.height > best_area;) {
        while (width_or_0(box.top - 1) >= box.width) {
            --box.top;
        }
        while (width_at(box.bottom + 1) >= box.width) {
            ++box.bottom;
        }
        const int32_t area = box.width * (box.bottom + 1 - box.top);
        best = area > best_area ? box : best;
        best_area = std::max(area, best_area);
        box.width = std::max(width_or_0(box.top - 1), width_at(box.bottom + 1));
    }
    return best;
}

Extent largest_box(const hm_mask& mask, Seed seed) {
    if (mask.runs_offset != 0) {
        return largest_box(mask, seed.y, [&](int32_t y) {
            int32_t width = 0;
            for (int64_t plane = plane_runs; plane < plane_intricate; plane += 2) {
                const int32_t begin = mask.runs()[plane * mask.strip_rows + y];
                const int32_t end = mask.runs()[(plane + 1) * mask.strip_rows + y];
                const int32_t outside = ((seed.x - begin) | (end - 1 - seed.x)) >> 31;
                width |= (seed.at_right ? seed.x + 1 - begin : end - seed.x) & ~outside;
            }
            return width;
        });
    }
    // A wide mask with no runs is intricate, so it loses little when a box stays within one strip.
    const Word* strip = mask.strip(seed.x / 64);
    const int32_t bit = seed.x % 64;
    if (seed.at_right) {
        return largest_box(mask, seed.y, [&](int32_t y) { return std::countl_one(strip[y] << (63 - bit)); });
    }
    return largest_box(mask, seed.y, [&](int32_t y) { return std::countr_one(strip[y] >> bit); });
}

InnerBoxes::Corner corner(int64_t x, int64_t y) {
    return {static_cast<int16_t>(x), static_cast<int16_t>(y)};
}

/// False, and nothing changes, if the seed's pixel is empty or in a run that was not kept.
bool add_box(const hm_mask& mask, Seed seed, InnerBoxes& boxes, size_t index) {
    const Extent box = largest_box(mask, seed);
    if (box.width > 0) {
        const int32_t left = seed.at_right ? seed.x + 1 - box.width : seed.x;
        boxes.low[index] = corner(left, box.top);
        boxes.high[index] = corner(left + box.width - 1, box.bottom);
    }
    return box.width > 0;
}

} // namespace

InnerBoxes find_inner_boxes(const hm_mask& mask) {
    assert(mask.count > 0);
    InnerBoxes boxes;
    std::fill_n(boxes.low, InnerBoxes::count, corner(mask.first_pixel().x, mask.first_pixel().y));
    std::fill_n(boxes.high, InnerBoxes::count, boxes.low[0]);
    const size_t wanted = affordable_boxes(mask);
    if (wanted <= 2) {
        // Too few to be worth a look at the rim: one from the left and one from the right.
        for (size_t index = 0; index < wanted; ++index) {
            const auto y = static_cast<int32_t>(mask.bounds().top +
                                                mask.bounds().height() * static_cast<int64_t>(index + 1) / 3);
            const auto [begin, end] = solid_span(mask.view(y));
            add_box(mask, index == 1 && end > 0 ? Seed{end - 1, y, true} : Seed{begin, y, false}, boxes,
                    index);
        }
        return boxes;
    }
    Rim rim(mask);
    for (size_t index = 0, tries = 0; tries < wanted; ++tries) {
        const std::optional<Seed> seed = rim.take_furthest();
        if (!seed) {
            break;
        }
        if (add_box(mask, *seed, boxes, index)) {
            rim.approach(boxes.low[index], boxes.high[index]);
            ++index;
        }
    }
    return boxes;
}

} // namespace hm
