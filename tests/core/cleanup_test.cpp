// Growing, shrinking, islands, holes and outlines.
#include "plain.hpp"

#include <gtest/gtest.h>

#include <algorithm>

namespace hitmask::test {
namespace {

/// The groups of joined pixels that are `solid`, each starting with its first pixel.
std::vector<std::vector<Point>> flood_groups(const Bitmap& bitmap, bool solid, Connectivity connectivity) {
    Bitmap left = render(
        [&](int64_t x, int64_t y) {
            return hm_bitmap_get(bitmap.handle(), static_cast<int32_t>(x), static_cast<int32_t>(y)) == solid;
        },
        bitmap.rect());
    std::vector<std::vector<Point>> groups;
    for (const Point start : solid_pixels(left)) {
        if (!left.get(start.x, start.y)) {
            continue;
        }
        left.set(start.x, start.y, false);
        std::vector<Point> group{start};
        for (size_t next = 0; next < group.size(); ++next) {
            for (int32_t around = 0; around < 9; ++around) {
                const Point at{group[next].x + around % 3 - 1, group[next].y + around / 3 - 1};
                if ((connectivity == Connectivity::eight || around % 2 == 1) && left.get(at.x, at.y)) {
                    left.set(at.x, at.y, false);
                    group.push_back(at);
                }
            }
        }
        groups.push_back(group);
    }
    return groups;
}

Bitmap with_pixels(Bitmap bitmap, const std::vector<Point>& pixels, bool solid) {
    for (const Point pixel : pixels) {
        bitmap.set(pixel.x, pixel.y, solid);
    }
    return bitmap;
}

TEST(Cleanup, GrowAndShrinkUseTheDisc) {
    Dice dice(20);
    for (int round = 0; round < 120; ++round) {
        const bool far = round % 6 == 0;
        const Bitmap before = far ? dice.shape(200, 2) : dice.shape(dice.roll(0, 130), 14);
        const int32_t radius = far ? dice.roll(60, 150) : dice.roll(0, 6);
        const Plane plane = plane_of(before);
        const auto near = [&](int64_t x, int64_t y, bool wanted, bool outside) {
            for (int64_t dy = -std::min(radius, 14); dy <= std::min(radius, 14); ++dy) {
                for (int64_t dx = -radius; dx <= radius; ++dx) {
                    const bool inside =
                        x + dx >= 0 && y + dy >= 0 && x + dx < before.width() && y + dy < before.height();
                    if (dx * dx + dy * dy <= int64_t{radius} * radius &&
                        (inside ? plane(x + dx, y + dy) : outside) == wanted) {
                        return true;
                    }
                }
            }
            return false;
        };
        Bitmap grown = before;
        grown.grow(radius);
        ASSERT_EQ(grown,
                  render([&](int64_t x, int64_t y) { return near(x, y, true, false); }, before.rect()));
        const bool outside = dice.one_in(2);
        Bitmap shrunk = before;
        shrunk.shrink(radius, outside ? Outside::solid : Outside::empty);
        ASSERT_EQ(shrunk,
                  render([&](int64_t x, int64_t y) { return !near(x, y, false, outside); }, before.rect()));
    }
    Bitmap speck = picture({"#..", "..."});
    speck.grow(INT32_MAX);
    EXPECT_EQ(speck.count(), 6);
    speck.shrink(INT32_MAX, Outside::solid);
    EXPECT_EQ(speck.count(), 6);
    speck.shrink(INT32_MAX);
    EXPECT_EQ(speck.count(), 0);
}

TEST(Cleanup, IslandsAndRegionsMatchAFloodFill) {
    Dice dice(21);
    for (int round = 0; round < 150; ++round) {
        const Bitmap bitmap = dice.shape(70);
        const Bitmap blank(bitmap.width(), bitmap.height());
        const Connectivity connectivity = round % 2 ? Connectivity::four : Connectivity::eight;
        const auto groups = flood_groups(bitmap, true, connectivity);
        const Islands islands = bitmap.islands(connectivity);
        ASSERT_EQ(islands.size(), groups.size());
        for (size_t index = 0; index < groups.size(); ++index) {
            ASSERT_EQ(islands[index].first, groups[index][0]);
            ASSERT_EQ(islands[index].area, std::ssize(groups[index]));
            ASSERT_EQ(islands[index].bounds, box_around(groups[index]));
            ASSERT_EQ(islands.bitmap(index),
                      with_pixels(blank, groups[index], true).cropped(islands[index].bounds));
        }
        const auto alike = flood_groups(bitmap, dice.one_in(2), connectivity);
        if (!alike.empty()) {
            const auto& group = alike[dice.roll(0, static_cast<int32_t>(alike.size()) - 1)];
            ASSERT_EQ(bitmap.region(group.back().x, group.back().y, connectivity),
                      with_pixels(blank, group, true));
        }
        ASSERT_EQ(bitmap.region(-1, 0), blank);
    }
}

TEST(Cleanup, SpecksAndHolesBelowTheSizeGo) {
    Dice dice(22);
    for (int round = 0; round < 150; ++round) {
        Bitmap bitmap = dice.shape(70);
        const int32_t size = dice.roll(0, round % 2 ? 5 : 200);
        Bitmap expected = bitmap;
        for (const auto& island : flood_groups(bitmap, true, Connectivity::eight)) {
            expected = with_pixels(expected, island, std::ssize(island) >= size);
        }
        bitmap.despeckle(size);
        ASSERT_EQ(bitmap, expected);
        for (const auto& gap : flood_groups(bitmap, false, Connectivity::four)) {
            const Rect box = box_around(gap);
            const bool enclosed = box.x > 0 && box.y > 0 && box.x + box.width < bitmap.width() &&
                                  box.y + box.height < bitmap.height();
            expected = with_pixels(expected, gap, enclosed && std::ssize(gap) < size);
        }
        bitmap.fill_holes(size);
        ASSERT_EQ(bitmap, expected);
    }
}

TEST(Cleanup, OutlinesFillBackToTheSamePixels) {
    Dice dice(23);
    for (int round = 0; round < 150; ++round) {
        const Bitmap bitmap = dice.shape(70);
        const Connectivity connectivity = round % 2 ? Connectivity::four : Connectivity::eight;
        std::vector<int> winding(bitmap.to_bytes().size());
        std::vector<int64_t> areas;
        for (const Outline& ring : bitmap.outlines(connectivity)) {
            int64_t area = 0;
            for (size_t index = 0; index < ring.points.size(); ++index) {
                const Point from = ring.points[index];
                const Point to = ring.points[(index + 1) % ring.points.size()];
                ASSERT_NE(from.x == to.x, from.y == to.y);
                ASSERT_NE(from.x == to.x, to.x == ring.points[(index + 2) % ring.points.size()].x);
                area += int64_t{from.x} * (to.y - from.y);
                for (int32_t y = std::min(from.y, to.y); y < std::max(from.y, to.y); ++y) {
                    for (int32_t x = 0; x < from.x; ++x) {
                        winding[y * bitmap.width() + x] += to.y > from.y ? 1 : -1;
                    }
                }
            }
            ASSERT_EQ(area < 0, ring.is_hole);
            areas.resize(areas.size() + (ring.is_hole ? 0 : 1));
            ASSERT_EQ(ring.island + 1, areas.size());
            areas.back() += area;
        }
        ASSERT_EQ(std::vector<uint8_t>(winding.begin(), winding.end()), bitmap.to_bytes());
        const Islands islands = bitmap.islands(connectivity);
        ASSERT_TRUE(std::equal(areas.begin(), areas.end(), islands.begin(), islands.end(),
                               [](int64_t area, const Island& island) { return area == island.area; }));
    }
}

TEST(Cleanup, BorderPixelsWalkAroundEachIsland) {
    const auto borders = picture({"###..#", "#.#...", "###...", "...#.."}).border_pixels();
    ASSERT_EQ(borders.size(), 2U);
    const std::vector<Point> around{{0, 0}, {1, 0}, {2, 0}, {2, 1}, {2, 2},
                                    {3, 3}, {2, 2}, {1, 2}, {0, 2}, {0, 1}};
    EXPECT_EQ(borders[0].points, around);
    EXPECT_EQ(borders[1].points, (std::vector<Point>{{5, 0}}));
}

TEST(Cleanup, ConvolveMarksEveryOffsetThatHits) {
    Dice dice(24);
    for (int round = 0; round < 60; ++round) {
        const Bitmap a = dice.shape(dice.roll(0, 80), 9);
        const Bitmap b = dice.shape(dice.roll(1, 70), 4);
        const PlainPair plain(plane_of(a), b);
        const Placed<Bitmap> hits = a.convolve(b);
        const auto expected = [&](int64_t x, int64_t y) {
            return plain.hits({static_cast<int32_t>(x), static_cast<int32_t>(y)});
        };
        ASSERT_EQ(hits.shape,
                  render(expected, {hits.offset.x, hits.offset.y, a.width() + b.width() - 1, 12}));
    }
}

} // namespace
} // namespace hitmask::test
