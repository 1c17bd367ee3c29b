// Places and boxes in 64 bits, where no sum of the interface's 32-bit values overflows.
#pragma once

#include <hitmask/base.h>

#include <algorithm>
#include <cassert>
#include <concepts>
#include <utility>

namespace hm {

constexpr int32_t saturate(int64_t value) {
    return static_cast<int32_t>(std::clamp<int64_t>(value, INT32_MIN, INT32_MAX));
}

/// max(value, 0), in a form that never becomes a branch.
template <std::signed_integral Integer>
constexpr Integer positive_part(Integer value) {
    return value & ~(value >> (8 * sizeof value - 1));
}

// By value, unlike std::min and std::max, so that loops over floats are vectorised.
template <std::floating_point Real>
constexpr Real smaller(Real a, std::type_identity_t<Real> b) {
    return a < b ? a : b;
}
template <std::floating_point Real>
constexpr Real larger(Real a, std::type_identity_t<Real> b) {
    return a > b ? a : b;
}

constexpr int64_t floor_divide(int64_t value, int64_t divisor) {
    assert(divisor > 0);
    return value / divisor - (value % divisor < 0 ? 1 : 0);
}

constexpr int64_t floor_remainder(int64_t value, int64_t divisor) {
    return value - floor_divide(value, divisor) * divisor;
}

struct Place {
    int64_t x = 0;
    int64_t y = 0;

    static constexpr Place of(hm_point point) { return {point.x, point.y}; }
    constexpr hm_point point() const { return {saturate(x), saturate(y)}; }
    constexpr Place operator+(Place other) const { return {x + other.x, y + other.y}; }
    constexpr Place operator-(Place other) const { return {x - other.x, y - other.y}; }
    constexpr Place operator-() const { return {-x, -y}; }
    constexpr bool operator==(const Place&) const = default;
    /// In reading order.
    constexpr bool before(Place other) const { return y != other.y ? y < other.y : x < other.x; }
};

/// Half-open.
struct Box {
    int64_t left = 0;
    int64_t top = 0;
    int64_t right = 0;
    int64_t bottom = 0;

    static constexpr Box at(Place corner, int64_t width, int64_t height) {
        return {corner.x, corner.y, corner.x + width, corner.y + height};
    }
    static constexpr Box of(hm_rect rect) { return at({rect.x, rect.y}, rect.width, rect.height); }
    /// The smallest box that holds both pixels.
    static constexpr Box spanning(Place a, Place b) {
        return {std::min(a.x, b.x), std::min(a.y, b.y), std::max(a.x, b.x) + 1, std::max(a.y, b.y) + 1};
    }

    constexpr Place corner() const { return {left, top}; }
    constexpr int64_t width() const { return right - left; }
    constexpr int64_t height() const { return bottom - top; }
    constexpr bool empty() const { return right <= left || bottom <= top; }
    constexpr hm_rect rect() const {
        return {saturate(left), saturate(top), saturate(width()), saturate(height())};
    }
    constexpr bool operator==(const Box&) const = default;

    constexpr bool contains(const Box& other) const {
        return other.left >= left && other.top >= top && other.right <= right && other.bottom <= bottom;
    }
    constexpr Box operator+(Place by) const { return {left + by.x, top + by.y, right + by.x, bottom + by.y}; }
    constexpr Box operator-(Place by) const { return *this + -by; }
    constexpr Box operator&(const Box& other) const {
        return {std::max(left, other.left), std::max(top, other.top), std::min(right, other.right),
                std::min(bottom, other.bottom)};
    }
    constexpr Box operator|(const Box& other) const {
        if (empty() || other.empty()) {
            return empty() ? other : *this;
        }
        return {std::min(left, other.left), std::min(top, other.top), std::max(right, other.right),
                std::max(bottom, other.bottom)};
    }
    constexpr Box grown(int64_t by) const { return {left - by, top - by, right + by, bottom + by}; }
    /// All that this box covers when it is moved by each of the positions.
    constexpr Box swept(const Box& positions) const {
        return {left + positions.left, top + positions.top, right + positions.right - 1,
                bottom + positions.bottom - 1};
    }
    /// Cut across the longer side, at a multiple of `unit` from the corner. That side is longer than `unit`.
    constexpr std::pair<Box, Box> halves(int64_t unit = 1) const {
        assert(std::max(width(), height()) > unit);
        const int64_t cut = (std::max(width(), height()) + unit - 1) / unit / 2 * unit;
        if (width() >= height()) {
            return {{left, top, left + cut, bottom}, {left + cut, top, right, bottom}};
        }
        return {{left, top, right, top + cut}, {left, top + cut, right, bottom}};
    }
};

/// Every position that the interface can name.
inline constexpr Box all_positions{INT32_MIN, INT32_MIN, int64_t{INT32_MAX} + 1, int64_t{INT32_MAX} + 1};

} // namespace hm
