// The C interface to the queries on a pair of masks that stand still.
#include "kernels/kernels.hpp"
#include "mask/mask.hpp"

using namespace hm;

bool hm_overlap(const hm_mask* a, const hm_mask* b, int32_t dx, int32_t dy) {
    return a && b && kernels().overlap(*a, *b, dx, dy);
}

bool hm_overlap_rect(const hm_mask* mask, hm_rect rect) {
    return touches(or_empty(mask), Box::of(rect));
}

int64_t hm_overlap_area(const hm_mask* a, const hm_mask* b, int32_t dx, int32_t dy) {
    return a && b ? kernels().overlap_area(*a, *b, dx, dy) : 0;
}

bool hm_overlap_point(const hm_mask* a, const hm_mask* b, int32_t dx, int32_t dy, hm_point* out) {
    return a && b && kernels().overlap_point(*a, *b, dx, dy, out);
}

hm_status hm_overlap_bitmap(const hm_mask* a, const hm_mask* b, int32_t dx, int32_t dy, hm_bitmap** out) {
    return produce(out, [&] {
        BitmapPointer shared = mask_to_bitmap(or_empty(a));
        hm_bitmap_intersect(shared.get(), mask_to_bitmap(or_empty(b)).get(), dx, dy);
        return shared;
    });
}
