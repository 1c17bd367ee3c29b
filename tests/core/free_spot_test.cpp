// Finding room in a map.
#include "plain.hpp"

#include <gtest/gtest.h>

#include <map>

namespace hitmask::test {
namespace {

Map full_map(int32_t cells) {
    const std::vector<Bitmap> rock{Bitmap(16, 16, true)};
    return {{16, 16, {0, 0, cells, cells}, {}},
            rock,
            std::vector<uint32_t>(static_cast<size_t>(cells) * cells, 0)};
}

TEST(FreeSpot, MatchesThePlainLoop) {
    with_each_kernel([] {
        Dice dice(60);
        for (int round = 0; round < 80; ++round) {
            const Level level = random_level(dice);
            const Map map = level.build();
            const Bitmap body = round % 8 == 0 ? dice.shape(70, 2) : dice.shape(dice.roll(1, 6), 4);
            const int32_t margin = round % 8 == 1 ? dice.roll(30, 40) : dice.roll(0, 3);
            const Rect area = dice.rect(-110, 60, round % 8 < 2 ? 90 : 140);
            const Rect around{area.x - margin, area.y - margin, area.width + 2 * margin,
                              area.height + 2 * margin};
            Bitmap padded(body.width() + 2 * margin, body.height() + 2 * margin);
            for (const Point pixel : solid_pixels(body)) {
                padded.fill({pixel.x, pixel.y, 2 * margin + 1, 2 * margin + 1});
            }
            const Mask world(render(plane_of(level), around));
            const Mask reach(padded);
            const auto is_free = [&](int64_t x, int64_t y) {
                return x + body.width() <= area.width && y + body.height() <= area.height &&
                       !overlap(world, reach, static_cast<int32_t>(x), static_cast<int32_t>(y));
            };
            const Bitmap expected = render(is_free, {0, 0, area.width, area.height});
            ASSERT_EQ(free_positions(map, Mask(body), area, margin), expected) << round;
            for (uint64_t seed = 0; seed < 5; ++seed) {
                const std::optional<Point> spot = find_free(map, Mask(body), area, margin, seed);
                ASSERT_EQ(spot.has_value(), expected.count() > 0) << round;
                ASSERT_TRUE(!spot || expected.get(spot->x - area.x, spot->y - area.y)) << round;
            }
        }
    });
}

TEST(FreeSpot, TheOnlySpotIsFoundAndOtherwiseNone) {
    Map map = full_map(256);
    const Mask egg(Bitmap(6, 6, true));
    EXPECT_EQ(find_free(map, egg, map.extent(), 0, 1), std::nullopt);
    map.carve(Mask(Bitmap(10, 10, true)), 3001, 1277);
    EXPECT_EQ(find_free(map, egg, map.extent(), 2, 1), (Point{3003, 1279}));
    EXPECT_EQ(find_free(map, egg, map.extent(), 3, 1), std::nullopt);
}

TEST(FreeSpot, EndsWithEndlessAreasAndMargins) {
    constexpr Rect everywhere{-(1 << 30), -(1 << 30), INT32_MAX, INT32_MAX};
    Map map = full_map(16);
    const Mask egg(Bitmap(6, 6, true));
    EXPECT_TRUE(find_free(map, egg, everywhere, 1000, 1));
    EXPECT_FALSE(find_free(map, egg, everywhere, INT32_MAX, 1));
    map.set_sides({Side::wrap, Side::wrap, Side::wrap, Side::solid});
    EXPECT_FALSE(find_free(map, egg, everywhere, 0, 1));
    map.carve(Mask(Bitmap(6, 6, true)), 253, 100);
    const Point spot = find_free(map, egg, everywhere, 0, 1).value();
    EXPECT_EQ((Point{spot.x & 255, spot.y & 255}), (Point{253, 100}));
    EXPECT_NE(find_free(map, egg, everywhere, 0, 2), spot);
}

TEST(FreeSpot, SpotsAreEquallyLikely) {
    // In the small map guessing finds them; in the large one they mostly have to be counted.
    for (const int32_t cells : {1, 12}) {
        Map map = full_map(cells);
        const int32_t side = cells * 16;
        map.carve(Mask(Bitmap(3, 2, true)), 1, 1);
        map.carve(Mask(Bitmap(1, 1, true)), side - 2, side - 3);
        map.set_sides({.right = Side::wrap});
        const Mask dot(disc(1));
        std::map<std::pair<int32_t, int32_t>, int> counts;
        for (uint64_t seed = 0; seed < 2000; ++seed) {
            const Point spot = find_free(map, dot, {0, 0, 2 * side + 4, side}, 0, seed).value();
            ++counts[{spot.x, spot.y}];
        }
        ASSERT_EQ(counts.size(), 20U);
        for (const auto& [spot, count] : counts) {
            EXPECT_NEAR(count, 100, 35);
        }
    }
}

} // namespace
} // namespace hitmask::test
