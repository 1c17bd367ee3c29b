// Editable pictures of solid and empty pixels. See bitmap.h for each function's contract.
#pragma once

#include "base.hpp"
#include "bitmap.h"

#include <span>
#include <vector>

namespace hitmask {

enum class ChannelOrder { rgba = HM_RGBA, bgra = HM_BGRA };
enum class Outside { empty = HM_OUTSIDE_EMPTY, solid = HM_OUTSIDE_SOLID };
enum class Connectivity { four = HM_CONNECT_4, eight = HM_CONNECT_8 };

using Image = hm_image;
using Island = hm_island;

/// Which pixels of an image are solid: those that pass the alpha test and match no key.
struct PixelRule {
    std::optional<uint8_t> alpha_threshold = 0; ///< Solid above this. Without one, alpha plays no part.
    std::vector<uint32_t> keys = {};            ///< 0xRRGGBB
    uint8_t tolerance = 0;

    static PixelRule alpha(uint8_t threshold = 0) { return {threshold}; }
    static PixelRule key(std::vector<uint32_t> colors, uint8_t tolerance = 0) {
        return {std::nullopt, std::move(colors), tolerance};
    }
    static PixelRule alpha_and_key(uint8_t threshold, std::vector<uint32_t> colors, uint8_t tolerance = 0) {
        return {threshold, std::move(colors), tolerance};
    }
    static PixelRule full() { return {std::nullopt}; }
};

/// About the pivot: flip, then scale, then turn clockwise.
struct Transform {
    Vector pivot = {};
    Flip flip = Flip::none;
    float scale_x = 1;
    float scale_y = 1;
    float degrees = 0;

    /// For the C interface.
    hm_transform plain() const { return {pivot, static_cast<hm_flip>(flip), scale_x, scale_y, degrees}; }
};

/// A shape, and where its top-left corner lies in the coordinates of what it was made from.
template <class Shape>
struct Placed {
    Shape shape;
    Point offset = {};
};

struct Outline {
    std::vector<Point> points;
    size_t island = 0;
    bool is_hole = false;
};

class Islands;

class Bitmap {
public:
    /// 0 x 0, with no allocation.
    Bitmap() = default;
    Bitmap(int32_t width, int32_t height, bool solid = false)
        : Bitmap(make(hm_bitmap_create, width, height)) {
        if (solid) {
            fill(true);
        }
    }
    /// Takes over a bitmap from the C interface.
    static Bitmap adopt(hm_bitmap* bitmap) {
        Bitmap result;
        result.owner_ = Owner(bitmap);
        return result;
    }
    static Bitmap from_bytes(const uint8_t* pixels, int32_t width, int32_t height, size_t stride) {
        return make(hm_bitmap_from_bytes, pixels, width, height, stride);
    }
    static Bitmap from_bits(const uint8_t* bits, int32_t width, int32_t height, size_t stride) {
        return make(hm_bitmap_from_bits, bits, width, height, stride);
    }
    static Bitmap from_pixels(const void* pixels, int32_t width, int32_t height, size_t stride,
                              ChannelOrder order = ChannelOrder::rgba, const PixelRule& rule = {}) {
        const Image image{pixels, width, height, stride, static_cast<hm_channel_order>(order)};
        const hm_pixel_rule plain{rule.alpha_threshold.has_value(), rule.alpha_threshold.value_or(0),
                                  rule.tolerance, rule.keys.data(), rule.keys.size()};
        return make(hm_bitmap_from_pixels, &image, &plain);
    }
    static Bitmap from_threshold(const Image& image, uint32_t color, uint32_t tolerance) {
        return make(hm_bitmap_from_threshold, &image, nullptr, color, tolerance);
    }
    static Bitmap from_threshold(const Image& image, const Image& other, uint32_t tolerance) {
        return make(hm_bitmap_from_threshold, &image, &other, 0U, tolerance);
    }

    const hm_bitmap* handle() const HM_LIFETIME_BOUND { return owner_.get(); }
    hm_bitmap* handle() HM_LIFETIME_BOUND { return owner_.get(); }

    int32_t width() const { return hm_bitmap_width(handle()); }
    int32_t height() const { return hm_bitmap_height(handle()); }
    Rect rect() const { return {0, 0, width(), height()}; }
    bool get(int32_t x, int32_t y) const { return hm_bitmap_get(handle(), x, y); }
    int64_t count() const { return hm_bitmap_count(handle()); }
    Rect bounds() const { return hm_bitmap_bounds(handle()); }
    std::optional<Vector> centroid() const { return detail::ask<Vector>(hm_bitmap_centroid, handle()); }
    double angle() const { return hm_bitmap_angle(handle()); }
    uint64_t hash() const { return hm_bitmap_hash(handle()); }
    bool operator==(const Bitmap& other) const { return hm_bitmap_equal(handle(), other.handle()); }

    /// Pixel x is bit x % 64 of word x / 64.
    std::span<const uint64_t> row(int32_t y) const HM_LIFETIME_BOUND {
        const uint64_t* words = hm_bitmap_row(handle(), y);
        return {words, words ? static_cast<size_t>(width() + 63) / 64 : 0};
    }
    void to_bytes(uint8_t* out, size_t stride) const { hm_bitmap_to_bytes(handle(), out, stride); }
    std::vector<uint8_t> to_bytes() const {
        const auto stride = static_cast<size_t>(width());
        std::vector<uint8_t> bytes(stride * static_cast<size_t>(height()));
        to_bytes(bytes.data(), stride);
        return bytes;
    }
    void to_bits(uint8_t* out, size_t stride) const { hm_bitmap_to_bits(handle(), out, stride); }
    void to_pixels(void* out, size_t stride, uint32_t solid, uint32_t empty) const {
        hm_bitmap_to_pixels(handle(), out, stride, solid, empty);
    }

    void set(int32_t x, int32_t y, bool solid = true) { hm_bitmap_set(handle(), x, y, solid); }
    void fill(Rect area, bool solid = true) { hm_bitmap_fill(handle(), area, solid); }
    void fill(bool solid) { fill(rect(), solid); }
    void invert() { hm_bitmap_invert(handle()); }
    void draw(const Bitmap& other, int32_t x = 0, int32_t y = 0) {
        hm_bitmap_draw(handle(), other.handle(), x, y);
    }
    void erase(const Bitmap& other, int32_t x = 0, int32_t y = 0) {
        hm_bitmap_erase(handle(), other.handle(), x, y);
    }
    void intersect(const Bitmap& other, int32_t x = 0, int32_t y = 0) {
        hm_bitmap_intersect(handle(), other.handle(), x, y);
    }

    void grow(int32_t radius) { detail::check(hm_bitmap_grow(handle(), radius)); }
    void shrink(int32_t radius, Outside outside = Outside::empty) {
        detail::check(hm_bitmap_shrink(handle(), radius, static_cast<hm_outside>(outside)));
    }
    void despeckle(int64_t size) { detail::check(hm_bitmap_despeckle(handle(), size)); }
    void fill_holes(int64_t size) { detail::check(hm_bitmap_fill_holes(handle(), size)); }

    Bitmap cropped(Rect area) const { return make(hm_bitmap_cropped, handle(), area); }
    Bitmap flipped(Flip flip) const { return make(hm_bitmap_flipped, handle(), static_cast<hm_flip>(flip)); }
    Bitmap scaled(int32_t new_width, int32_t new_height) const {
        return make(hm_bitmap_scaled, handle(), new_width, new_height);
    }
    Placed<Bitmap> transformed(const Transform& transform) const {
        const hm_transform plain = transform.plain();
        hm_bitmap* bitmap = nullptr;
        Point offset{};
        detail::check(hm_bitmap_transformed(handle(), &plain, &bitmap, &offset));
        return {adopt(bitmap), offset};
    }
    /// Every offset at which `other` hits this one: pixel (x, y) of the shape stands for offset + (x, y).
    Placed<Bitmap> convolve(const Bitmap& other) const {
        return {make(hm_bitmap_convolve, handle(), other.handle()), {1 - other.width(), 1 - other.height()}};
    }

    /// What a flood fill from (x, y) covers, as a bitmap of the same size.
    Bitmap region(int32_t x, int32_t y, Connectivity connectivity = Connectivity::four) const {
        return make(hm_bitmap_region, handle(), x, y, static_cast<hm_connectivity>(connectivity));
    }
    Islands islands(Connectivity connectivity = Connectivity::eight) const;
    std::vector<Outline> outlines(Connectivity connectivity = Connectivity::eight) const {
        return take(detail::create<hm_outlines>(hm_bitmap_outlines, handle(),
                                                static_cast<hm_connectivity>(connectivity)));
    }
    std::vector<Outline> border_pixels() const {
        return take(detail::create<hm_outlines>(hm_bitmap_border_pixels, handle()));
    }

private:
    using Owner = detail::Owner<hm_bitmap, hm_bitmap_free, hm_bitmap_clone>;

    template <class Function, class... Arguments>
    static Bitmap make(Function function, Arguments... arguments) {
        return adopt(detail::create<hm_bitmap>(function, arguments...));
    }
    static std::vector<Outline> take(hm_outlines* outlines) {
        const detail::Owner<hm_outlines, hm_outlines_free> owner(outlines);
        std::vector<Outline> result;
        for (const hm_outline& ring : std::span(hm_outlines_data(outlines), hm_outlines_count(outlines))) {
            result.push_back({{ring.points, ring.points + ring.point_count}, ring.island, ring.is_hole});
        }
        return result;
    }

    Owner owner_;
};

/// A bitmap's islands, in the order of their topmost, then leftmost, pixels.
class Islands {
public:
    size_t size() const { return hm_islands_count(owner_.get()); }
    bool empty() const { return size() == 0; }
    const Island* begin() const HM_LIFETIME_BOUND { return hm_islands_data(owner_.get()); }
    const Island* end() const HM_LIFETIME_BOUND { return begin() + size(); }
    const Island& operator[](size_t index) const HM_LIFETIME_BOUND { return begin()[index]; }
    /// One island alone, cropped to its bounds.
    Bitmap bitmap(size_t index) const {
        return Bitmap::adopt(detail::create<hm_bitmap>(hm_islands_bitmap, owner_.get(), index));
    }

private:
    friend class Bitmap;
    explicit Islands(hm_islands* islands) : owner_(islands) {}

    detail::Owner<hm_islands, hm_islands_free> owner_;
};

inline Islands Bitmap::islands(Connectivity connectivity) const {
    return Islands(
        detail::create<hm_islands>(hm_bitmap_islands, handle(), static_cast<hm_connectivity>(connectivity)));
}

} // namespace hitmask
