// Flipping, turning and scaling.
#include "bitmap/bitmap.hpp"

#include <cmath>
#include <numbers>

namespace hm {
namespace {

/// Makes a bitmap in which each pixel is is_solid(x, y).
template <class IsSolid>
BitmapPointer sample(int64_t width, int64_t height, IsSolid is_solid) {
    BitmapPointer bitmap = make_bitmap(width, height);
    for (int64_t y = 0; y < height; ++y) {
        Word* row = bitmap->row(y);
        for (int64_t x = 0; x < width; ++x) {
            row[x / 64] |= Word{is_solid(x, y)} << (x & 63);
        }
    }
    return bitmap;
}

struct Direction {
    double x;
    double y;
};

/// Cosine and sine from + - * / alone, which round alike everywhere, as the maths library's do not.
Direction direction_of(double degrees) {
    const double reduced = std::fmod(degrees, 360);
    const double quarters = std::floor(reduced / 90 + 0.5);
    const double angle = (reduced - quarters * 90) * (std::numbers::pi / 180);
    double cosine = 1;
    double sine = 1;
    for (int term = 18; term > 0; term -= 2) {
        cosine = 1 - cosine * angle * angle / (term * (term - 1));
        sine = 1 - sine * angle * angle / (term * (term + 1));
    }
    Direction result{cosine, sine * angle};
    for (int turn = 0; turn < (static_cast<int>(quarters) & 3); ++turn) {
        result = {-result.y, result.x};
    }
    return result;
}

/// Carries places between a bitmap and its transformed image.
class Mapping {
public:
    explicit Mapping(const hm_transform& transform)
        : pivot_{transform.pivot.x, transform.pivot.y},
          turn_(direction_of(transform.degrees)), scale_{transform.flip & HM_FLIP_X ? -transform.scale_x
                                                                                    : transform.scale_x,
                                                         transform.flip & HM_FLIP_Y ? -transform.scale_y
                                                                                    : transform.scale_y},
          swap_((transform.flip & HM_FLIP_DIAGONAL) != 0) {}

    Direction forwards(double x, double y) const {
        const Direction from = swapped({x - pivot_.x, y - pivot_.y});
        const Direction scaled{from.x * scale_.x, from.y * scale_.y};
        return {pivot_.x + (scaled.x * turn_.x - scaled.y * turn_.y),
                pivot_.y + (scaled.x * turn_.y + scaled.y * turn_.x)};
    }

    /// The pixel of the original that shows at a pixel of the image.
    Place source_of(Place pixel) const {
        const double x = static_cast<double>(pixel.x) + 0.5 - pivot_.x;
        const double y = static_cast<double>(pixel.y) + 0.5 - pivot_.y;
        const Direction from =
            swapped({(x * turn_.x + y * turn_.y) / scale_.x, (y * turn_.x - x * turn_.y) / scale_.y});
        return {hm_to_pixel(pivot_.x + from.x), hm_to_pixel(pivot_.y + from.y)};
    }

private:
    Direction swapped(Direction value) const { return swap_ ? Direction{value.y, value.x} : value; }

    Direction pivot_;
    Direction turn_;
    Direction scale_;
    bool swap_;
};

/// The smallest box around the pixels that show a part of the frame.
Box image_of(const Box& frame, const Mapping& mapping) {
    Box reach;
    for (const int64_t x : {frame.left, frame.right}) {
        for (const int64_t y : {frame.top, frame.bottom}) {
            const Direction corner = mapping.forwards(static_cast<double>(x), static_cast<double>(y));
            reach = reach | Box::at({hm_to_pixel(corner.x), hm_to_pixel(corner.y)}, 1, 1);
        }
    }
    require(all_positions.contains(reach.grown(1)) &&
                std::max(reach.width(), reach.height()) <= HM_MAX_SIDE + 1,
            HM_ERROR_TOO_LARGE);
    const auto shows_frame = [&](const Box& line) {
        for (int64_t y = line.top; y < line.bottom; ++y) {
            for (int64_t x = line.left; x < line.right; ++x) {
                if (frame.contains(Box::at(mapping.source_of({x, y}), 1, 1))) {
                    return true;
                }
            }
        }
        return false;
    };
    while (!reach.empty() && !shows_frame({reach.left, reach.bottom - 1, reach.right, reach.bottom})) {
        --reach.bottom;
    }
    while (!reach.empty() && !shows_frame({reach.left, reach.top, reach.right, reach.top + 1})) {
        ++reach.top;
    }
    while (!reach.empty() && !shows_frame({reach.right - 1, reach.top, reach.right, reach.bottom})) {
        --reach.right;
    }
    while (!reach.empty() && !shows_frame({reach.left, reach.top, reach.left + 1, reach.bottom})) {
        ++reach.left;
    }
    return reach.empty() ? Box{} : reach;
}

} // namespace

BitmapPointer flip_bitmap(const hm_bitmap& bitmap, hm_flip flip) {
    if (flip == HM_FLIP_NONE) {
        return copy_bitmap(bitmap);
    }
    const bool swap = (flip & HM_FLIP_DIAGONAL) != 0;
    const int64_t width = swap ? bitmap.height : bitmap.width;
    const int64_t height = swap ? bitmap.width : bitmap.height;
    return sample(width, height, [&](int64_t x, int64_t y) {
        x = flip & HM_FLIP_X ? width - 1 - x : x;
        y = flip & HM_FLIP_Y ? height - 1 - y : y;
        return swap ? bitmap.get(y, x) : bitmap.get(x, y);
    });
}

BitmapPointer transform_bitmap(const hm_bitmap& bitmap, const hm_transform* transform, hm_point* offset) {
    require(transform && unchecked(transform->flip) <= HM_FLIP_ANTIDIAGONAL);
    for (const float value : {transform->pivot.x, transform->pivot.y, transform->scale_x, transform->scale_y,
                              transform->degrees}) {
        require(std::isfinite(value));
    }
    require(transform->scale_x > 0 && transform->scale_y > 0);
    const Mapping mapping(*transform);
    const Box image = image_of(bitmap.box(), mapping);
    BitmapPointer result = sample(image.width(), image.height(), [&](int64_t x, int64_t y) {
        const Place source = mapping.source_of(image.corner() + Place{x, y});
        return bitmap.get(source.x, source.y);
    });
    store(offset, image.corner().point());
    return result;
}

} // namespace hm

using namespace hm;

hm_status hm_bitmap_flipped(const hm_bitmap* bitmap, hm_flip flip, hm_bitmap** out) {
    return produce(out, [&] {
        require(unchecked(flip) <= HM_FLIP_ANTIDIAGONAL);
        return flip_bitmap(or_empty(bitmap), flip);
    });
}

hm_status hm_bitmap_scaled(const hm_bitmap* bitmap, int32_t width, int32_t height, hm_bitmap** out) {
    const hm_bitmap& source = or_empty(bitmap);
    return produce(out, [&] {
        return sample(width, height, [&](int64_t x, int64_t y) {
            return source.get((2 * x + 1) * source.width / width / 2,
                              (2 * y + 1) * source.height / height / 2);
        });
    });
}

hm_status hm_bitmap_transformed(const hm_bitmap* bitmap, const hm_transform* transform, hm_bitmap** out,
                                hm_point* offset) {
    return produce(out, [&] { return transform_bitmap(or_empty(bitmap), transform, offset); });
}
