#include "shapes.hpp"

#include <algorithm>

namespace hitmask::test {

int32_t Dice::roll(int32_t low, int32_t high) {
    state_ = state_ * 6364136223846793005U + 1442695040888963407U;
    const auto range = static_cast<uint64_t>(int64_t{high} - low + 1);
    return static_cast<int32_t>(low + static_cast<int64_t>((state_ >> 32) * range >> 32));
}

int32_t Dice::side(int32_t longest) {
    return std::clamp(one_in(2) ? roll(0, longest) : 32 * roll(0, (longest + 31) / 32) + (one_in(2) ? 1 : 0),
                      0, longest);
}

Bitmap Dice::shape(int32_t longest) {
    const Point size{side(longest), side(longest)};
    return shape(size.x, size.y);
}

Bitmap Dice::shape(int32_t width, int32_t height) {
    const int32_t kind = roll(0, 15);
    Bitmap bitmap(width, height, kind == 1);
    if (kind >= 2 && kind <= 5) {
        const int32_t rarity = kind == 2 ? 2 : kind == 3 ? 12 : width * height / 3 + 1;
        for (int32_t index = 0; index < width * height; ++index) {
            bitmap.set(index % width, index / width, one_in(rarity));
        }
    }
    if (kind == 6 || kind == 7) {
        const int32_t rows = kind == 6 ? height : height / 4;
        for (int32_t x = 0, gap = roll(2, 9); x < width; x += gap) {
            bitmap.fill({x, 0, 1, rows});
        }
    }
    for (int32_t blobs = kind >= 7 ? roll(1, 6) : 0; blobs > 0; --blobs) {
        const Point size{roll(1, width / 2 + 1), roll(1, height / 2 + 1)};
        const Point at{roll(-2, width - size.x + 2), roll(-2, height - size.y + 2)};
        bitmap.draw(disc(40).scaled(size.x, size.y), at.x, at.y);
        if (one_in(3)) {
            bitmap.fill({at.x + size.x / 4, at.y + size.y / 4, size.x / 2, size.y / 2}, false);
        }
    }
    return bitmap;
}

Transform Dice::transform(const Bitmap& shape) {
    const auto fraction = [&](int32_t low, int32_t high, int32_t parts) {
        return static_cast<float>(roll(low * parts, high * parts)) / static_cast<float>(parts);
    };
    const int32_t parts = one_in(3) ? 97 : one_in(2) ? 2 : 4;
    Transform transform{
        .pivot = {fraction(-2, shape.width() + 2, parts), fraction(-2, shape.height() + 2, parts)}};
    if (one_in(12)) {
        transform.pivot.x *= one_in(2) ? 1000.0F : 30000.0F;
    }
    if (one_in(4)) {
        transform.flip = static_cast<Flip>(one_in(2) ? 1 : roll(0, 3));
        return transform;
    }
    transform.flip = static_cast<Flip>(one_in(2) ? 0 : roll(0, 7));
    const int32_t kind = roll(0, 7);
    transform.degrees = kind < 2   ? 90 * fraction(-5, 5, 1)
                        : kind < 4 ? 15 * fraction(-30, 30, 1)
                                   : fraction(-400, 400, 97);
    transform.degrees += kind == 0 ? fraction(-9, 9, 1) / 4096 : 0;
    for (float* scale : {&transform.scale_x, &transform.scale_y}) {
        *scale = one_in(3) ? std::max(fraction(0, 2, parts), one_in(2) ? 0.02F : 0.01F) : 1;
    }
    return transform;
}

Map Level::build() const {
    Map map(layout, tile_set, tiles);
    map.set_sides(sides);
    return map;
}

Level random_level(Dice& dice) {
    constexpr Point cell_sizes[] = {{16, 16}, {32, 32}, {8, 8},   {24, 24}, {7, 13},
                                    {3, 2},   {32, 9},  {40, 40}, {70, 33}};
    const Point cell = cell_sizes[dice.roll(0, std::size(cell_sizes) - 1)];
    Level level;
    const Rect grid{-dice.roll(0, 80) / cell.x, -dice.roll(0, 80) / cell.y, 160 / cell.x, 160 / cell.y};
    const Rect area{grid.x * cell.x, grid.y * cell.y, grid.width * cell.x, grid.height * cell.y};
    const Rect uneven{area.x + dice.roll(-9, 9), area.y + dice.roll(-9, 9), dice.roll(20, 170),
                      dice.roll(20, 170)};
    level.layout = {cell.x, cell.y, grid, dice.one_in(2) ? area : uneven};

    level.tile_set.emplace_back(cell.x, cell.y, true);
    while (level.tile_set.size() < 6) {
        level.tile_set.push_back(dice.shape(cell.x, cell.y));
    }
    const int32_t rarity = dice.roll(1, 4) * (cell.x < 16 ? 12 : 2) - 1;
    for (int32_t index = 0; index < grid.width * grid.height; ++index) {
        const auto flip = static_cast<Flip>(dice.roll(0, cell.x == cell.y ? 7 : 3));
        level.tiles.push_back(dice.one_in(rarity) ? tile(static_cast<uint32_t>(dice.roll(0, 5)), flip)
                                                  : no_tile);
    }
    if (dice.one_in(2)) {
        const auto side = [&] { return static_cast<Side>(dice.roll(0, 2)); };
        level.sides = {side(), side(), side(), side()};
    }
    return level;
}

Bitmap disc(int32_t diameter) {
    Bitmap bitmap(diameter, diameter);
    for (int32_t y = 0; y < diameter; ++y) {
        for (int32_t x = 0; x < diameter; ++x) {
            const Point from_centre{2 * x + 1 - diameter, 2 * y + 1 - diameter};
            bitmap.set(x, y,
                       from_centre.x * from_centre.x + from_centre.y * from_centre.y <= diameter * diameter);
        }
    }
    return bitmap;
}

Bitmap picture(std::initializer_list<std::string_view> rows) {
    Bitmap bitmap(static_cast<int32_t>(rows.begin()->size()), static_cast<int32_t>(rows.size()));
    for (int32_t y = 0; y < bitmap.height(); ++y) {
        for (int32_t x = 0; x < bitmap.width(); ++x) {
            bitmap.set(x, y, rows.begin()[y][static_cast<size_t>(x)] == '#');
        }
    }
    return bitmap;
}

} // namespace hitmask::test
