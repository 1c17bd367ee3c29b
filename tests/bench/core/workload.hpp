// Sprite-like shapes, in the form that each contender wants.
#pragma once

#include "pygame.hpp"

#include <random>

namespace bench {

using hitmask::Bitmap;
using hitmask::Point;

using Random = std::mt19937;

/// Both ends included.
int32_t between(Random& random, int32_t low, int32_t high);
/// 64 pixels in a random direction.
Point random_travel(Random& random);

/// Figures, blobs and rings in turn, each different.
Bitmap sprite_shape(Random& random, int32_t size, size_t index);

/// 300 sprites trimmed to their pixels, whose sides run from about 10 to 220, as those of a shooter's atlas
/// do.
std::vector<Bitmap> atlas_shapes();
/// Caves: solid rock with rough tiles along its edge, and a few props in the open.
hitmask::Map cave_map(Random& random, int32_t tile_size, int32_t side);

struct Shape {
    Shape(const Bitmap& bitmap, const Pygame* pygame);

    hitmask::Vector middle() const {
        return {0.5F * static_cast<float>(width), 0.5F * static_cast<float>(height)};
    }

    int32_t width;
    int32_t height;
    std::vector<uint8_t> bytes;
    hitmask::Mask mask; ///< Made from the bytes.
    std::shared_ptr<PygameMask> peer;
};

std::vector<Shape> make_shapes(const std::vector<Bitmap>& bitmaps, const Pygame* pygame);
std::vector<Bitmap> sprite_shapes(Random& random, size_t count, const std::vector<int32_t>& sizes);

/// The plain loop. It stops once it has counted `enough` shared pixels.
int64_t plain_area(const Shape& a, const Shape& b, Point at, int64_t enough = INT64_MAX);
/// The same, stepping through b's turned frame.
int64_t plain_turned_area(const Shape& a, const Shape& b, Point at, const hm_transform& turn, int64_t enough);

inline constexpr auto plain_overlap = [](const Shape& a, const Shape& b, Point at) {
    return plain_area(a, b, at, 1) != 0;
};

inline auto peer_overlap(const Pygame* pygame) {
    return [=](const Shape& a, const Shape& b, Point at) {
        return pygame->overlap(a.peer.get(), b.peer.get(), at.x, at.y) != 0;
    };
}

/// To any angle, about the shape's middle.
hitmask::Transform random_turn(Random& random, const Shape& shape);

inline int64_t name_of(Point position) {
    return int64_t{position.y} * 65536 + position.x + INT32_MAX;
}

/// A sweep by stepping: name_of() the first position at which hits(position) holds, or 0.
template <class Hits>
int64_t first_hit_by_stepping(Point from, Point to, Hits hits) {
    const Point size{std::abs(to.x - from.x), std::abs(to.y - from.y)};
    Point at = from;
    for (int32_t error = size.y - size.x; !hits(at);) {
        if (at == to) {
            return 0;
        }
        if (error <= 0) {
            at.x += to.x < from.x ? -1 : 1;
            error += 2 * size.y;
        } else {
            at.y += to.y < from.y ? -1 : 1;
            error -= 2 * size.x;
        }
    }
    return name_of(at);
}

} // namespace bench
