// Queries on masks that are flipped, turned or scaled, and the poses that are built from them.
#include "plain.hpp"

#include <gtest/gtest.h>

#include <cmath>

namespace hitmask::test {
namespace {

TEST(Pose, IsBuiltWithThePixelsOfThePlainLoop) {
    with_each_kernel([] {
        Dice dice(90);
        for (int round = 0; round < 500; ++round) {
            const Bitmap bitmap = dice.shape(round % 10 == 0 ? 140 : 40);
            const Transform transform = dice.transform(bitmap);
            const Placed<Bitmap> expected = plainly_transformed(bitmap, transform);
            const Placed<Bitmap> from_bitmap = bitmap.transformed(transform);
            const Placed<Mask> from_mask = Mask(bitmap).transformed(transform);
            ASSERT_EQ(from_bitmap.shape, expected.shape) << round;
            ASSERT_EQ(from_bitmap.offset, expected.offset) << round;
            ASSERT_EQ(from_mask.shape.to_bitmap(), expected.shape) << round;
            ASSERT_EQ(from_mask.offset, expected.offset) << round;
        }
    });
}

/// `ask` is called with each query's function, and passes it the arguments.
template <class Ask>
void check_queries(const PlainPair& plain, Point at, Ask ask) {
    const std::optional<Point> first = plain.first_pixel(at);
    ASSERT_EQ(ask([](const auto&... arguments) { return overlap(arguments...); }), first.has_value()) << at;
    ASSERT_EQ(ask([](const auto&... arguments) { return overlap_point(arguments...); }), first) << at;
    ASSERT_EQ(ask([](const auto&... arguments) { return overlap_area(arguments...); }), plain.area(at)) << at;
}

/// At a few random offsets. A side with no transform is passed as a plain mask.
void check_pair(Dice& dice, const Bitmap& a, const std::optional<Transform>& a_transform, const Bitmap& b,
                const std::optional<Transform>& b_transform) {
    const Mask masks[] = {Mask(a), Mask(b)};
    const PoseView fixed(masks[0], a_transform.value_or(Transform()));
    const PoseView moved(masks[1], b_transform.value_or(Transform()));
    const Placed<Bitmap> first = plainly_transformed(a, a_transform.value_or(Transform()));
    const Placed<Bitmap> second = plainly_transformed(b, b_transform.value_or(Transform()));
    const PlainPair plain([&, own = plane_of(first.shape)](
                              int64_t x, int64_t y) { return own(x - first.offset.x, y - first.offset.y); },
                          second.shape);
    for (int probe = 0; probe < 6; ++probe) {
        const Point between = dice.offset(first.shape, second.shape);
        const Point at{between.x + first.offset.x, between.y + first.offset.y};
        const Point frame{at.x - second.offset.x, at.y - second.offset.y};
        check_queries(plain, at, [&](auto query) {
            return !a_transform   ? query(masks[0], moved, frame.x, frame.y)
                   : !b_transform ? query(fixed, masks[1], frame.x, frame.y)
                                  : query(fixed, moved, frame.x, frame.y);
        });
    }
}

TEST(Pose, PairsMatchThePlainLoop) {
    with_each_kernel([] {
        Dice dice(91);
        for (int round = 0; round < 500 && !HasFailure(); ++round) {
            SCOPED_TRACE(round);
            const Bitmap a = dice.shape(round % 8 == 0 ? 140 : 33);
            const Bitmap b = dice.shape(round % 8 < 2 ? 100 : 33);
            const std::optional<Transform> transforms[] = {dice.transform(a), dice.transform(b)};
            check_pair(dice, a, round % 5 < 2 ? std::nullopt : transforms[0], b,
                       round % 5 == 2 ? std::nullopt : transforms[1]);
        }
    });
}

// Flips have kernels of their own, which read wide masks a strip at a time.
TEST(Pose, FlippedPairsOfEverySizeMatchThePlainLoop) {
    with_each_kernel([] {
        Dice dice(95);
        const auto flip_of = [&](const Bitmap& bitmap) {
            return Transform{.pivot = dice.transform(bitmap).pivot,
                             .flip = static_cast<Flip>(dice.roll(0, dice.one_in(4) ? 3 : 1))};
        };
        for (int round = 0; round < 400 && !HasFailure(); ++round) {
            SCOPED_TRACE(round);
            const Bitmap a = dice.shape(round % 2 == 0 ? 200 : 33);
            const Bitmap b = dice.shape(round % 4 < 2 ? 200 : 33);
            const Transform flips[] = {flip_of(a), flip_of(b)};
            check_pair(dice, a, flips[0], b, flips[1]);
        }
    });
}

// Octagons and inner boxes decide by a hair only where two shapes all but touch, which random offsets seldom
// find.
TEST(Pose, ShortcutsAgreeWithTheBuiltPosesAtEveryOffset) {
    with_each_kernel([] {
        Dice dice(92);
        for (int round = 0; round < 180; ++round) {
            const auto shape = [&] {
                return dice.one_in(2) ? disc(dice.roll(1, 14)) : dice.shape(dice.roll(1, 36), 7);
            };
            const Bitmap a = shape();
            const Bitmap b = shape();
            const Mask masks[] = {Mask(a), Mask(b)};
            const Transform transforms[] = {round % 3 == 0 ? dice.transform(a) : Transform(),
                                            dice.transform(b)};
            const Placed<Mask> first = masks[0].transformed(transforms[0]);
            const Placed<Mask> second = masks[1].transformed(transforms[1]);
            for (int32_t dy = -second.shape.height(); dy <= first.shape.height(); ++dy) {
                for (int32_t dx = -second.shape.width(); dx <= first.shape.width(); ++dx) {
                    const PoseView moved(masks[1], transforms[1]);
                    const Point at{dx + first.offset.x - second.offset.x,
                                   dy + first.offset.y - second.offset.y};
                    ASSERT_EQ(round % 3 == 0 ? overlap(PoseView(masks[0], transforms[0]), moved, at.x, at.y)
                                             : overlap(masks[0], moved, at.x, at.y),
                              overlap(first.shape, second.shape, dx, dy))
                        << round;
                }
            }
        }
    });
}

// A hit near the pivot is found without the angle. A single pixel shows whether that claims one too many.
TEST(Pose, ADotFindsEveryPixelOfATurnedBlock) {
    with_each_kernel([] {
        Dice dice(94);
        const Mask dot(Bitmap(1, 1, true));
        for (int round = 0; round < 200; ++round) {
            const Bitmap block(dice.roll(3, 30), dice.roll(3, 30), true);
            Transform transform = dice.transform(block);
            transform.scale_x *= round % 2 ? 1.0F : 3.0F;
            transform.scale_y *= round % 2 ? 1.0F : 3.0F;
            const Placed<Bitmap> pose = plainly_transformed(block, transform);
            const Mask mask(block);
            for (int32_t y = -2; y < pose.shape.height() + 2; ++y) {
                for (int32_t x = -2; x < pose.shape.width() + 2; ++x) {
                    ASSERT_EQ(overlap(dot, PoseView(mask, transform), -x - pose.offset.x, -y - pose.offset.y),
                              pose.shape.get(x, y))
                        << round;
                }
            }
        }
    });
}

TEST(Pose, MapsMatchThePlainLoop) {
    with_each_kernel([] {
        Dice dice(93);
        for (int round = 0; round < 150 && !HasFailure(); ++round) {
            SCOPED_TRACE(round);
            const Level level = random_level(dice);
            const Map map = level.build();
            const Bitmap body = dice.shape(round % 5 == 0 ? 80 : 32);
            const Mask mask(body);
            const Transform transform = dice.transform(body);
            const Placed<Bitmap> pose = plainly_transformed(body, transform);
            const PlainPair plain(plane_of(level), pose.shape);
            for (int probe = 0; probe < 6; ++probe) {
                const Point at = dice.point(-100, 130);
                check_queries(plain, at, [&](auto query) {
                    return query(map, PoseView(mask, transform), at.x - pose.offset.x, at.y - pose.offset.y);
                });
            }
        }
    });
}

TEST(Pose, OneThatCannotBeBuiltIsEmpty) {
    const Mask block(Bitmap(40, 40, true));
    Map map({16, 16, {}, {0, 0, 1, 1}});
    map.set_sides({Side::solid, Side::solid, Side::solid, Side::solid});
    for (const Transform& refused : std::initializer_list<Transform>{{.scale_x = 0},
                                                                     {.scale_y = -1},
                                                                     {.scale_x = 1000},
                                                                     {.degrees = NAN},
                                                                     {.degrees = INFINITY},
                                                                     {.pivot = {NAN, 0}},
                                                                     {.pivot = {3e9F, 0}, .flip = Flip::x}}) {
        EXPECT_THROW(block.transformed(refused), Error);
        const PoseView pose(block, refused);
        EXPECT_FALSE(overlap(block, pose, 0, 0));
        EXPECT_FALSE(overlap(map, pose, 0, 0));
        EXPECT_EQ(overlap_area(pose, PoseView(block, {}), 0, 0), 0);
        EXPECT_EQ(overlap_point(map, pose, 0, 0), std::nullopt);
    }
    const hm_transform turn = Transform{.degrees = 10}.plain();
    EXPECT_TRUE(hm_overlap_transformed(block.handle(), block.handle(), 39, 39, nullptr));
    EXPECT_TRUE(
        hm_overlap_point_both_transformed(block.handle(), block.handle(), 0, 0, &turn, &turn, nullptr));
    EXPECT_FALSE(hm_overlap_transformed(nullptr, block.handle(), 0, 0, &turn));
    EXPECT_FALSE(hm_overlap_transformed(block.handle(), nullptr, 0, 0, &turn));
    EXPECT_EQ(hm_map_overlap_area_transformed(nullptr, block.handle(), 0, 0, &turn), 0);
}

TEST(Pose, TheLargestMasksAndTheEndsOfTheRange) {
    with_each_kernel([] {
        const Mask beam(Bitmap(31'900, 3, true));
        const Mask dot(Bitmap(1, 1, true));
        for (const Transform& transform :
             {Transform{.pivot = {9, 1}, .flip = Flip::turn_180},
              Transform{.pivot = {30000, 2}, .scale_x = 0.9F, .degrees = 0.03F},
              Transform{.pivot = {30000, 2}, .degrees = 0.03F},
              Transform{.pivot = {30000, 2}, .scale_x = 1.02F, .degrees = 0.03F}}) {
            const Placed<Mask> built = beam.transformed(transform);
            const PoseView pose(beam, transform);
            for (int32_t y = 0; y < built.shape.height(); ++y) {
                for (int32_t x = y; x < built.shape.width(); x += 997) {
                    ASSERT_EQ(overlap(dot, pose, -x - built.offset.x, -y - built.offset.y),
                              built.shape.get(x, y));
                }
            }
            for (const int32_t far : {INT32_MIN, INT32_MAX}) {
                EXPECT_FALSE(overlap(beam, pose, far, 0));
                EXPECT_EQ(overlap_area(pose, pose, far, far), 0);
            }
        }
    });
}

} // namespace
} // namespace hitmask::test
