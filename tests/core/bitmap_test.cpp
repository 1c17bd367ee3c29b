// Making, reading and drawing on bitmaps.
#include "plain.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace hitmask::test {
namespace {

TEST(Bitmap, IsAValue) {
    Bitmap first = picture({"#.", ".#"});
    Bitmap second = first;
    second.set(1, 0);
    EXPECT_NE(first, second);
    EXPECT_NE(first.hash(), second.hash());
    first = second;
    EXPECT_EQ(first, picture({"##", ".#"}));
    EXPECT_EQ(first.row(1)[0], 2U);
    EXPECT_TRUE(first.row(2).empty());
    EXPECT_EQ(Bitmap(), Bitmap(0, 0));
    EXPECT_EQ(Bitmap().hash(), Bitmap(0, 0).hash());
    EXPECT_NE(Bitmap(2, 3).hash(), Bitmap(3, 2).hash());
}

TEST(Bitmap, BytesBitsAndPixelsRoundTripWithAStride) {
    Dice dice(10);
    for (int round = 0; round < 100; ++round) {
        const Bitmap bitmap = dice.shape(130);
        const int32_t width = bitmap.width();
        const int32_t height = bitmap.height();
        const size_t stride = width + 3;
        std::vector<uint8_t> bytes(stride * height, 0xAA);
        std::vector<uint8_t> bits = bytes;
        std::vector<uint32_t> pixels(bytes.size());
        bitmap.to_bytes(bytes.data(), stride);
        bitmap.to_bits(bits.data(), stride);
        bitmap.to_pixels(pixels.data(), stride * 4, 7, 9);
        for (int32_t y = 0; y < height; ++y) {
            for (int32_t x = 0; x < width; ++x) {
                ASSERT_EQ(bytes[y * stride + x], bitmap.get(x, y));
                ASSERT_EQ(bits[y * stride + x / 8] >> x % 8 & 1, bitmap.get(x, y));
                ASSERT_EQ(pixels[y * stride + x], bitmap.get(x, y) ? 7U : 9U);
                bytes[y * stride + x] *= dice.roll(1, 255);
            }
            ASSERT_EQ(bytes[y * stride + width], 0xAA);
            bits[y * stride + width / 8] |= 0xFF << width % 8;
        }
        ASSERT_EQ(Bitmap::from_bytes(bytes.data(), width, height, stride), bitmap);
        ASSERT_EQ(Bitmap::from_bits(bits.data(), width, height, stride), bitmap);
    }
}

TEST(Bitmap, DrawingMatchesThePlainLoop) {
    Dice dice(11);
    for (int round = 0; round < 400; ++round) {
        const Bitmap before = dice.shape(130).cropped({0, 0, dice.roll(0, 130), 9});
        const bool onto_itself = dice.one_in(3);
        const Bitmap other = onto_itself ? before : dice.shape(dice.roll(0, 130), 7);
        const Point at = dice.one_in(20) ? Point{INT32_MIN, INT32_MAX} : dice.offset(before, other);
        const Rect rect = dice.rect(-5, 8, 140);
        const int32_t action = dice.roll(0, 5);
        Bitmap bitmap = before;
        const Bitmap& source = onto_itself ? bitmap : other;
        switch (action) {
        case 0: bitmap.draw(source, at.x, at.y); break;
        case 1: bitmap.erase(source, at.x, at.y); break;
        case 2: bitmap.intersect(source, at.x, at.y); break;
        case 3: bitmap.invert(); break;
        default: bitmap.fill(rect, action == 4); break;
        }
        const Plane under = plane_of(before);
        const Plane over = plane_of(other);
        const auto expected = [&](int64_t x, int64_t y) {
            const bool a = under(x, y);
            const bool b = over(x - at.x, y - at.y);
            const bool inside =
                x >= rect.x && y >= rect.y && x < rect.x + rect.width && y < rect.y + rect.height;
            const bool results[] = {a || b, a && !b, a && b, !a, a || inside, a && !inside};
            return results[action];
        };
        ASSERT_EQ(bitmap, render(expected, before.rect())) << action;
        ASSERT_EQ(bitmap.count(), std::ssize(solid_pixels(bitmap)));
        ASSERT_EQ(bitmap.bounds(), box_around(solid_pixels(bitmap)));
        ASSERT_EQ(before.cropped(rect), render(under, rect));
    }
}

TEST(Bitmap, RulesMatchThePlainLoop) {
    with_each_kernel([] {
        Dice dice(12);
        for (int round = 0; round < 200; ++round) {
            constexpr uint8_t levels[] = {0, 1, 127, 128, 130, 255};
            const auto level = [&] { return levels[dice.roll(0, 5)]; };
            const Point size{dice.roll(1, 140), dice.roll(1, 4)};
            const size_t stride = size.x * 4 + 1;
            std::vector<uint8_t> pixels(stride * size.y - 1);
            std::generate(pixels.begin(), pixels.end(), level);
            const bool bgra = dice.one_in(2);
            PixelRule rule = dice.one_in(3) ? PixelRule::full() : PixelRule::alpha(level());
            rule.tolerance = static_cast<uint8_t>(dice.roll(0, 3));
            for (int32_t keys = dice.roll(-5, 12); keys > 0; --keys) {
                rule.keys.push_back(0xAB000000 | level() << 16 | level() << 8 | level());
            }
            const auto expected = [&](int64_t x, int64_t y) {
                const uint8_t* pixel = &pixels[y * stride + x * 4];
                const auto matches = [&](uint32_t key) {
                    return std::max({std::abs(pixel[bgra ? 2 : 0] - static_cast<uint8_t>(key >> 16)),
                                     std::abs(pixel[1] - static_cast<uint8_t>(key >> 8)),
                                     std::abs(pixel[bgra ? 0 : 2] - static_cast<uint8_t>(key))}) <=
                           rule.tolerance;
                };
                return (!rule.alpha_threshold || pixel[3] > *rule.alpha_threshold) &&
                       std::none_of(rule.keys.begin(), rule.keys.end(), matches);
            };
            const ChannelOrder order = bgra ? ChannelOrder::bgra : ChannelOrder::rgba;
            ASSERT_EQ(Mask::from_pixels(pixels.data(), size.x, size.y, stride, order, rule).to_bitmap(),
                      render(expected, {0, 0, size.x, size.y}));
        }
    });
}

TEST(Bitmap, AThresholdHasAToleranceForEachChannel) {
    constexpr uint8_t first[] = {10, 20, 30, 0, 12, 20, 30, 255, 10, 22, 30, 255, 10, 20, 25, 255};
    constexpr uint8_t second[] = {30, 20, 11, 9, 30, 20, 12, 9, 30, 22, 10, 9, 30, 20, 10, 9};
    const Image image{first, 4, 1, 16, HM_RGBA};
    EXPECT_EQ(Bitmap::from_threshold(image, 0x0A141E, 0x020104), picture({"##.."}));
    EXPECT_EQ(Bitmap::from_threshold(image, 0x0A141E, 0x010205), picture({"#.##"}));
    EXPECT_EQ(Bitmap::from_threshold(image, Image{second, 4, 1, 16, HM_BGRA}, 0), picture({".##."}));
}

TEST(Bitmap, CentroidAndAngle) {
    Dice dice(13);
    for (int round = 0; round < 60; ++round) {
        const Bitmap bitmap = dice.shape(90);
        const std::vector<Point> pixels = solid_pixels(bitmap);
        ASSERT_EQ(bitmap.centroid().has_value(), !pixels.empty());
        double x = 0;
        double y = 0;
        for (const Point pixel : pixels) {
            x += (pixel.x + 0.5) / static_cast<double>(pixels.size());
            y += (pixel.y + 0.5) / static_cast<double>(pixels.size());
        }
        ASSERT_NEAR(bitmap.centroid().value_or(Vector{}).x, x, 1e-4);
        ASSERT_NEAR(bitmap.centroid().value_or(Vector{}).y, y, 1e-4);
        // The pixels spread further along the long axis than along its neighbours.
        const auto spread = [&](double degrees) {
            const double cosine = std::cos(degrees * std::numbers::pi / 180);
            const double sine = std::sin(degrees * std::numbers::pi / 180);
            double sum = 0;
            for (const Point pixel : pixels) {
                sum += std::pow((pixel.x + 0.5 - x) * cosine + (pixel.y + 0.5 - y) * sine, 2);
            }
            return sum;
        };
        const double angle = bitmap.angle();
        ASSERT_GE(spread(angle) + 1e-4, std::max(spread(angle - 0.1), spread(angle + 0.1)));
    }
    EXPECT_EQ(picture({"#..", ".#.", "..#"}).angle(), 45);
    EXPECT_EQ(picture({".#", ".#", ".#"}).angle(), 90);
    EXPECT_EQ(disc(31).angle(), 0);
}

} // namespace
} // namespace hitmask::test
