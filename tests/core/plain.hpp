// The right answers, from plain loops over pixels.
#pragma once

#include "shapes.hpp"

#include <functional>
#include <iosfwd>

std::ostream& operator<<(std::ostream& out, hm_point point);
std::ostream& operator<<(std::ostream& out, hm_rect rect);

namespace hitmask {
std::ostream& operator<<(std::ostream& out, const Bitmap& bitmap);
}

namespace hitmask::test {

/// Says whether any pixel of the endless plane is solid.
using Plane = std::function<bool(int64_t x, int64_t y)>;

Plane plane_of(const Bitmap& bitmap);
/// The level's tiles, flipped as Tiled flips them, with no sides.
Plane tiles_of(const Level& level);
/// What queries on the level meet, given its stored pixels.
Plane with_sides(const Level& level, Plane stored);
inline Plane plane_of(const Level& level) {
    return with_sides(level, tiles_of(level));
}
Bitmap render(const Plane& plane, Rect area);

/// In reading order.
std::vector<Point> solid_pixels(const Bitmap& bitmap);
Rect box_around(const std::vector<Point>& pixels);

/// A body's pixels against a plane.
struct PlainPair {
    PlainPair(Plane plane, const Bitmap& bitmap) : obstacle(std::move(plane)), body(solid_pixels(bitmap)) {}

    bool hits(Point at) const { return first_pixel(at).has_value(); }
    int64_t area(Point at) const;
    std::optional<Point> first_pixel(Point at) const;

    Plane obstacle;
    std::vector<Point> body;
};

/// Takes whichever step ends nearer the straight line, x on a tie.
std::vector<Point> staircase(Point from, Point to);

/// Of several as near, the topmost, then leftmost.
std::optional<Point> nearest_free(Point at, int32_t limit, const std::function<bool(Point)>& hits);

/// The arithmetic that defines a transformed bitmap, done in full for every pixel.
Placed<Bitmap> plainly_transformed(const Bitmap& bitmap, const Transform& transform);

/// Runs the checks with each set of kernels that this processor has.
void with_each_kernel(const std::function<void()>& checks);

} // namespace hitmask::test
