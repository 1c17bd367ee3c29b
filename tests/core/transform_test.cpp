// Flips, turns and scales.
#include "plain.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <numbers>

namespace hitmask::test {
namespace {

TEST(Transform, TheEightFlipsAreTileds) {
    const Bitmap shape = picture({"##.", "#.."});
    EXPECT_EQ(shape.flipped(Flip::none), shape);
    EXPECT_EQ(shape.flipped(Flip::x), picture({".##", "..#"}));
    EXPECT_EQ(shape.flipped(Flip::y), picture({"#..", "##."}));
    EXPECT_EQ(shape.flipped(Flip::turn_180), picture({"..#", ".##"}));
    EXPECT_EQ(shape.flipped(Flip::diagonal), picture({"##", "#.", ".."}));
    EXPECT_EQ(shape.flipped(Flip::turn_90), picture({"##", ".#", ".."}));
    EXPECT_EQ(shape.flipped(Flip::turn_270), picture({"..", "#.", "##"}));
    EXPECT_EQ(shape.flipped(Flip::antidiagonal), picture({"..", ".#", "##"}));
    EXPECT_EQ(Flip::diagonal | Flip::x, Flip::turn_90);
}

TEST(Transform, FlipsAndQuarterTurnsAboutAnyPivotAreExact) {
    Dice dice(30);
    for (int round = 0; round < 300; ++round) {
        const Bitmap bitmap = dice.shape(dice.roll(1, 70), 11);
        const Point quarters = dice.point(-40, 300);
        const Vector pivot{static_cast<float>(quarters.x) / 4, static_cast<float>(quarters.y) / 4};
        const auto flip = static_cast<Flip>(dice.roll(0, 7));
        const int32_t turns = dice.roll(-9, 9);
        Bitmap expected = bitmap.flipped(flip);
        for (int32_t turn = 0; turn < (turns & 3); ++turn) {
            expected = expected.flipped(Flip::turn_90);
        }
        const Transform transform{.pivot = pivot, .flip = flip, .degrees = static_cast<float>(90 * turns)};
        ASSERT_EQ(Mask(bitmap).transformed(transform).shape.to_bitmap(), expected);
    }
    const Bitmap sword(10, 2, true);
    EXPECT_EQ(sword.transformed({.pivot = {1, 1}}).offset, (Point{0, 0}));
    EXPECT_EQ(sword.transformed({.pivot = {1, 1}, .flip = Flip::x}).offset, (Point{-8, 0}));
    EXPECT_EQ(sword.transformed({.pivot = {1, 1}, .degrees = -90}).offset, (Point{0, -8}));
}

TEST(Transform, AnyAngleSamplesUnderEachCentre) {
    Dice dice(31);
    for (int round = 0; round < 60; ++round) {
        const Bitmap bitmap = dice.shape(20);
        const auto amount = [&](int32_t low, int32_t high) {
            return static_cast<float>(dice.roll(low, high)) / 97;
        };
        const Transform transform{{amount(0, 1500), amount(0, 1500)},
                                  Flip::none,
                                  amount(30, 200),
                                  amount(30, 200),
                                  amount(-70000, 70000)};
        const double cosine = std::cos(transform.degrees * std::numbers::pi / 180);
        const double sine = std::sin(transform.degrees * std::numbers::pi / 180);
        const auto expected = [&](int64_t column, int64_t row) {
            const double x = static_cast<double>(column) + 0.5 - transform.pivot.x;
            const double y = static_cast<double>(row) + 0.5 - transform.pivot.y;
            const Point source = to_pixel(transform.pivot.x + (x * cosine + y * sine) / transform.scale_x,
                                          transform.pivot.y + (y * cosine - x * sine) / transform.scale_y);
            return bitmap.get(source.x, source.y);
        };
        const Placed<Bitmap> result = bitmap.transformed(transform);
        ASSERT_EQ(result.shape.cropped({-64 - result.offset.x, -64 - result.offset.y, 144, 144}),
                  render(expected, {-64, -64, 144, 144}));
    }
}

TEST(Transform, ThePivotStaysPutAtAnyAngle) {
    Bitmap marked(30, 9);
    marked.set(4, 6);
    for (int32_t degrees = 0; degrees < 360; ++degrees) {
        const Placed<Bitmap> result =
            marked.transformed({.pivot = {4.5F, 6.5F}, .degrees = static_cast<float>(degrees)});
        ASSERT_EQ(solid_pixels(result.shape),
                  (std::vector<Point>{{4 - result.offset.x, 6 - result.offset.y}}));
    }
}

TEST(Transform, ScalingTakesThePixelUnderEachCentre) {
    EXPECT_EQ(picture({"#.", ".#"}).scaled(4, 2), picture({"##..", "..##"}));
    EXPECT_EQ(picture({"#.#.#.", ".#....", "#.#.#."}).scaled(2, 1), picture({"#."}));
    EXPECT_EQ(Bitmap().scaled(3, 2), Bitmap(3, 2));
    EXPECT_EQ(disc(5).scaled(0, 7), Bitmap(0, 7));
}

} // namespace
} // namespace hitmask::test
