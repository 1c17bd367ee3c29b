// Building, reading and changing maps.
#include "plain.hpp"

#include <gtest/gtest.h>

#include <map>

namespace hitmask::test {
namespace {

constexpr Rect whole_level{-130, -130, 330, 330};

TEST(Map, ShowsItsTilesAndSides) {
    Dice dice(40);
    for (int round = 0; round < 40; ++round) {
        const Level level = random_level(dice);
        const Map map = level.build();
        const Bitmap expected = render(plane_of(level), whole_level);
        ASSERT_EQ(map.to_bitmap(whole_level), expected);
        std::vector<uint8_t> bytes(expected.to_bytes().size(), 7);
        map.to_bytes(whole_level, bytes.data(), whole_level.width);
        ASSERT_EQ(bytes, expected.to_bytes());
        ASSERT_EQ(map.extent(), level.layout.extent);
        ASSERT_EQ(map.sides(), level.sides);

        const Rect stored = render(tiles_of(level), whole_level).bounds();
        const Rect moved{stored.x + whole_level.x, stored.y + whole_level.y, stored.width, stored.height};
        ASSERT_EQ(map.bounds(), stored.width > 0 ? moved : Rect{});
    }
}

TEST(Map, QueriesMatchThePlainLoop) {
    with_each_kernel([] {
        Dice dice(41);
        for (int round = 0; round < 250; ++round) {
            const Level level = random_level(dice);
            const Map map = level.build();
            const Bitmap body = dice.shape(round % 5 == 0 ? 100 : round % 5 == 1 ? 9 : 32);
            const Mask mask(body);
            const PlainPair plain(plane_of(level), body);
            for (int probe = 0; probe < 30; ++probe) {
                const int32_t far = probe == 0 ? INT32_MAX - 160 : probe == 1 ? INT32_MIN + 110 : 0;
                const Point at = probe % 2 ? dice.point(far - 110, far + 160) : dice.point(far, far + 50);
                const std::optional<Point> first = plain.first_pixel(at);
                ASSERT_EQ(overlap(map, mask, at.x, at.y), first.has_value()) << round << at;
                ASSERT_EQ(overlap_point(map, mask, at.x, at.y), first) << round << at;
                ASSERT_EQ(overlap_area(map, mask, at.x, at.y), first ? plain.area(at) : 0) << round << at;
                ASSERT_EQ(map.get(at.x, at.y), plain.obstacle(at.x, at.y));
                const Rect rect{at.x, at.y, dice.roll(0, probe % 8 ? 33 : 200),
                                dice.roll(0, probe % 8 ? 33 : 3)};
                ASSERT_EQ(overlap(map, rect), render(plain.obstacle, rect).count() > 0) << round << rect;
            }
        }
    });
}

TEST(Map, AMaskWithNoColumnsOrNoRowsHitsNothing) {
    const std::vector<Bitmap> ground{Bitmap(16, 16, true)};
    const Map map({16, 16, {0, 0, 4, 4}, {}}, ground, std::vector<uint32_t>(16, 0));
    with_each_kernel([&] {
        for (const Mask& mask : {Mask(Bitmap(0, 900)), Mask(Bitmap(900, 0))}) {
            EXPECT_FALSE(overlap(map, mask, 3, 3));
            EXPECT_FALSE(overlap(map, PoseView(mask, {.flip = Flip::x}), 3, 3));
        }
    });
}

TEST(Map, ALevelCanRepeatUpwardsBetweenDeadlySides) {
    const std::vector<Bitmap> rocks{disc(16)};
    const std::vector<uint32_t> tiles{no_tile, no_tile, no_tile, 0};
    Map map({16, 16, {0, 0, 2, 2}, {}}, rocks, tiles);
    map.set_sides({.left = Side::solid, .top = Side::wrap, .right = Side::solid, .bottom = Side::solid});
    EXPECT_TRUE(map.get(24, 24 - 32 * 1'000'000));
    EXPECT_TRUE(map.get(-1, INT32_MIN));
    EXPECT_TRUE(map.get(3, 32));
    EXPECT_FALSE(overlap(map, {0, -INT32_MAX, 16, INT32_MAX}));
    EXPECT_TRUE(overlap(map, {0, -INT32_MAX, 17, INT32_MAX}));
    EXPECT_FALSE(sweep(map, Mask(disc(8)), {2, 0}, {2, INT32_MIN}));
    EXPECT_EQ(overlap_normal(map, Mask(disc(8)), -2, 3), (Vector{1, 0}));
}

TEST(Map, CarvingAndStampingMatchThePlainLoop) {
    Dice dice(42);
    for (int round = 0; round < 24; ++round) {
        const Level level = random_level(dice);
        const Map original = level.build();
        Map map = original;
        Bitmap stored = render(tiles_of(level), whole_level);
        for (int edit = 0; edit < 8; ++edit) {
            const Bitmap brush = dice.shape(70);
            const Point at = dice.point(-110, 110);
            const bool solid = dice.one_in(2);
            solid ? map.stamp(Mask(brush), at.x, at.y) : map.carve(Mask(brush), at.x, at.y);
            const Plane write = with_sides(level, [&](int64_t x, int64_t y) {
                stored.set(static_cast<int32_t>(x - whole_level.x), static_cast<int32_t>(y - whole_level.y),
                           solid);
                return false;
            });
            for (const Point pixel : solid_pixels(brush)) {
                write(at.x + pixel.x, at.y + pixel.y);
            }
        }
        map.set_sides({});
        ASSERT_EQ(map.to_bitmap(whole_level), stored) << round;
        ASSERT_EQ(original.to_bitmap(whole_level), level.build().to_bitmap(whole_level));
    }
}

TEST(Map, AnExplosionLeavesOtherUsesOfTheTileIntact) {
    const std::vector<Bitmap> ground{Bitmap(16, 16, true)};
    Map map({16, 16, {0, 0, 4, 1}, {}}, ground, std::vector<uint32_t>(4, 0));
    map.carve(Mask(disc(8)), 20, 4);
    EXPECT_EQ(map.cell(1, 0).count(), 256 - disc(8).count());
    EXPECT_EQ(map.cell(0, 0).count(), 256);
    EXPECT_EQ(map.cell(0, 0).handle(), map.cell(2, 0).handle());
    map.carve(Mask(disc(8)), 52, 4);
    EXPECT_EQ(map.cell(1, 0).handle(), map.cell(3, 0).handle());
}

TEST(Map, CellsCanBeReplacedAnywhere) {
    Dice dice(43);
    std::vector<Mask> doors(1);
    while (doors.size() < 5) {
        doors.emplace_back(dice.shape(8, 8));
    }
    Map map({8, 8, {}, {}});
    std::map<std::pair<int32_t, int32_t>, Bitmap> expected;
    for (int edit = 0; edit < 300; ++edit) {
        const Point cell = dice.point(-2, 1);
        const Mask& door = doors[dice.roll(0, 4)];
        const auto flip = static_cast<Flip>(dice.roll(0, 7));
        map.set_cell(cell.x, cell.y, door, flip);
        expected[{cell.x, cell.y}] = door.to_bitmap().flipped(flip).cropped({0, 0, 8, 8});
        for (const auto& [key, bitmap] : expected) {
            ASSERT_EQ(map.to_bitmap({key.first * 8, key.second * 8, 8, 8}), bitmap);
        }
    }
}

TEST(Map, RaysAlongTheSeamsOfFlippedTilesAgree) {
    Level level{{4, 4, {-4, 0, 8, 1}, {-16, 0, 32, 4}}, {picture({".#..", "....", "....", "...."})}, {}, {}};
    for (int32_t flip = 0; flip < 8; ++flip) {
        level.tiles.push_back(tile(0, static_cast<Flip>(flip)));
    }
    const Map map = level.build();
    const Bitmap drawn = picture({".#....#.........................", "................#......#........",
                                  "........................#......#", ".........#....#................."});
    ASSERT_EQ(map.to_bitmap(map.extent()), drawn);
    for (int32_t x = -17; x <= 16; ++x) {
        const Rect column = drawn.cropped({x + 16, 0, 1, 4}).bounds();
        for (const int32_t start : {-9, 9}) {
            const std::optional<Contact> contact = raycast(map, {x, start}, {x, -start});
            ASSERT_EQ(contact.has_value(), column.height > 0);
            ASSERT_TRUE(!contact || contact->pixel == (Point{x, column.y}));
        }
    }
}

} // namespace
} // namespace hitmask::test
