#include "workload.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace bench {
namespace {

double real_between(Random& random, double low, double high) {
    return low + (high - low) * static_cast<double>(random()) / Random::max();
}

/// A shape on the square from -1 to 1.
template <class Inside>
Bitmap draw_shape(int32_t size, Inside inside) {
    Bitmap bitmap(size, size);
    for (int32_t y = 0; y < size; ++y) {
        for (int32_t x = 0; x < size; ++x) {
            bitmap.set(x, y, inside((2 * x + 1.0) / size - 1, (2 * y + 1.0) / size - 1));
        }
    }
    return bitmap;
}

/// A head, a trunk, two arms and two legs, each a thick line.
Bitmap figure(Random& random, int32_t size) {
    struct Limb {
        double x, y, dx, dy, radius;
    };
    const auto any = [&](double low, double high) { return real_between(random, low, high); };
    const Limb limbs[] = {{any(-0.1, 0.1), -0.7, 0, 0.05, any(0.2, 0.3)},
                          {0, -0.25, 0, 0.4, any(0.25, 0.38)},
                          {-0.2, -0.3, any(-0.68, -0.4), any(-0.4, 0.6), 0.12},
                          {0.2, -0.3, any(0.4, 0.68), any(-0.4, 0.6), 0.12},
                          {-0.15, 0.3, any(-0.45, 0), 0.55, 0.14},
                          {0.15, 0.3, any(0, 0.45), 0.55, 0.14}};
    return draw_shape(size, [&](double x, double y) {
        return std::any_of(std::begin(limbs), std::end(limbs), [&](const Limb& limb) {
            const double along = std::clamp(((x - limb.x) * limb.dx + (y - limb.y) * limb.dy) /
                                                (limb.dx * limb.dx + limb.dy * limb.dy),
                                            0.0, 1.0);
            return std::pow(x - limb.x - along * limb.dx, 2) + std::pow(y - limb.y - along * limb.dy, 2) <=
                   limb.radius * limb.radius;
        });
    });
}

Bitmap blob(Random& random, int32_t size) {
    const double phases[] = {real_between(random, 0, 7), real_between(random, 0, 7),
                             real_between(random, 0, 7)};
    return draw_shape(size, [&](double x, double y) {
        const double angle = std::atan2(y, x);
        return std::sqrt(x * x + y * y) <= 0.82 + 0.08 * std::sin(2 * angle + phases[0]) +
                                               0.06 * std::sin(3 * angle + phases[1]) +
                                               0.04 * std::sin(7 * angle + phases[2]);
    });
}

Bitmap ring(Random& random, int32_t size) {
    const double outer = real_between(random, 0.9, 1);
    const double inner = real_between(random, 0.5, 0.78);
    return draw_shape(size, [&](double x, double y) {
        return x * x + y * y <= outer * outer && x * x + y * y >= inner * inner;
    });
}

/// A hull, swept wings and a gun at each tip.
Bitmap ship(Random& random, int32_t size) {
    const double hull = real_between(random, 0.15, 0.35);
    const double sweep = real_between(random, 0.2, 0.8);
    const double gun = real_between(random, 0.3, 0.8);
    return draw_shape(size, [&](double x, double y) {
        const double out = std::abs(x);
        return out <= hull * std::min(1.0, 2 * (y + 1)) || (y >= sweep * out - 0.3 && y <= 0.6) ||
               (out >= 0.85 && y >= 0.7 - 2 * gun && y <= 0.7);
    });
}

} // namespace

int32_t between(Random& random, int32_t low, int32_t high) {
    return low + static_cast<int32_t>(random() % static_cast<uint32_t>(high - low + 1));
}

Point random_travel(Random& random) {
    const double angle = real_between(random, 0, 2 * std::numbers::pi);
    return hitmask::to_pixel(64 * std::cos(angle) + 0.5, 64 * std::sin(angle) + 0.5);
}

Bitmap sprite_shape(Random& random, int32_t size, size_t index) {
    return index % 3 == 0 ? figure(random, size) : index % 3 == 1 ? blob(random, size) : ring(random, size);
}

std::vector<Bitmap> atlas_shapes() {
    Random random(11);
    std::vector<Bitmap> shapes;
    for (size_t index = 0; index < 300; ++index) {
        // Sizes bunch around 42 px, and one sprite in eight is as thin as a laser's beam.
        const double size =
            42 * std::exp(real_between(random, -0.75, 0.75) + real_between(random, -0.75, 0.75));
        const double stretch = index % 8 == 7 ? 0.45 : real_between(random, 0.75, 1.3);
        const Bitmap drawn = index % 2 == 1   ? blob(random, 128)
                             : index % 4 == 0 ? ship(random, 128)
                                              : sprite_shape(random, 128, index);
        shapes.push_back(
            drawn.cropped(drawn.bounds())
                .scaled(static_cast<int32_t>(size * stretch), static_cast<int32_t>(size / stretch)));
    }
    return shapes;
}

hitmask::Map cave_map(Random& random, int32_t tile_size, int32_t side) {
    std::vector<Bitmap> tile_set = sprite_shapes(random, 32, {tile_size});
    tile_set[0].fill(true);
    const int32_t cells = side / tile_size;
    std::vector<uint32_t> tiles;
    for (int32_t y = 0; y < side; y += tile_size) {
        for (int32_t x = 0; x < side; x += tile_size) {
            const double rock =
                std::sin(x / 61.0 + 2 * std::sin(y / 173.0)) + std::sin(y / 47.0 + 2 * std::sin(x / 211.0));
            const bool rough = rock > 0.5 || between(random, 0, 64 * 64) < tile_size * tile_size / 4;
            tiles.push_back(rock > 0.9 ? 0 : rough ? between(random, 1, 31) : hitmask::no_tile);
        }
    }
    return {{tile_size, tile_size, {0, 0, cells, cells}, {}}, tile_set, tiles};
}

Shape::Shape(const Bitmap& bitmap, const Pygame* pygame)
    : width(bitmap.width()), height(bitmap.height()), bytes(bitmap.to_bytes()),
      mask(hitmask::Mask::from_bytes(bytes.data(), width, height, width)),
      peer(pygame ? pygame->mask_of(bitmap) : nullptr) {}

std::vector<Shape> make_shapes(const std::vector<Bitmap>& bitmaps, const Pygame* pygame) {
    std::vector<Shape> shapes;
    shapes.reserve(bitmaps.size());
    for (const Bitmap& bitmap : bitmaps) {
        shapes.emplace_back(bitmap, pygame);
    }
    return shapes;
}

std::vector<Bitmap> sprite_shapes(Random& random, size_t count, const std::vector<int32_t>& sizes) {
    std::vector<Bitmap> bitmaps(count);
    for (size_t index = 0; index < count; ++index) {
        bitmaps[index] = sprite_shape(random, sizes[index % sizes.size()], index);
    }
    return bitmaps;
}

int64_t plain_area(const Shape& a, const Shape& b, Point at, int64_t enough) {
    int64_t area = 0;
    for (int32_t y = std::max(at.y, 0); y < std::min(a.height, b.height + at.y); ++y) {
        for (int32_t x = std::max(at.x, 0); x < std::min(a.width, b.width + at.x); ++x) {
            if (a.bytes[y * a.width + x] && b.bytes[(y - at.y) * b.width + x - at.x] && ++area == enough) {
                return area;
            }
        }
    }
    return area;
}

int64_t plain_turned_area(const Shape& a, const Shape& b, Point at, const hm_transform& turn,
                          int64_t enough) {
    const double cosine = std::cos(turn.degrees * std::numbers::pi / 180);
    const double sine = std::sin(turn.degrees * std::numbers::pi / 180);
    const double middle_x = at.x + double{turn.pivot.x};
    const double middle_y = at.y + double{turn.pivot.y};
    const double reach_x = (std::abs(cosine) * b.width + std::abs(sine) * b.height) / 2;
    const double reach_y = (std::abs(sine) * b.width + std::abs(cosine) * b.height) / 2;
    const int32_t left = std::max(static_cast<int32_t>(middle_x - reach_x), 0);
    const int32_t top = std::max(static_cast<int32_t>(middle_y - reach_y), 0);
    const int32_t right = std::min(static_cast<int32_t>(middle_x + reach_x + 1), a.width);
    const int32_t bottom = std::min(static_cast<int32_t>(middle_y + reach_y + 1), a.height);
    int64_t area = 0;
    for (int32_t y = top; y < bottom; ++y) {
        double across = turn.pivot.x + (left + 0.5 - middle_x) * cosine + (y + 0.5 - middle_y) * sine;
        double down = turn.pivot.y + (y + 0.5 - middle_y) * cosine - (left + 0.5 - middle_x) * sine;
        for (int32_t x = left; x < right; ++x, across += cosine, down -= sine) {
            if (a.bytes[y * a.width + x] && across >= 0 && down >= 0 && across < b.width && down < b.height &&
                b.bytes[static_cast<int32_t>(down) * b.width + static_cast<int32_t>(across)] &&
                ++area == enough) {
                return area;
            }
        }
    }
    return area;
}

hitmask::Transform random_turn(Random& random, const Shape& shape) {
    return {.pivot = shape.middle(), .degrees = static_cast<float>(real_between(random, 0, 360))};
}

} // namespace bench
