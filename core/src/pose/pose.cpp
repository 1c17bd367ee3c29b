// Inverse mapping with a floating-point filter: a pixel's source is found by quick arithmetic whose error is
// bounded, and by Mapping's wherever that error could put it in another pixel. So the pixels are always
// Mapping's.
#include "pose/pose.hpp"

#include "kernels/kernels.hpp"
#include "pose/flipping.hpp"

namespace hm {
namespace {

Sampling::Fixed to_fixed(Real2 value) {
    constexpr double unit = 1 << Sampling::fraction_bits;
    return {rounded(value.x * unit), rounded(value.y * unit)};
}

/// Calls visit(column) for each bit that is set.
template <class Visit>
void for_each_bit(Word bits, Visit visit) {
    for (; bits != 0; bits &= bits - 1) {
        visit(std::countr_zero(bits));
    }
}

} // namespace

void Pose::apply_transform() {
    if (only_flips(*transform_)) {
        stand_upright();
    } else if (is_moderate(*transform_, pixels_.width, pixels_.height)) {
        approximate(Approximation(*transform_));
    } else {
        kind_ = Kind::extreme;
        const Box frame = Box::at({}, pixels_.width, pixels_.height);
        bounds_ = is_valid(*transform_) ? mapping().image_of(frame).value_or(Box{}) + at_ : Box{};
    }
}

void Pose::stand_upright() {
    flip_ = transform_->flip;
    const Place moved = flipped_corner(*transform_, pixels_.width, pixels_.height);
    const Place last{pixels_.width - 1, pixels_.height - 1};
    const Flipped flips(flip_);
    const Place origin = moved + Place{last.x & flips.x, last.y & flips.y};
    const Real2 sense = to_real({flips.x | 1, flips.y | 1});
    corner_ = at_ + moved;
    bounds_ = flips.mirrored(octagon_->bounds()) + (at_ + origin);
    to_image_ = {{sense.x, 0}, {0, sense.y}, to_real(origin)};
    to_shape_ = {{sense.x, 0}, {0, sense.y}, to_image_.step(to_real(-origin))};
}

void Pose::approximate(const Approximation& both_ways) {
    kind_ = both_ways.square_on ? Kind::square_on : Kind::turned;
    to_image_ = both_ways.to_image;
    to_shape_ = both_ways.to_shape;

    // Rounding to the nearest keeps every pixel whose centre is inside, with half a pixel to spare.
    const Box own = octagon_->bounds();
    const Real2 half{0.5 * static_cast<double>(own.width()), 0.5 * static_cast<double>(own.height())};
    const Real2 middle =
        to_image_({to_real(own.corner()).x + half.x - 0.5, to_real(own.corner()).y + half.y - 0.5});
    const Real2 reach = to_image_.reach(half);
    const auto pixel = [](double value) { return int64_t{static_cast<int32_t>(rounded(value))}; };
    bounds_ = Box{pixel(middle.x - reach.x), pixel(middle.y - reach.y), pixel(middle.x + reach.x) + 1,
                  pixel(middle.y + reach.y) + 1} +
              at_;
}

const Mapping& Pose::mapping() const {
    return mapping_ ? *mapping_ : mapping_.emplace(*transform_);
}

bool Pose::exactly_solid(Place pixel) const {
    const Place source = mapping().source_of(pixel - at_);
    return pixels_.get(static_cast<uint32_t>(source.x), static_cast<uint32_t>(source.y)) != 0;
}

void Pose::keep(Place corner, Block& block) const {
    assert(bounds_.contains(Box::at(corner, 1, 1)));
    switch (kind_) {
    case Kind::upright: keep_upright(corner, block); break;
    case Kind::square_on: keep_square_on(corner, block); break;
    case Kind::turned: keep_turned(corner, block); break;
    case Kind::extreme: settle(corner, Block(block), block); break;
    }
}

void Pose::keep_upright(Place corner, Block& block) const {
    const Place first = corner - corner_;
    const int64_t last_row = pixels_.height - 1;
    const Columns columns(pixels_, flip_ & HM_FLIP_X ? pixels_.width - 64 - first.x : first.x);
    if (flip_ == HM_FLIP_NONE && pixels_.of_mask) {
        // The usual case is vectorised: a mask has empty rows after its last.
        Block rows;
        HM_KEEP_LOOP
        for (int64_t row = 0; row < block_rows; ++row) {
            rows[static_cast<size_t>(row)] = block[static_cast<size_t>(row)] & columns[first.y + row];
        }
        block = rows;
        return;
    }
    for (size_t row = 0; row < block.size(); ++row) {
        // Rows past the last are not asked for, so any will do in their place.
        const int64_t y = std::min(first.y + static_cast<int64_t>(row), last_row);
        const Word bits = columns[flip_ & HM_FLIP_Y ? last_row - y : y];
        block[row] &= flip_ & HM_FLIP_X ? reverse_bits(bits) : bits;
    }
}

// At a scale of a half, say, every centre falls right on an edge and is doubtful. But here the exact source
// is needed only once for each column and each row.
void Pose::keep_square_on(Place corner, Block& block) const {
    const Mapping& exact = mapping();
    const Place first = corner - at_;
    const bool swapped = to_shape_.across.x == 0;
    uint32_t lines[64] = {};
    for_each_bit(joined_rows(block), [&](int column) {
        const Place source = exact.source_of(first + Place{column, 0});
        lines[column] = static_cast<uint32_t>(swapped ? source.y : source.x);
    });
    for (size_t row = 0; row < block.size(); ++row) {
        if (block[row] == 0) {
            continue;
        }
        const Place source = exact.source_of(first + Place{0, static_cast<int64_t>(row)});
        const auto own = static_cast<uint32_t>(swapped ? source.x : source.y);
        Word solid = 0;
        for_each_bit(block[row], [&](int column) {
            solid |= (swapped ? pixels_.get(own, lines[column]) : pixels_.get(lines[column], own)) << column;
        });
        block[row] = solid;
    }
}

void Pose::keep_turned(Place corner, Block& block) const {
    const Real2 first = to_shape_(to_real(corner - at_));
    if (!keep_within_octagon(first, block)) {
        return;
    }
    const Sampling::Fixed start = to_fixed({first.x + 0.5, first.y + 0.5});
    Block doubts;
    kernels().sample({.pixels = pixels_,
                      .start = {start.x + Sampling::error, start.y + Sampling::error},
                      .across = to_fixed(to_shape_.across),
                      .down = to_fixed(to_shape_.down)},
                     block, doubts);
    if (joined_rows(doubts) != 0) {
        settle(corner, doubts, block);
    }
}

// Each pair of the octagon's parallel sides cuts a row down to a stretch, whose ends move evenly from row to
// row.
bool Pose::keep_within_octagon(Real2 first, Block& block) const {
    const auto on_axes = [](Real2 value) {
        return std::array{float(value.x), float(value.y), float(value.x + value.y), float(value.x - value.y)};
    };
    const auto start = on_axes(first);
    const auto across = on_axes(to_shape_.across);
    const auto down = on_axes(to_shape_.down);
    // From the centres of the outermost pixels to their edges, and a sixteenth more for rounding.
    constexpr float margins[] = {0.5625F, 0.5625F, 1.125F, 1.125F};
    float enters[4];
    float leaves[4];
    float drifts[4];
    for (size_t axis = 0; axis < 4; ++axis) {
        // Sides that run along the rows are tilted by less than the margin, so that nothing is divided by 0.
        const float pace = 1 / (across[axis] + std::copysign(1e-5F, across[axis]));
        const float low = (static_cast<float>(octagon_->low[axis]) - margins[axis] - start[axis]) * pace;
        const float high = (static_cast<float>(octagon_->high[axis]) + margins[axis] - start[axis]) * pace;
        enters[axis] = std::min(low, high);
        leaves[axis] = std::max(low, high);
        drifts[axis] = down[axis] * pace;
    }
    int32_t begins[block_rows];
    int32_t ends[block_rows];
    HM_KEEP_LOOP
    for (int32_t row = 0; row < block_rows; ++row) {
        float begin = 0;
        float end = 63;
        for (size_t axis = 0; axis < 4; ++axis) {
            begin = larger(begin, enters[axis] - drifts[axis] * static_cast<float>(row));
            end = smaller(end, leaves[axis] - drifts[axis] * static_cast<float>(row));
        }
        begins[row] = 64 - static_cast<int32_t>(larger(64 - begin, 0.0F));
        ends[row] = static_cast<int32_t>(larger(end + 1, 0.0F));
    }
    static constexpr auto bits_below = [] {
        std::array<Word, 65> table{};
        for (size_t count = 0; count < table.size(); ++count) {
            table[count] = low_bits(static_cast<int64_t>(count));
        }
        return table;
    }();
    Word left = 0;
    for (size_t row = 0; row < block.size(); ++row) {
        block[row] &=
            bits_below[static_cast<size_t>(ends[row])] & ~bits_below[static_cast<size_t>(begins[row])];
        left |= block[row];
    }
    return left != 0;
}

void Pose::settle(Place corner, const Block& doubts, Block& block) const {
    for (size_t row = 0; row < block.size(); ++row) {
        block[row] &= ~doubts[row];
        for_each_bit(doubts[row], [&](int column) {
            block[row] |= Word{exactly_solid(corner + Place{column, static_cast<int64_t>(row)})} << column;
        });
    }
}

BitmapPointer Pose::build(hm_point* offset) const {
    require(transform_ && is_valid(*transform_));
    const std::optional<Box> image = mapping().image_of(Box::at({}, pixels_.width, pixels_.height));
    require(image.has_value(), HM_ERROR_TOO_LARGE);
    BitmapPointer result = make_bitmap(image->width(), image->height());
    const Box placed = *image + at_;
    any_block(bounds_ & placed, [&](const Box& part) {
        Block block = full_block(part);
        keep(part.corner(), block);
        put_patch(*result, part - placed.corner(), block);
        return false;
    });
    store(offset, image->corner().point());
    return result;
}

} // namespace hm
