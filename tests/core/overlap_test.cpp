// Pairs of masks that stand still.
#include "plain.hpp"

#include <gtest/gtest.h>

namespace hitmask::test {
namespace {

constexpr int32_t extremes[] = {INT32_MIN, INT32_MIN + 1, -65536,        -32768,   -1, 0,
                                1,         32768,         INT32_MAX - 1, INT32_MAX};

void check_pair(const PlainPair& plain, MaskView a, MaskView b, Point at) {
    const std::optional<Point> first = plain.first_pixel(at);
    ASSERT_EQ(overlap(a, b, at.x, at.y), first.has_value()) << at;
    ASSERT_EQ(overlap_point(a, b, at.x, at.y), first) << at;
    ASSERT_EQ(overlap_area(a, b, at.x, at.y), first ? plain.area(at) : 0) << at;
}

TEST(Overlap, MatchesThePlainLoop) {
    with_each_kernel([] {
        Dice dice(1);
        for (int round = 0; round < 900; ++round) {
            constexpr int32_t sizes[] = {2, 32, 33, 64, 65, 140, 200};
            const int32_t size = sizes[round % std::size(sizes)];
            const Bitmap a = dice.shape(size);
            const Bitmap b = dice.shape(dice.one_in(3) ? sizes[dice.roll(0, 6)] : size);
            const PlainPair plain(plane_of(a), b);
            const Mask first(a);
            const Mask second(b);
            for (int offset = 0; offset < 16; ++offset) {
                ASSERT_NO_FATAL_FAILURE(check_pair(plain, first, second, dice.offset(a, b))) << a << b;
            }
        }
    });
}

TEST(Overlap, WidthsAroundWordSizesAtAllOffsets) {
    with_each_kernel([] {
        Dice dice(2);
        const auto edged = [&](int32_t width) {
            Bitmap bitmap =
                render([&](int64_t, int64_t) { return dice.one_in(width / 2); }, {0, 0, width, 2});
            bitmap.set(0, 1);
            bitmap.set(width - 1, 0);
            return bitmap;
        };
        constexpr int32_t widths[] = {31, 32, 33, 63, 64, 65, 128, 129};
        for (const int32_t first_width : widths) {
            for (const int32_t second_width : widths) {
                const Bitmap a = edged(first_width);
                const Bitmap b = edged(second_width);
                const PlainPair plain(plane_of(a), b);
                const Mask first(a);
                const Mask second(b);
                for (int32_t dy = -3; dy <= 3; ++dy) {
                    for (int32_t dx = -second_width - 1; dx <= first_width + 1; ++dx) {
                        ASSERT_NO_FATAL_FAILURE(check_pair(plain, first, second, {dx, dy})) << a << b;
                    }
                }
            }
        }
    });
}

TEST(Overlap, OffsetsAtTheEndsOfTheRange) {
    with_each_kernel([] {
        for (const Point size : {Point{0, 0},
                                 {0, 40},
                                 {40, 0},
                                 {1, 1},
                                 {32, 32},
                                 {64, 64},
                                 {130, 3},
                                 {max_side, 1},
                                 {1, max_side}}) {
            const Bitmap full(size.x, size.y, true);
            const PlainPair plain(plane_of(full), full);
            const Mask mask(full);
            for (const int32_t dx : extremes) {
                for (const int32_t dy : extremes) {
                    const int64_t area = std::max<int64_t>(size.x - std::abs(int64_t{dx}), 0) *
                                         std::max<int64_t>(size.y - std::abs(int64_t{dy}), 0);
                    ASSERT_EQ(overlap_area(mask, mask, dx, dy), area);
                    ASSERT_EQ(overlap(mask, mask, dx, dy), area > 0);
                    ASSERT_EQ(overlap_point(mask, mask, dx, dy).has_value(), area > 0);
                    ASSERT_EQ(overlap(mask, {dx, dy, size.x, size.y}), area > 0);
                }
            }
            check_pair(plain, mask, mask, {1 - size.x, size.y - 1});
        }
    });
}

TEST(Overlap, PointsRectanglesAndTheSharedPixels) {
    Dice dice(3);
    for (int round = 0; round < 300; ++round) {
        const Bitmap a = dice.shape(round % 2 ? 140 : 33);
        const Bitmap b = dice.shape(70);
        const Mask mask = Mask::from_bytes(a.to_bytes().data(), a.width(), a.height(), a.width());
        ASSERT_EQ(Mask(mask).to_bitmap(), a);
        ASSERT_EQ(mask.count(), std::ssize(solid_pixels(a)));
        ASSERT_EQ(mask.bounds(), box_around(solid_pixels(a)));
        std::vector<uint8_t> bytes(a.to_bytes().size());
        mask.to_bytes(bytes.data(), a.width());
        ASSERT_EQ(bytes, a.to_bytes());

        const Plane first = plane_of(a);
        const Plane second = plane_of(b);
        const Point at = dice.offset(a, b);
        const auto both = [&](int64_t x, int64_t y) { return first(x, y) && second(x - at.x, y - at.y); };
        ASSERT_EQ(overlap_bitmap(mask, Mask(b), at.x, at.y), render(both, a.rect()));
        for (int probe = 0; probe < 10; ++probe) {
            const Rect rect = dice.rect(-10, a.width(), probe < 8 ? 12 : 90);
            ASSERT_EQ(mask.get(rect.x, rect.y), first(rect.x, rect.y));
            ASSERT_EQ(overlap(mask, rect), render(first, rect).count() > 0) << rect;
        }
    }
}

TEST(Overlap, TheNormalOfAStandingOverlapPointsOut) {
    const Mask ground(Bitmap(100, 40, true));
    const Mask ball(disc(16));
    EXPECT_EQ(overlap_normal(ground, ball, 40, -12), (Vector{0, -1}));
    EXPECT_EQ(overlap_normal(ground, ball, 96, 10), (Vector{1, 0}));
    EXPECT_EQ(overlap_normal(ground, ball, 40, 10), (Vector{0, 0}));
    EXPECT_EQ(overlap_normal(ground, ball, 40, -16), std::nullopt);
    const Vector corner = overlap_normal(ground, ball, -10, -10).value();
    EXPECT_NEAR(corner.x, -0.7071, 0.001);
    EXPECT_NEAR(corner.y, -0.7071, 0.001);
}

TEST(Overlap, PositionsRoundDown) {
    EXPECT_EQ(to_pixel(-0.5, 0.5), (Point{-1, 0}));
    EXPECT_EQ(to_pixel(-1, 0.999), (Point{-1, 0}));
    EXPECT_EQ(to_pixel(-1e300, 1e300), (Point{INT32_MIN, INT32_MAX}));
    EXPECT_EQ(hm_to_pixel(std::numeric_limits<double>::quiet_NaN()), 0);
}

TEST(Kernels, AreChosenByName) {
    std::string fastest;
    for (size_t index = 0; hm_usable_kernel(index); ++index) {
        fastest = hm_usable_kernel(index);
        ASSERT_TRUE(hm_use_kernel(fastest.c_str()));
        EXPECT_FALSE(hm_use_kernel("abacus"));
        EXPECT_FALSE(hm_use_kernel(nullptr));
        EXPECT_EQ(hm_kernel_name(), fastest);
    }
    hm_allow_vector_code(false);
    EXPECT_STREQ(hm_kernel_name(), "portable");
    hm_allow_vector_code(true);
    EXPECT_EQ(hm_kernel_name(), fastest);
}

} // namespace
} // namespace hitmask::test
