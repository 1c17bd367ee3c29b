// A mask's life, and what can be read from it.
#include "mask/mask.hpp"

#include "pose/pose.hpp"

namespace hm {
namespace {

/// Whether the box, which lies within the mask, has a pixel that differs from `background`.
bool differs_in(const hm_mask& mask, const Box& box, Word background) {
    assert(mask.box().contains(box));
    for (int64_t index = box.left / 64; index * 64 < box.right; ++index) {
        const Word* strip = mask.strip(index);
        Word found = 0;
        for (int64_t y = box.top; y < box.bottom; ++y) {
            found |= strip[y] ^ background;
        }
        if ((found & bits_between(box.left - index * 64, box.right - index * 64)) != 0) {
            return true;
        }
    }
    return false;
}

} // namespace

bool touches(const hm_mask& mask, const Box& box) {
    const Box area = box & mask.bounds();
    return !area.empty() && (area == mask.bounds() || differs_in(mask, area, 0));
}

bool covers(const hm_mask& mask, const Box& box) {
    return mask.bounds().contains(box) &&
           (mask.count == int64_t{mask.width} * mask.height || !differs_in(mask, box, all_bits));
}

void add_patch(const hm_mask& mask, const Box& area, Place origin, Word* out) {
    const Box box = area & mask.bounds();
    if (box.empty()) {
        return;
    }
    assert(box.left >= origin.x && box.right <= origin.x + 64 && box.top >= origin.y);
    const Word wanted = bits_between(box.left - origin.x, box.right - origin.x);
    const int64_t rows = box.height();
    Word* to = out + (box.top - origin.y);
    for (int64_t index = box.left / 64; index * 64 < box.right; ++index) {
        const Word* from = mask.strip(index) + box.top;
        const int64_t up = std::max<int64_t>(index * 64 - origin.x, 0);
        const int64_t down = std::max<int64_t>(origin.x - index * 64, 0);
        for (int64_t row = 0; row < rows; ++row) {
            to[row] |= from[row] << up >> down & wanted;
        }
    }
}

BitmapPointer mask_to_bitmap(const hm_mask& mask) {
    BitmapPointer bitmap = make_bitmap(mask.width, mask.height);
    for (int64_t y = 0; y < mask.height; ++y) {
        for (int64_t index = 0; index < bitmap->row_words(); ++index) {
            bitmap->row(y)[index] = mask.strip(index)[y];
        }
    }
    return bitmap;
}

} // namespace hm

using namespace hm;

hm_status hm_mask_from_bytes(const uint8_t* pixels, int32_t width, int32_t height, size_t stride,
                             hm_mask** out) {
    return produce(out, [&] { return make_mask(*bitmap_from_bytes(pixels, width, height, stride)); });
}

hm_status hm_mask_from_pixels(const hm_image* image, const hm_pixel_rule* rule, hm_mask** out) {
    return produce(out, [&] { return make_mask(*bitmap_from_pixels(image, rule)); });
}

hm_status hm_mask_from_bitmap(const hm_bitmap* bitmap, hm_mask** out) {
    return produce(out, [&] { return make_mask(or_empty(bitmap)); });
}

hm_status hm_mask_clone(const hm_mask* mask, hm_mask** out) {
    const hm_mask& source = or_empty(mask);
    return produce(out, [&] {
        MaskPointer copy = allocate_masks(source.byte_size);
        std::memcpy(copy.get(), &source, source.byte_size);
        return copy;
    });
}

hm_status hm_mask_transformed(const hm_mask* mask, const hm_transform* transform, hm_mask** out,
                              hm_point* offset) {
    return produce(out, [&] {
        hm_point corner{};
        const hm_mask& source = or_empty(mask);
        MaskPointer result = make_mask(*Pose(source, source.octagon, transform, {}).build(&corner));
        store(offset, corner);
        return result;
    });
}

void hm_mask_free(hm_mask* mask) {
    release(mask, or_empty(mask).byte_size, alignof(hm_mask));
}

int32_t hm_mask_width(const hm_mask* mask) {
    return or_empty(mask).width;
}

int32_t hm_mask_height(const hm_mask* mask) {
    return or_empty(mask).height;
}

int64_t hm_mask_count(const hm_mask* mask) {
    return or_empty(mask).count;
}

hm_rect hm_mask_bounds(const hm_mask* mask) {
    return hm_mask_count(mask) > 0 ? mask->bounds().rect() : hm_rect{};
}

bool hm_mask_get(const hm_mask* mask, int32_t x, int32_t y) {
    return mask && mask->box().contains(Box::at({x, y}, 1, 1)) &&
           (mask->strip(x / 64)[y] >> (x & 63) & 1) != 0;
}

void hm_mask_to_bytes(const hm_mask* mask, uint8_t* out, size_t stride) {
    if (!mask || !out || mask->width == 0) {
        return;
    }
    for (int32_t y = 0; y < mask->height; ++y) {
        mask->view(y).to_bytes(out + static_cast<size_t>(y) * stride);
    }
}

hm_status hm_mask_to_bitmap(const hm_mask* mask, hm_bitmap** out) {
    return produce(out, [&] { return mask_to_bitmap(or_empty(mask)); });
}
