// Seeded random shapes and maps, the same with every compiler.
#pragma once

#include <hitmask/hitmask.hpp>

namespace hitmask::test {

class Dice {
public:
    explicit Dice(uint64_t seed) : state_(seed) {}

    /// Both ends included.
    int32_t roll(int32_t low, int32_t high);
    bool one_in(int32_t count) { return roll(1, count) == 1; }
    Point point(int32_t low, int32_t high) { return {roll(low, high), roll(low, high)}; }
    Rect rect(int32_t low, int32_t high, int32_t longest) {
        return {roll(low, high), roll(low, high), roll(0, longest), roll(0, longest)};
    }
    /// An offset of b at which the two frames overlap or just miss.
    Point offset(const Bitmap& a, const Bitmap& b) {
        return {roll(-b.width() - 1, a.width() + 1), roll(-b.height() - 1, a.height() + 1)};
    }

    /// Empty, full, specks, noise, stripes, or a few blobs and rings.
    Bitmap shape(int32_t width, int32_t height);
    /// Sides up to `longest`, often right beside a multiple of 32.
    Bitmap shape(int32_t longest);
    /// Flips, right angles, angles and scales that put centres on edges, any others, and pivots far away.
    Transform transform(const Bitmap& shape);

private:
    int32_t side(int32_t longest);

    uint64_t state_;
};

/// What a map is built from.
struct Level {
    MapLayout layout{};
    std::vector<Bitmap> tile_set;
    std::vector<uint32_t> tiles;
    Sides sides;

    Map build() const;
};

/// About 160 pixels a side, around the origin, with cells of many sizes, flips, and sides of each kind.
Level random_level(Dice& dice);

Bitmap disc(int32_t diameter);
/// Rows of '#' for solid and '.' for empty.
Bitmap picture(std::initializer_list<std::string_view> rows);

} // namespace hitmask::test
