// Sweeps, rays, push-out and move-and-slide, against masks and against maps.
#include "plain.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace hitmask::test {
namespace {

/// Calls check(obstacle, body, plain pair, dice) with random masks and random maps as the obstacle.
template <class Check>
void with_random_obstacles(int rounds, int32_t body_size, Check check) {
    with_each_kernel([&] {
        Dice dice(50);
        for (int round = 0; round < rounds && !testing::Test::HasFailure(); ++round) {
            SCOPED_TRACE(round);
            const Bitmap body = dice.shape(round % 4 == 0 ? body_size : body_size / 2);
            const Bitmap obstacle = dice.shape(round % 3 == 0 ? 150 : body_size / (round % 3));
            const Level level = random_level(dice);
            check(Mask(obstacle), Mask(body), PlainPair(plane_of(obstacle), body), dice);
            check(level.build(), Mask(body), PlainPair(plane_of(level), body), dice);
        }
    });
}

void check_contact(const PlainPair& plain, Point from, Point to, const std::optional<Contact>& contact) {
    const std::vector<Point> path = staircase(from, to);
    const auto hit = std::find_if(path.begin(), path.end(), [&](Point at) { return plain.hits(at); });
    ASSERT_EQ(contact.has_value(), hit != path.end()) << from << to;
    if (!contact) {
        return;
    }
    const Point before = hit == path.begin() ? from : hit[-1];
    ASSERT_EQ(contact->first_hit, *hit) << from << to;
    ASSERT_EQ(contact->last_free, before);
    ASSERT_EQ(contact->pixel, plain.first_pixel(*hit));
    ASSERT_NEAR(std::hypot(contact->normal_x, contact->normal_y), hit == path.begin() ? 0 : 1, 1e-6);
    const float facing = contact->normal_x * static_cast<float>(hit->x - before.x) +
                         contact->normal_y * static_cast<float>(hit->y - before.y);
    ASSERT_TRUE(hit == path.begin() || facing < 0);
}

/// The same pixels in cells of 16.
Map as_map(const Bitmap& bitmap) {
    Map map({16, 16, {}, bitmap.rect()});
    map.stamp(Mask(bitmap), 0, 0);
    return map;
}

/// Ground that rises to the right by `rise` in every `run` pixels, through the middle.
Bitmap slope(int64_t rise, int64_t run) {
    return render([&](int64_t x, int64_t y) { return y * run + x * rise >= 0; }, {-100, -100, 200, 200});
}

TEST(Sweep, MatchesStepping) {
    with_random_obstacles(120, 64,
                          [](const auto& obstacle, const Mask& body, const PlainPair& plain, Dice& dice) {
                              const PlainPair ray(plain.obstacle, Bitmap(1, 1, true));
                              for (int probe = 0; probe < 8; ++probe) {
                                  const Point from = dice.point(-60, 100);
                                  Point to = dice.point(-40, 80);
                                  to = probe == 0   ? Point{from.x, to.y}
                                       : probe == 1 ? Point{to.x, from.y}
                                       : probe == 2 ? from
                                                    : to;
                                  to = probe == 3 ? Point{from.x - 70, from.y - 70} : to;
                                  check_contact(plain, from, to, sweep(obstacle, body, from, to));
                                  check_contact(ray, from, to, raycast(obstacle, from, to));
                              }
                          });
}

// A path is clipped in floats or doubles by its length, and on a map in stretches that start off the line.
TEST(Sweep, LongPathsThatGrazeAnObstacleMatchStepping) {
    with_each_kernel([] {
        Dice dice(52);
        for (int round = 0; round < 300 && !HasFailure(); ++round) {
            const Bitmap obstacle = round % 2 ? disc(dice.roll(1, 20)) : Bitmap(dice.roll(1, 9), 3, true);
            const Bitmap body = disc(dice.roll(1, 4));
            const int32_t reach = round % 10 == 0 ? 5000 : 300;
            const Point half = dice.point(-reach, reach);
            const Point middle = dice.offset(obstacle, body);
            const Point from{middle.x - half.x, middle.y - half.y};
            const Point to{middle.x + half.x + dice.roll(0, 1), middle.y + half.y};
            const PlainPair plain(plane_of(obstacle), body);
            check_contact(plain, from, to, sweep(Mask(obstacle), Mask(body), from, to));
            check_contact(plain, from, to, sweep(as_map(obstacle), Mask(body), from, to));
        }
    });
}

TEST(Sweep, CrossesTheWholeRange) {
    const Bitmap block(9, 9, true);
    const auto check = [](const auto& obstacle) {
        EXPECT_EQ(raycast(obstacle, {INT32_MIN, 4}, {INT32_MAX, 4}).value().last_free, (Point{-1, 4}));
        EXPECT_EQ(raycast(obstacle, {INT32_MIN, INT32_MIN}, {INT32_MAX, INT32_MAX}).value().last_free,
                  (Point{0, -1}));
        EXPECT_EQ(raycast(obstacle, {INT32_MAX, INT32_MAX}, {INT32_MIN, INT32_MIN}).value().last_free,
                  (Point{8, 9}));
        EXPECT_FALSE(raycast(obstacle, {INT32_MIN, INT32_MAX - 9}, {INT32_MAX, INT32_MIN}));
        EXPECT_EQ(move_and_slide(obstacle, Mask(disc(3)), {3, INT32_MIN}, {3, INT32_MAX}).position,
                  (Point{3, -3}));
        EXPECT_EQ(push_out(obstacle, Mask(disc(3)), {3, 6}, INT32_MAX), (Point{3, 9}));
    };
    check(Mask(block));
    check(as_map(block));
    hm_contact contact{};
    EXPECT_FALSE(hm_sweep(Mask(block).handle(), Mask(block).handle(), {20, 0}, {30, 5}, &contact));
    EXPECT_EQ(contact.last_free, (Point{30, 5}));
}

TEST(Sweep, ABulletNeverPassesThroughAThinWall) {
    const Mask bullet(Bitmap(2, 2, true));
    for (const int64_t lean : {0, 1, -1}) {
        const Bitmap wall = render([&](int64_t x, int64_t y) { return x == lean * y; }, {-60, -60, 120, 120});
        const Mask mask(wall);
        const Map map = as_map(wall);
        for (int32_t start = 0; start < 100; ++start) {
            bool hit = false;
            for (Point at{20 + start % 10, 55 + start / 10}; at.x < 100 && !hit; at.x += 10) {
                hit = sweep(mask, bullet, at, {at.x + 10, at.y}).has_value();
                ASSERT_EQ(sweep(map, bullet, at, {at.x + 10, at.y}).has_value(), hit);
            }
            ASSERT_TRUE(hit);
            ASSERT_TRUE(raycast(map, {20, 50 + start / 5}, {100, 70 - start / 5}));
        }
    }
}

TEST(Sweep, TheNormalOfASlopeIsWithinFiveDegrees) {
    for (const Point steepness : {Point{1, 1}, {-1, 1}, {0, 1}, {1, 2}, {2, 1}, {-1, 3}}) {
        const Bitmap ground = slope(steepness.x, steepness.y);
        const Mask mask(ground);
        const Map map = as_map(ground);
        for (const Bitmap& shape : {disc(1), disc(12), Bitmap(10, 14, true)}) {
            for (int32_t x = 90; x < 110; ++x) {
                const Point from{x - 20 * steepness.x, 20};
                for (const auto& contact :
                     {sweep(mask, Mask(shape), from, {x, 150}), sweep(map, Mask(shape), from, {x, 150})}) {
                    const double along = -(contact.value().normal_x * 1.0 * steepness.x +
                                           contact->normal_y * 1.0 * steepness.y);
                    ASSERT_GT(along / std::hypot(steepness.x, steepness.y),
                              std::cos(5 * std::numbers::pi / 180))
                        << steepness << x;
                }
            }
        }
    }
}

TEST(Sweep, CornersAndThinWallsDoNotTiltTheNormal) {
    Bitmap room(60, 40);
    room.fill({10, 30, 40, 1});
    room.fill({49, 0, 1, 30});
    const Mask walls(room);
    const Mask box(Bitmap(4, 2, true));
    for (int32_t x = 7; x <= 45; ++x) {
        const Contact landing = sweep(walls, box, {x, 0}, {x, 39}).value();
        ASSERT_EQ((Vector{landing.normal_x, landing.normal_y}), (Vector{0, -1})) << x;
    }
    for (int32_t y = -1; y <= 28; ++y) {
        const Contact bump = sweep(walls, box, {20, y}, {59, y}).value();
        ASSERT_EQ((Vector{bump.normal_x, bump.normal_y}), (Vector{-1, 0})) << y;
    }
}

TEST(PushOut, TheNormalOfAStandingOverlapFollowsTheArea) {
    with_random_obstacles(
        40, 64, [](const auto& obstacle, const Mask& body, const PlainPair& plain, Dice& dice) {
            const Point at = dice.point(-10, 20);
            const std::optional<Vector> normal = overlap_normal(obstacle, body, at.x, at.y);
            ASSERT_EQ(normal.has_value(), plain.hits(at));
            const auto x = static_cast<double>(plain.area({at.x - 1, at.y}) - plain.area({at.x + 1, at.y}));
            const auto y = static_cast<double>(plain.area({at.x, at.y - 1}) - plain.area({at.x, at.y + 1}));
            const double length = std::hypot(x, y);
            ASSERT_TRUE(!normal ||
                        std::hypot(normal->x * length - x, normal->y * length - y) <= length * 1e-6);
        });
}

TEST(PushOut, FindsTheNearestFreePosition) {
    with_random_obstacles(60, 16,
                          [](const auto& obstacle, const Mask& body, const PlainPair& plain, Dice& dice) {
                              for (int probe = 0; probe < 8; ++probe) {
                                  const Point at = probe % 2 ? dice.point(-5, 12) : dice.point(-90, 120);
                                  const int32_t limit = dice.roll(0, 24);
                                  ASSERT_EQ(push_out(obstacle, body, at, limit),
                                            nearest_free(at, limit, [&](Point on) { return plain.hits(on); }))
                                      << at << limit;
                              }
                          });
}

// Beyond a few pixels, positions are ruled out a patch at a time.
TEST(PushOut, FindsTheNearestOfAFewHolesFarAway) {
    with_each_kernel([] {
        Dice dice(51);
        for (int round = 0; round < 16; ++round) {
            const Bitmap shape =
                round % 4 == 0 ? dice.shape(dice.roll(65, 90), 9) : dice.shape(dice.roll(3, 30), 20);
            Bitmap rock = render([&](int64_t, int64_t) { return !dice.one_in(3); }, {0, 0, 400, 400});
            for (int hole = 0; hole < 3; ++hole) {
                rock.erase(shape, dice.roll(50, 330), dice.roll(50, 330));
            }
            const Mask obstacle(rock);
            const Mask body(shape);
            const Point at = dice.point(180, 220);
            constexpr int32_t limit = 150;
            const auto nearest =
                nearest_free(at, limit, [&](Point on) { return overlap(obstacle, body, on.x, on.y); });
            ASSERT_EQ(push_out(obstacle, body, at, limit), nearest) << round;
            ASSERT_EQ(push_out(as_map(rock), body, at, limit), nearest) << round;
        }
    });
}

TEST(PushOut, FreesASpriteThatFlippedIntoAWall) {
    const Map wall = as_map(Bitmap(16, 64, true));
    const Bitmap facing_right = picture({"...####", "...#...", "...#..."});
    ASSERT_FALSE(overlap(wall, Mask(facing_right), 13, 30));
    const Mask facing_left(facing_right.flipped(Flip::x));
    EXPECT_EQ(push_out(wall, facing_left, {13, 30}, 8), (Point{16, 30}));
    EXPECT_EQ(push_out(wall, facing_left, {13, 30}, 2), std::nullopt);
}

TEST(PushOut, EndsInAWorldWithNoRoom) {
    Map map = as_map(render([](int64_t x, int64_t y) { return (x + y) % 2 == 0; }, {0, 0, 32, 32}));
    map.set_sides({Side::wrap, Side::solid, Side::wrap, Side::wrap});
    EXPECT_EQ(push_out(map, Mask(disc(3)), {5, -4000}, INT32_MAX), std::nullopt);
}

/// Move-and-slide as the manual describes it, a step at a time.
Slide slide_plainly(const PlainPair& plain, Point from, Point to, SlideOptions options) {
    Slide slide{from, false, false, false, plain.hits(from)};
    Point& at = slide.position;
    const std::vector<Point> path = staircase(from, to);
    for (size_t index = 1; index < path.size(); ++index) {
        const Point step{path[index].x - path[index - 1].x, path[index].y - path[index - 1].y};
        const bool snaps = step.x != 0 && to.y >= from.y && plain.hits({at.x, at.y + 1});
        int32_t rise = 0;
        const auto blocked = [&] { return slide.stuck || plain.hits({at.x + step.x, at.y + step.y - rise}); };
        while (step.x != 0 && blocked() && rise < options.step_height &&
               !plain.hits({at.x, at.y - rise - 1})) {
            ++rise;
        }
        if (blocked()) {
            (step.x != 0 ? slide.blocked_x : slide.blocked_y) = true;
            continue;
        }
        at = {at.x + step.x, at.y + step.y - rise};
        for (int32_t drop = options.snap_distance; snaps && drop > 0; --drop) {
            const std::vector<Point> fall = staircase(at, {at.x, at.y + drop});
            if (plain.hits({at.x, at.y + drop + 1}) &&
                std::none_of(fall.begin(), fall.end(), [&](Point on) { return plain.hits(on); })) {
                at.y += drop;
                break;
            }
        }
    }
    slide.on_ground = plain.hits({at.x, at.y + 1});
    return slide;
}

auto fields(const Slide& slide) {
    return std::tuple(slide.position, slide.blocked_x, slide.blocked_y, slide.on_ground, slide.stuck);
}

TEST(Slide, MatchesStepping) {
    with_random_obstacles(90, 16,
                          [](const auto& obstacle, const Mask& body, const PlainPair& plain, Dice& dice) {
                              for (int probe = 0; probe < 8; ++probe) {
                                  const Point from = dice.point(-40, 80);
                                  const Point to = dice.point(-40, 80);
                                  const SlideOptions options{dice.roll(0, 3), dice.roll(0, 3)};
                                  ASSERT_EQ(fields(move_and_slide(obstacle, body, from, to, options)),
                                            fields(slide_plainly(plain, from, to, options)))
                                      << from << to;
                              }
                          });
}

TEST(Slide, SteepAndShallowPathsMatchStepping) {
    with_random_obstacles(30, 16,
                          [](const auto& obstacle, const Mask& body, const PlainPair& plain, Dice& dice) {
                              for (int probe = 0; probe < 4; ++probe) {
                                  const Point from = dice.point(-10, 40);
                                  const Point travel{dice.roll(-700, 700), dice.roll(-20, 20)};
                                  const Point to = probe % 2 ? Point{from.x + travel.x, from.y + travel.y}
                                                             : Point{from.x + travel.y, from.y + travel.x};
                                  const SlideOptions options{dice.roll(0, 3), dice.roll(0, 3)};
                                  ASSERT_EQ(fields(move_and_slide(obstacle, body, from, to, options)),
                                            fields(slide_plainly(plain, from, to, options)))
                                      << from << to;
                              }
                          });
}

TEST(Slide, AGoalAtTheEndOfTheRangeStillSlidesAlongTheOtherAxis) {
    Map room({16, 16, {0, 0, 64, 64}, {}});
    room.set_sides({Side::solid, Side::solid, Side::solid, Side::solid});
    const Mask body(Bitmap(12, 20, true));
    for (int32_t goal = 0; goal < 1000; goal += 5) {
        ASSERT_EQ(move_and_slide(room, body, {500, 9}, {goal, INT32_MAX}, {2, 2}).position,
                  (Point{goal, 1004}));
        ASSERT_EQ(move_and_slide(room, body, {500, 9}, {INT32_MIN, goal}).position, (Point{0, goal}));
    }
}

TEST(Slide, NeverCatchesOnASeam) {
    const std::vector<Bitmap> ground{Bitmap(16, 16, true)};
    const Map floor({16, 16, {0, 0, 101, 1}, {}}, ground, std::vector<uint32_t>(101, 0));
    const Mask body(Bitmap(10, 14, true));
    for (Point at{0, -14}; at.x < 1600; at.x += 7) {
        const Slide slide = move_and_slide(floor, body, at, {at.x + 7, at.y + 3});
        ASSERT_EQ(slide.position, (Point{at.x + 7, -14}));
        ASSERT_TRUE(slide.on_ground && slide.blocked_y && !slide.blocked_x);
    }
}

TEST(Slide, WalksUpAndDownSlopesAndAlongWalls) {
    const Map hill = as_map(slope(1, 1));
    const Mask body(Bitmap(4, 8, true));
    const Point start = sweep(hill, body, {60, 0}, {60, 199}).value().last_free;
    EXPECT_TRUE(move_and_slide(hill, body, start, {80, start.y}).blocked_x);
    const Point top = move_and_slide(hill, body, start, {80, start.y}, {1, 0}).position;
    EXPECT_EQ(top, (Point{80, start.y - 20}));
    EXPECT_FALSE(move_and_slide(hill, body, top, {60, top.y}, {1, 0}).on_ground);
    EXPECT_EQ(move_and_slide(hill, body, top, {60, top.y}, {1, 1}).position, start);
    EXPECT_EQ(move_and_slide(Mask(Bitmap(5, 90, true)), body, {-9, 10}, {20, 50}, {3, 0}).position,
              (Point{-4, 50}));
}

} // namespace
} // namespace hitmask::test
