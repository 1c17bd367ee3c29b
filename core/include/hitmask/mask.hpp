// Masks and the queries on them. See mask.h for each function's contract.
#pragma once

#include "bitmap.hpp"
#include "mask.h"

#include <algorithm>

namespace hitmask {

using Contact = hm_contact;
using SlideOptions = hm_slide_options;
using Slide = hm_slide;
using Pair = hm_pair;

class Mask;

namespace detail {

HM_FREED_BY(hm_mask_free) hm_mask* owned_mask();

/// What Mask and MaskView can both do.
template <class Self>
class MaskReader {
public:
    int32_t width() const { return hm_mask_width(mask()); }
    int32_t height() const { return hm_mask_height(mask()); }
    int64_t count() const { return hm_mask_count(mask()); }
    Rect bounds() const { return hm_mask_bounds(mask()); }
    bool get(int32_t x, int32_t y) const { return hm_mask_get(mask(), x, y); }
    void to_bytes(uint8_t* out, size_t stride) const { hm_mask_to_bytes(mask(), out, stride); }
    Bitmap to_bitmap() const { return Bitmap::adopt(create<hm_bitmap>(hm_mask_to_bitmap, mask())); }
    Placed<Mask> transformed(const Transform& transform) const;

private:
    const hm_mask* mask() const { return static_cast<const Self*>(this)->handle(); }
};

} // namespace detail

/// Refers to a mask that a Mask, a File or a Map owns. One that refers to nothing is false, and acts as
/// empty.
class MaskView : public detail::MaskReader<MaskView> {
public:
    MaskView() = default;
    MaskView(const hm_mask* mask) : mask_(mask) {}

    const hm_mask* handle() const { return mask_; }
    explicit operator bool() const { return mask_ != nullptr; }

private:
    const hm_mask* mask_ = nullptr;
};

/// Owns a mask, which never changes. Moving it keeps its views valid.
class Mask : public detail::MaskReader<Mask> {
public:
    Mask() = default;
    explicit Mask(const Bitmap& bitmap)
        : owner_(detail::create<hm_mask>(hm_mask_from_bitmap, bitmap.handle())) {}
    explicit Mask(MaskView view) : owner_(detail::create<hm_mask>(hm_mask_clone, view.handle())) {}
    /// Takes over a mask from the C interface.
    static Mask adopt(hm_mask* mask) {
        Mask result;
        result.owner_ = Owner(mask);
        return result;
    }
    static Mask from_bytes(const uint8_t* pixels, int32_t width, int32_t height, size_t stride) {
        return Mask(Bitmap::from_bytes(pixels, width, height, stride));
    }
    static Mask from_pixels(const void* pixels, int32_t width, int32_t height, size_t stride,
                            ChannelOrder order = ChannelOrder::rgba, const PixelRule& rule = {}) {
        return Mask(Bitmap::from_pixels(pixels, width, height, stride, order, rule));
    }

    const hm_mask* handle() const HM_LIFETIME_BOUND { return owner_.get(); }
    operator MaskView() const HM_LIFETIME_BOUND { return handle(); }

private:
    using Owner = detail::Owner<hm_mask, hm_mask_free, hm_mask_clone>;

    Owner owner_;
};

template <class Self>
Placed<Mask> detail::MaskReader<Self>::transformed(const Transform& transform) const {
    const hm_transform plain = transform.plain();
    hm_mask* result = nullptr;
    Point offset{};
    check(hm_mask_transformed(mask(), &plain, &result, &offset));
    return {Mask::adopt(result), offset};
}

// b lies at (dx, dy) in a's coordinates, and results are in a's coordinates.

inline bool overlap(MaskView a, MaskView b, int32_t dx, int32_t dy) {
    return hm_overlap(a.handle(), b.handle(), dx, dy);
}
inline bool overlap(MaskView mask, Rect rect) {
    return hm_overlap_rect(mask.handle(), rect);
}
inline int64_t overlap_area(MaskView a, MaskView b, int32_t dx, int32_t dy) {
    return hm_overlap_area(a.handle(), b.handle(), dx, dy);
}
inline std::optional<Point> overlap_point(MaskView a, MaskView b, int32_t dx, int32_t dy) {
    return detail::ask<Point>(hm_overlap_point, a.handle(), b.handle(), dx, dy);
}
inline std::optional<Vector> overlap_normal(MaskView a, MaskView b, int32_t dx, int32_t dy) {
    return detail::ask<Vector>(hm_overlap_normal, a.handle(), b.handle(), dx, dy);
}
/// The shared pixels, as a bitmap of a's size.
inline Bitmap overlap_bitmap(MaskView a, MaskView b, int32_t dx, int32_t dy) {
    return Bitmap::adopt(detail::create<hm_bitmap>(hm_overlap_bitmap, a.handle(), b.handle(), dx, dy));
}

/// A mask as it shows when it is flipped, scaled and turned. Queries give what they would on
/// mask.transformed(), but build nothing. Positions are those of the untransformed frames.
class PoseView {
public:
    PoseView(MaskView mask HM_LIFETIME_BOUND, const Transform& transform)
        : mask_(mask), transform_(transform.plain()) {}

    const hm_mask* handle() const { return mask_.handle(); }
    const hm_transform* transform() const { return &transform_; }

private:
    MaskView mask_;
    hm_transform transform_;
};

inline bool overlap(const PoseView& a, const PoseView& b, int32_t dx, int32_t dy) {
    return hm_overlap_both_transformed(a.handle(), b.handle(), dx, dy, a.transform(), b.transform());
}
inline bool overlap(MaskView a, const PoseView& b, int32_t dx, int32_t dy) {
    return hm_overlap_transformed(a.handle(), b.handle(), dx, dy, b.transform());
}
inline bool overlap(const PoseView& a, MaskView b, int32_t dx, int32_t dy) {
    return overlap(a, PoseView(b, {}), dx, dy);
}
inline int64_t overlap_area(const PoseView& a, const PoseView& b, int32_t dx, int32_t dy) {
    return hm_overlap_area_both_transformed(a.handle(), b.handle(), dx, dy, a.transform(), b.transform());
}
inline int64_t overlap_area(MaskView a, const PoseView& b, int32_t dx, int32_t dy) {
    return overlap_area(PoseView(a, {}), b, dx, dy);
}
inline int64_t overlap_area(const PoseView& a, MaskView b, int32_t dx, int32_t dy) {
    return overlap_area(a, PoseView(b, {}), dx, dy);
}
inline std::optional<Point> overlap_point(const PoseView& a, const PoseView& b, int32_t dx, int32_t dy) {
    return detail::ask<Point>(hm_overlap_point_both_transformed, a.handle(), b.handle(), dx, dy,
                              a.transform(), b.transform());
}
inline std::optional<Point> overlap_point(MaskView a, const PoseView& b, int32_t dx, int32_t dy) {
    return overlap_point(PoseView(a, {}), b, dx, dy);
}
inline std::optional<Point> overlap_point(const PoseView& a, MaskView b, int32_t dx, int32_t dy) {
    return overlap_point(a, PoseView(b, {}), dx, dy);
}

/// Nothing if the body reaches `to` without a hit.
inline std::optional<Contact> sweep(MaskView obstacle, MaskView body, Point from, Point to) {
    return detail::ask<Contact>(hm_sweep, obstacle.handle(), body.handle(), from, to);
}
inline std::optional<Contact> raycast(MaskView obstacle, Point from, Point to) {
    return detail::ask<Contact>(hm_raycast, obstacle.handle(), from, to);
}
inline std::optional<Point> push_out(MaskView obstacle, MaskView body, Point at, int32_t limit) {
    return detail::ask<Point>(hm_push_out, obstacle.handle(), body.handle(), at, limit);
}
inline Slide move_and_slide(MaskView obstacle, MaskView body, Point from, Point to,
                            const SlideOptions& options = {}) {
    Slide slide{};
    hm_move_and_slide(obstacle.handle(), body.handle(), from, to, &options, &slide);
    return slide;
}

using PairTest = hm_pair_test;

inline PairTest pair_test(MaskView a HM_LIFETIME_BOUND, MaskView b HM_LIFETIME_BOUND, int32_t dx,
                          int32_t dy) {
    return {sizeof(PairTest), dx, dy, a.handle(), b.handle()};
}

namespace detail {

/// ask(first, count, hits) answers some of the tests. A share at a time, so that nothing is allocated.
template <class Ask, class OnHit>
void for_each_hit(size_t count, Ask ask, OnHit& on_hit) {
    constexpr size_t share = 256;
    for (size_t first = 0; first < count; first += share) {
        bool hits[share];
        size_t indices[share];
        size_t found = 0;
        const size_t size = std::min(count - first, share);
        // Gathered with no branch, as which tests hit cannot be predicted.
        for (size_t index = ask(first, size, hits) > 0 ? 0 : size; index < size; ++index) {
            indices[found] = first + index;
            found += hits[index] ? 1 : 0;
        }
        for (const size_t index : std::span(indices, found)) {
            on_hit(index);
        }
    }
}

} // namespace detail

/// Calls on_hit(index) for each test that hits, in order. The list must not change meanwhile.
template <class OnHit>
void overlap_pairs(std::span<const PairTest> tests, OnHit on_hit) {
    const auto ask = [&](size_t first, size_t count, bool* hits) {
        return hm_overlap_pairs(&tests[first], count, hits);
    };
    detail::for_each_hit(tests.size(), ask, on_hit);
}

using Sprite = hm_sprite;

/// Two sprites are tested if the `hits` of either has a bit of the other's `groups`.
inline Sprite sprite(MaskView mask HM_LIFETIME_BOUND, int32_t x, int32_t y, uint32_t groups = 1,
                     uint32_t hits = UINT32_MAX) {
    return {mask.handle(), x, y, groups, hits};
}

/// Calls on_hit(index) for each of the others that the one hits, in order. The list must not change
/// meanwhile.
template <class OnHit>
void overlap_sprites(Sprite one, std::span<const Sprite> others, OnHit on_hit) {
    const auto ask = [&](size_t first, size_t count, bool* hits) {
        return hm_overlap_sprites(&one, &others[first], count, hits);
    };
    detail::for_each_hit(others.size(), ask, on_hit);
}

/// Finds all hits among many sprites. Keep it from frame to frame, and it stops allocating.
class Crowd {
public:
    /// Sorted by first and then by second. The pairs last until the next search.
    std::span<const Pair> find_hits(std::span<const Sprite> sprites) HM_LIFETIME_BOUND {
        return search(sprites, nullptr);
    }
    /// With a transform, or none, for each sprite.
    std::span<const Pair> find_hits(std::span<const Sprite> sprites,
                                    std::span<const std::optional<Transform>> transforms) HM_LIFETIME_BOUND {
        detail::check(transforms.size() == sprites.size() ? HM_OK : HM_ERROR_INVALID_ARGUMENT);
        transforms_.resize(transforms.size());
        pointers_.assign(transforms.size(), nullptr);
        for (size_t index = 0; index < transforms.size(); ++index) {
            if (transforms[index]) {
                transforms_[index] = transforms[index]->plain();
                pointers_[index] = &transforms_[index];
            }
        }
        return search(sprites, pointers_.data());
    }

private:
    std::span<const Pair> search(std::span<const Sprite> sprites, const hm_transform* const* transforms) {
        const Pair* pairs = nullptr;
        size_t count = 0;
        detail::check(hm_crowd_find_hits_transformed(owner_.get(), sprites.data(), transforms, sprites.size(),
                                                     &pairs, &count));
        return {pairs, count};
    }

    std::vector<hm_transform> transforms_;
    std::vector<const hm_transform*> pointers_;
    detail::Owner<hm_crowd, hm_crowd_free> owner_{detail::create<hm_crowd>(hm_crowd_create)};
};

} // namespace hitmask
