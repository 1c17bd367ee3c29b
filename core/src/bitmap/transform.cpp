// New bitmaps that are flipped, turned or scaled.
#include "pose/pose.hpp"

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
    const hm_bitmap& source = or_empty(bitmap);
    return produce(out, [&] { return Pose(source, octagon_of(source), transform, {}).build(offset); });
}
