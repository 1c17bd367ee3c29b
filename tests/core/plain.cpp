#include "plain.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <memory>
#include <numbers>

std::ostream& operator<<(std::ostream& out, hm_point point) {
    return out << '(' << point.x << ", " << point.y << ')';
}

std::ostream& operator<<(std::ostream& out, hm_rect rect) {
    return out << rect.width << 'x' << rect.height << " at " << hm_point{rect.x, rect.y};
}

std::ostream& hitmask::operator<<(std::ostream& out, const Bitmap& bitmap) {
    out << bitmap.width() << 'x' << bitmap.height();
    for (int32_t y = 0; y < std::min(bitmap.height(), 40); ++y) {
        out << '\n';
        for (int32_t x = 0; x < std::min(bitmap.width(), 140); ++x) {
            out << (bitmap.get(x, y) ? '#' : '.');
        }
    }
    return out;
}

namespace hitmask::test {

Plane plane_of(const Bitmap& bitmap) {
    return [bytes = bitmap.to_bytes(), size = bitmap.rect()](int64_t x, int64_t y) {
        return x >= 0 && y >= 0 && x < size.width && y < size.height && bytes[y * size.width + x] != 0;
    };
}

Plane tiles_of(const Level& level) {
    return [copy = std::make_shared<Level>(level)](int64_t x, int64_t y) {
        const auto [width, height, grid, extent] = copy->layout;
        x -= int64_t{grid.x} * width;
        y -= int64_t{grid.y} * height;
        if (x < 0 || y < 0 || x / width >= grid.width || y / height >= grid.height) {
            return false;
        }
        const uint32_t entry = copy->tiles[y / height * grid.width + x / width];
        Point inside{static_cast<int32_t>(x % width), static_cast<int32_t>(y % height)};
        inside.x = entry & 0x80000000 ? width - 1 - inside.x : inside.x;
        inside.y = entry & 0x40000000 ? height - 1 - inside.y : inside.y;
        if (entry & 0x20000000) {
            std::swap(inside.x, inside.y);
        }
        return entry != no_tile && copy->tile_set[entry & 0xFFFF].get(inside.x, inside.y);
    };
}

Plane with_sides(const Level& level, Plane stored) {
    return [stored = std::move(stored), sides = level.sides, extent = level.layout.extent](int64_t x,
                                                                                           int64_t y) {
        const auto is_solid = [](int64_t& value, int64_t low, int64_t size, Side before, Side after) {
            const Side side = value < low ? before : value >= low + size ? after : Side::open;
            if (side == Side::wrap) {
                value = low + ((value - low) % size + size) % size;
            }
            return side == Side::solid;
        };
        return is_solid(x, extent.x, extent.width, sides.left, sides.right) ||
               is_solid(y, extent.y, extent.height, sides.top, sides.bottom) || stored(x, y);
    };
}

Bitmap render(const Plane& plane, Rect area) {
    Bitmap bitmap(area.width, area.height);
    for (int32_t y = 0; y < area.height; ++y) {
        for (int32_t x = 0; x < area.width; ++x) {
            bitmap.set(x, y, plane(int64_t{area.x} + x, int64_t{area.y} + y));
        }
    }
    return bitmap;
}

std::vector<Point> solid_pixels(const Bitmap& bitmap) {
    std::vector<Point> pixels;
    for (int32_t y = 0; y < bitmap.height(); ++y) {
        for (int32_t x = 0; x < bitmap.width(); ++x) {
            if (bitmap.get(x, y)) {
                pixels.push_back({x, y});
            }
        }
    }
    return pixels;
}

Rect box_around(const std::vector<Point>& pixels) {
    if (pixels.empty()) {
        return {};
    }
    Point low = pixels[0];
    Point high = low;
    for (const Point pixel : pixels) {
        low = {std::min(low.x, pixel.x), std::min(low.y, pixel.y)};
        high = {std::max(high.x, pixel.x), std::max(high.y, pixel.y)};
    }
    return {low.x, low.y, high.x - low.x + 1, high.y - low.y + 1};
}

int64_t PlainPair::area(Point at) const {
    return std::count_if(body.begin(), body.end(), [&](Point pixel) {
        return obstacle(int64_t{at.x} + pixel.x, int64_t{at.y} + pixel.y);
    });
}

std::optional<Point> PlainPair::first_pixel(Point at) const {
    for (const Point pixel : body) {
        const int64_t x = int64_t{at.x} + pixel.x;
        const int64_t y = int64_t{at.y} + pixel.y;
        if (obstacle(x, y)) {
            return to_pixel(static_cast<double>(x), static_cast<double>(y));
        }
    }
    return std::nullopt;
}

std::vector<Point> staircase(Point from, Point to) {
    const auto off_line = [&](Point at) {
        return std::abs(int64_t{at.x - from.x} * (to.y - from.y) - int64_t{at.y - from.y} * (to.x - from.x));
    };
    std::vector<Point> path{from};
    while (path.back() != to) {
        const Point at = path.back();
        const Point across{at.x + (to.x > at.x) - (to.x < at.x), at.y};
        const Point down{at.x, at.y + (to.y > at.y) - (to.y < at.y)};
        path.push_back(down == at || (across != at && off_line(across) <= off_line(down)) ? across : down);
    }
    return path;
}

std::optional<Point> nearest_free(Point at, int32_t limit, const std::function<bool(Point)>& hits) {
    if (!hits(at)) {
        return at;
    }
    std::optional<Point> nearest;
    int32_t best = limit * limit + 1;
    for (int32_t dy = -limit; dy <= limit; ++dy) {
        for (int32_t dx = -limit; dx <= limit; ++dx) {
            if (dx * dx + dy * dy < best && !hits({at.x + dx, at.y + dy})) {
                best = dx * dx + dy * dy;
                nearest = {at.x + dx, at.y + dy};
            }
        }
    }
    return nearest;
}

Placed<Bitmap> plainly_transformed(const Bitmap& bitmap, const Transform& transform) {
    const double reduced = std::fmod(double{transform.degrees}, 360);
    const double quarters = std::floor(reduced / 90 + 0.5);
    const double angle = (reduced - quarters * 90) * (std::numbers::pi / 180);
    const auto series = [&](int odd) {
        double sum = 1;
        for (int term = 18 + odd; term > 1; term -= 2) {
            sum = 1 - sum * angle * angle / (term * (term - 1));
        }
        return sum;
    };
    double cosine = series(0);
    double sine = series(1) * angle;
    for (int turn = static_cast<int>(quarters) & 3; turn > 0; --turn) {
        cosine = -std::exchange(sine, cosine);
    }

    const auto flips = [&](Flip flip) { return (transform.flip | flip) == transform.flip; };
    const double scale_x = flips(Flip::x) ? -transform.scale_x : transform.scale_x;
    const double scale_y = flips(Flip::y) ? -transform.scale_y : transform.scale_y;
    const auto swapped = [&](double x, double y) {
        return flips(Flip::diagonal) ? std::pair(y, x) : std::pair(x, y);
    };
    const Vector pivot = transform.pivot;
    const auto source_of = [&](int64_t column, int64_t row) {
        const double x = static_cast<double>(column) + 0.5 - pivot.x;
        const double y = static_cast<double>(row) + 0.5 - pivot.y;
        const auto from = swapped((x * cosine + y * sine) / scale_x, (y * cosine - x * sine) / scale_y);
        return to_pixel(pivot.x + from.first, pivot.y + from.second);
    };

    std::vector<Point> corners;
    for (const Point corner : {Point{0, 0}, {1, 0}, {0, 1}, {1, 1}}) {
        const auto [x, y] =
            swapped(1.0 * corner.x * bitmap.width() - pivot.x, 1.0 * corner.y * bitmap.height() - pivot.y);
        corners.push_back(to_pixel(pivot.x + x * scale_x * cosine - y * scale_y * sine,
                                   pivot.y + x * scale_x * sine + y * scale_y * cosine));
    }
    const Rect reach = box_around(corners);
    const Rect around{reach.x - 1, reach.y - 1, reach.width + 2, reach.height + 2};
    const auto image_of = [&](const Bitmap& shape) {
        return render(
            [&](int64_t x, int64_t y) {
                const Point source = source_of(x, y);
                return shape.get(source.x, source.y);
            },
            around);
    };
    const Rect frame = image_of(Bitmap(bitmap.width(), bitmap.height(), true)).bounds();
    return {image_of(bitmap).cropped(frame),
            frame.width > 0 ? Point{around.x + frame.x, around.y + frame.y} : Point{}};
}

void with_each_kernel(const std::function<void()>& checks) {
    for (size_t index = 0; hm_use_kernel(hm_usable_kernel(index)); ++index) {
        SCOPED_TRACE(hm_kernel_name());
        checks();
    }
}

} // namespace hitmask::test
