// Bad arguments get a status, and NULL counts as empty.
#include "plain.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <cstring>

namespace hitmask::test {
namespace {

Status status_from(const std::function<void()>& work) {
    try {
        work();
        return HM_OK;
    } catch (const Error& error) {
        return error.status();
    }
}

void expect_all(Status expected, const std::vector<std::function<void()>>& attempts) {
    for (size_t index = 0; index < attempts.size(); ++index) {
        EXPECT_EQ(status_from(attempts[index]), expected) << "attempt " << index;
    }
}

TEST(Arguments, NonsenseIsRefused) {
    const uint8_t bytes[16] = {};
    Bitmap bitmap = disc(4);
    const std::vector<Bitmap> tile_set{bitmap};
    const std::vector<uint32_t> tiles{1};
    Map map({2, 2, {}, {}});
    expect_all(HM_ERROR_INVALID_ARGUMENT,
               {[] { Bitmap(-1, 1); }, [] { Mask::from_bytes(nullptr, 1, 1, 1); },
                [&] { Mask::from_bytes(bytes, 4, 2, 3); }, [&] { Bitmap::from_pixels(bytes, 2, 2, 7); },
                [&] {
                    Bitmap::from_threshold({bytes, 2, 1, 8, HM_RGBA}, Image{bytes, 1, 1, 4, HM_RGBA}, 0);
                },
                [&] { bitmap.grow(-1); }, [&] { bitmap.shrink(-1); },
                [&] {
                    bitmap.cropped({0, 0, -1, 1});
                },
                [&] { bitmap.transformed({.scale_x = 0}); }, [&] { bitmap.transformed({.degrees = NAN}); },
                [&] { bitmap.islands(static_cast<Connectivity>(5)); }, [&] { bitmap.islands().bitmap(1); },
                [] {
                    Map({0, 16, {}, {}});
                },
                [] {
                    Map({16, 16, {0, 0, -1, 1}, {}});
                },
                [&] {
                    Map({4, 4, {0, 0, 1, 1}, {}}, tile_set, tiles);
                },
                [&] {
                    Map({4, 4, {0, 0, 2, 1}, {}}, tile_set, tiles);
                },
                [&] { map.set_cell(0, 0, Mask(bitmap)); }, [&] { map.set_sides({static_cast<Side>(3)}); },
                [&] { Map().carve(Mask(bitmap), 0, 0); }});
}

TEST(Arguments, SizesBeyondTheLimitsAreRefused) {
    const Bitmap bitmap = disc(4);
    Map map({16, 16, {0, 0, 1, 1}, {}});
    expect_all(HM_ERROR_TOO_LARGE,
               {[] { Bitmap(max_side + 1, 1); }, [&] { bitmap.scaled(INT32_MAX, INT32_MAX); },
                [&] { bitmap.transformed({.scale_x = 1e30F}); },
                [&] {
                    bitmap.transformed({.pivot = {3e9F, 0}, .degrees = 180});
                },
                [] {
                    Map({16, 16, {0, 0, 1 << 15, 1 << 15}, {}});
                },
                [] {
                    Map({16, 16, {INT32_MAX, 0, 1, 1}, {}});
                },
                [] {
                    Map({16, 16, {}, {INT32_MAX, 0, 9, 9}});
                },
                [&] {
                    map.to_bitmap({0, 0, INT32_MAX, 1});
                },
                [&] { map.stamp(Mask(bitmap), INT32_MAX, INT32_MIN); }});
    map.carve(Mask(bitmap), INT32_MAX, INT32_MIN);
    EXPECT_EQ(map.bounds(), Rect{});
}

TEST(Arguments, AWriterRefusesWhatAFileCannotHold) {
    const std::vector<Bitmap> uneven{disc(4), disc(5)};
    const std::vector<Bitmap> even(2, disc(4));
    FileWriter writer;
    writer.add_layer("a");
    writer.add_layer("b");
    EXPECT_EQ(status_from([&] { writer.add_frame("no sheet yet", even); }), HM_ERROR_INVALID_ARGUMENT);
    writer.add_sheet("sheet");
    writer.add_frame("frame", even);
    const std::vector<uint8_t> before = writer.bytes();
    expect_all(HM_ERROR_INVALID_ARGUMENT,
               {[&] { writer.add_layer("too late"); }, [&] { writer.add_frame("", uneven); },
                [&] { writer.add_frame("", std::span(even).first(1)); },
                [&] {
                    writer.add_frame("", even, {NAN, 0});
                },
                [&] {
                    writer.add_animation("", std::vector<AnimationStep>{{1, 100}});
                },
                [&] { writer.add_map("", std::vector<Map>(2)); }});
    EXPECT_EQ(writer.bytes(), before);
}

TEST(Arguments, AFailureClearsTheResult) {
    const Mask owner(disc(3));
    auto* mask = const_cast<hm_mask*>(owner.handle());
    EXPECT_EQ(hm_mask_from_pixels(nullptr, nullptr, &mask), HM_ERROR_INVALID_ARGUMENT);
    EXPECT_EQ(mask, nullptr);
    EXPECT_EQ(hm_mask_clone(owner.handle(), nullptr), HM_ERROR_INVALID_ARGUMENT);
    hm_file* file = nullptr;
    EXPECT_EQ(hm_file_open(nullptr, &file), HM_ERROR_INVALID_ARGUMENT);
    EXPECT_EQ(hm_file_load(nullptr, 9, &file), HM_ERROR_INVALID_ARGUMENT);

    hm_transform transform{{}, HM_FLIP_NONE, 1, 1, 0};
    std::memset(&transform.flip, 0x55, sizeof transform.flip);
    EXPECT_EQ(hm_mask_transformed(owner.handle(), &transform, &mask, nullptr), HM_ERROR_INVALID_ARGUMENT);
}

TEST(Arguments, NullIsEmpty) {
    const Mask ball(disc(5));
    const auto meets_nothing = [](const auto& obstacle, MaskView body) {
        EXPECT_FALSE(overlap(obstacle, body, 0, 0) || overlap_point(obstacle, body, 0, 0) ||
                     overlap_normal(obstacle, body, 0, 0) || sweep(obstacle, body, {-9, 0}, {9, 0}));
        EXPECT_EQ(overlap_area(obstacle, body, 0, 0), 0);
        EXPECT_EQ(push_out(obstacle, body, {1, 2}, 5), (Point{1, 2}));
        EXPECT_EQ(move_and_slide(obstacle, body, {-9, 0}, {9, 3}).position, (Point{9, 3}));
    };
    Map walled({4, 4, {}, {}});
    walled.set_sides({Side::solid, Side::solid, Side::solid, Side::solid});
    meets_nothing(MaskView(), ball);
    meets_nothing(MapView(), ball);
    meets_nothing(ball, MaskView());
    meets_nothing(walled, MaskView());
    EXPECT_FALSE(MaskView().get(0, 0) || MapView().get(0, 0) || MapView().cell(0, 0) ||
                 overlap(MaskView(), {0, 0, 9, 9}));
    EXPECT_EQ(MaskView().to_bitmap(), Bitmap());
    EXPECT_EQ(MaskView().bounds(), MapView().bounds());
    EXPECT_EQ(find_free(MapView(), ball, {3, 4, 5, 5}, 9, 1), (Point{3, 4}));
    uint8_t byte = 9;
    MapView().to_bytes({0, 0, 1, 1}, &byte, 1);
    EXPECT_EQ(byte, 0);
    EXPECT_EQ(hm_file_frame_count(nullptr, 0) + hm_file_sheet_count(nullptr) + hm_file_map_count(nullptr),
              0U);
    EXPECT_EQ(hm_file_find_layer(nullptr, nullptr), HM_NO_INDEX);

    EXPECT_TRUE(hm_overlap_point(ball.handle(), ball.handle(), 0, 0, nullptr));
    EXPECT_TRUE(hm_sweep(ball.handle(), ball.handle(), {-9, 0}, {9, 0}, nullptr));
    EXPECT_TRUE(hm_move_and_slide(ball.handle(), ball.handle(), {-9, 0}, {9, 0}, nullptr, nullptr));
}

} // namespace
} // namespace hitmask::test
