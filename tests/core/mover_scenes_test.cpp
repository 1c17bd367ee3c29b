// The mover in the scenes that games have: platforms, ladders, slopes, doorways, and the ends of the range.
#include "plain.hpp"

#include <gtest/gtest.h>

#include <cmath>

namespace hitmask::test {
namespace {

class MoverScene : public testing::Test {
protected:
    Mask body{Bitmap(8, 12, true)};
    Mask plank{Bitmap(40, 4, true)};
    /// Something to stand on at y = 50, above the floor at y = 100.
    std::vector<Obstacle> room{{plank, Role::solid, {0, 100}}, {plank, Role::one_way, {0, 50}}};
};

TEST_F(MoverScene, ABodyHalfThroughAPlatformIsNotLiftedAndFallsBack) {
    const MoveResult jump = move(room, body, {10, 88}, {10, 42});
    ASSERT_EQ(jump.position, (Point{10, 42}));
    EXPECT_FALSE(jump.ground || jump.stuck || jump.blocked_y);
    EXPECT_EQ(push_out(room, body, jump.position, 16), jump.position);
    const MoveResult fall = move(room, body, jump.position, {10, 200});
    EXPECT_EQ(fall.position, (Point{10, 88}));
    EXPECT_EQ(fall.ground.value().obstacle, 0U);

    room[1] = {plank, Role::solid, {0, 50}};
    EXPECT_EQ(push_out(room, body, jump.position, 16), (Point{10, 38}));
}

TEST_F(MoverScene, APlatformHoldsABodyThatClearedItUntilItDropsThrough) {
    const MoveResult landing = move(room, body, move(room, body, {10, 88}, {10, 38}).position, {10, 9999});
    ASSERT_EQ(landing.position, (Point{10, 38}));
    EXPECT_EQ(landing.ground.value().obstacle, 1U);
    EXPECT_EQ(landing.ground->pixel, (Point{10, 50}));
    EXPECT_EQ(landing.ground->normal, (Vector{0, -1}));
    // One pixel is enough: with its feet inside, the body falls on.
    const MoveResult drop = move(room, body, landing.position, {10, 39}, {.drop_through = true});
    EXPECT_FALSE(drop.ground);
    EXPECT_EQ(move(room, body, drop.position, {10, 9999}).position, (Point{10, 88}));
}

TEST_F(MoverScene, ALadderListedAgainAsOneWayIsWalkedPastAndStoodOn) {
    const Mask ladder(Bitmap(6, 50, true));
    room[1] = {ladder, Role::ladder, {16, 50}};
    room.emplace_back(ladder, Role::one_way, Point{16, 50});
    const MoveResult past = move(room, body, {0, 88}, {30, 89}, {.step_height = 2, .snap_distance = 2});
    EXPECT_EQ(past.position, (Point{30, 88}));
    EXPECT_TRUE(past.touched(1) && !past.touching(1));
    const MoveResult top = move(room, body, {15, 0}, {15, 99});
    EXPECT_EQ(top.position, (Point{15, 38}));
    EXPECT_TRUE(move(room, body, top.position, {15, 39}, {.drop_through = true}).touching(1));
}

TEST_F(MoverScene, ASlopeOfEitherRoleIsWalkedUpAndDownAndGivesItsNormal) {
    const Mask ramp(
        render([](int64_t x, int64_t y) { return x + y >= 100 && x + y < 104; }, {0, 0, 100, 100}));
    for (const Role role : {Role::solid, Role::one_way}) {
        const std::array hill{Obstacle(ramp, role)};
        const Point start = move(hill, body, {20, 0}, {20, 99}).position;
        const MoveResult top = move(hill, body, start, {60, start.y}, {.step_height = 1});
        EXPECT_EQ(top.position, (Point{60, start.y - 40}));
        EXPECT_NEAR(top.ground.value().normal.x, -std::sqrt(0.5), 0.05);
        EXPECT_NEAR(top.ground->normal.y, -std::sqrt(0.5), 0.05);
        EXPECT_EQ(move(hill, body, top.position, {20, top.position.y}, {.snap_distance = 1}).position, start);
    }
}

TEST_F(MoverScene, AFastBodyMissesNoThinSensor) {
    const Mask wire(Bitmap(1, 40, true));
    const std::array wires{Obstacle(wire, Role::sensor, {5000, 0}), Obstacle(wire, Role::sensor, {5000, 40})};
    std::array<Touch, 2> touches;
    const MoveResult result = move(wires, body, {0, 3}, {100'000, 3}, {.touches = touches});
    EXPECT_EQ(result.position, (Point{100'000, 3}));
    EXPECT_TRUE(result.touched(0) && !result.touching(0) && !result.touched(1));
    EXPECT_EQ(touches[0].pixel, (Point{5000, 3}));
}

/// Walks a square of 8 px from the left of a scene of 64 x 64 px to its right, with the scene turned and
/// mirrored in all eight ways. Without a nudge it must stop, and with one get through.
void expect_nudged_in_every_direction(const Plane& scene, int32_t corner_nudge) {
    const Mask body(Bitmap(8, 8, true));
    for (uint32_t bits = 0; bits < 8; ++bits) {
        const auto flip = static_cast<Flip>(bits);
        const auto turned = [&](int32_t x) {
            Bitmap marker(64, 64);
            marker.fill({x, 28, 8, 8});
            const Rect box = marker.flipped(flip).bounds();
            return Point{box.x, box.y};
        };
        const Mask obstacle(render(scene, {0, 0, 64, 64}).flipped(flip));
        const std::array obstacles{Obstacle(obstacle)};
        const Point from = turned(0);
        const Point to = turned(56);
        const MoveResult stopped = move(obstacles, body, from, to);
        EXPECT_TRUE(stopped.blocked_x || stopped.blocked_y) << bits;
        const MoveResult nudged = move(obstacles, body, from, to, {.corner_nudge = corner_nudge});
        EXPECT_FALSE(nudged.blocked_x || nudged.blocked_y) << bits;
        EXPECT_EQ(from.x != to.x ? nudged.position.x - to.x : nudged.position.y - to.y, 0) << bits;
    }
}

TEST(MoverNudge, GoesRoundARoundRock) {
    expect_nudged_in_every_direction(
        [](int64_t x, int64_t y) { return (x - 32) * (x - 32) + (y - 22) * (y - 22) <= 144; }, 3);
}

TEST(MoverNudge, GoesAlongADiagonalWall) {
    expect_nudged_in_every_direction([](int64_t x, int64_t y) { return y <= x; }, 1);
}

TEST(MoverNudge, GoesThroughADoorwayThatIsAPixelOff) {
    expect_nudged_in_every_direction([](int64_t x, int64_t y) { return x / 8 == 4 && (y < 29 || y >= 37); },
                                     1);
}

TEST(MoverNudge, LeavesABodyStillAtAFlatWall) {
    const Mask wall(Bitmap(4, 100, true));
    const std::array obstacles{Obstacle(wall, Role::solid, {20, 0})};
    const MoveResult result =
        move(obstacles, Mask(Bitmap(8, 8, true)), {0, 40}, {50, 40}, {.corner_nudge = 8});
    EXPECT_EQ(result.position, (Point{12, 40}));
    EXPECT_EQ(result.blocked_x.value().pixel, (Point{20, 40}));
}

TEST_F(MoverScene, ObstaclesAndPathsMayLieAtTheEndsOfTheRange) {
    Map map({16, 16, {}, {}});
    map.stamp(plank, 0, 0);
    for (const Role role : {Role::solid, Role::one_way}) {
        for (const int32_t x : {INT32_MIN, INT32_MAX - 40}) {
            const Point far{x, INT32_MAX - 4};
            for (const Obstacle floor : {Obstacle(plank, role, far), Obstacle(map, role, far)}) {
                const std::array obstacles{floor, Obstacle(map, Role::sensor, {x, INT32_MIN + 99})};
                for (const size_t count : {1, 2}) {
                    const auto some = std::span(obstacles).first(count);
                    const MoveResult fall = move(some, body, {x, INT32_MIN}, {x, INT32_MAX}, {2, 2});
                    EXPECT_EQ(fall.position, (Point{x, far.y - 12}));
                    EXPECT_EQ(fall.ground.value().pixel, far);
                    EXPECT_EQ(fall.touched(1), count == 2);
                    EXPECT_EQ(move(some, body, {~x, INT32_MIN}, {x, 0}, {2, 2, 2}).position, (Point{x, 0}));
                    EXPECT_EQ(push_out(some, body, {x, far.y - 11}, INT32_MAX),
                              (Point{x, far.y - (role == Role::solid ? 12 : 11)}));
                }
            }
        }
    }
}

TEST_F(MoverScene, NullCountsAsEmpty) {
    hm_move_result result{};
    result.size = sizeof result;
    EXPECT_FALSE(hm_move(nullptr, 3, body.handle(), {1, 2}, {30, 40}, nullptr, &result));
    EXPECT_EQ(result.position, (Point{30, 40}));
    EXPECT_EQ(result.ground, HM_NO_INDEX);
    EXPECT_TRUE(hm_move(detail::plain(room), room.size(), body.handle(), {0, 0}, {0, 99}, nullptr, nullptr));
    EXPECT_EQ(move(room, MaskView(), {0, 0}, {0, 200}).position, (Point{0, 200}));
    EXPECT_EQ(move(std::array{Obstacle()}, body, {0, 0}, {0, 200}).position, (Point{0, 200}));
    EXPECT_EQ(push_out(std::span<const Obstacle>(), body, {3, 4}, 0), (Point{3, 4}));
}

TEST_F(MoverScene, StructsOfOtherVersionsAreReadAndWrittenByTheirSize) {
    struct LongerObstacle {
        hm_obstacle known;
        uint64_t unknown;
    };
    const LongerObstacle obstacles[] = {
        {{sizeof(LongerObstacle), HM_ROLE_SOLID, nullptr, plank.handle(), {0, 100}}, UINT64_MAX},
        {{0, HM_ROLE_ONE_WAY, nullptr, plank.handle(), {0, 50}}, UINT64_MAX}};
    const hm_move_options options{offsetof(hm_move_options, drop_through), 0, 0, 0, 1, nullptr};
    hm_move_result result{};
    result.size = offsetof(hm_move_result, ground_pixel);
    EXPECT_TRUE(hm_move(&obstacles[0].known, 2, body.handle(), {5, 0}, {5, 200}, &options, &result));
    EXPECT_EQ(result.size, offsetof(hm_move_result, ground_pixel));
    EXPECT_EQ(result.position, (Point{5, 38}));
    EXPECT_EQ(result.ground, 1U);
    EXPECT_EQ(result.ground_pixel, Point{});
}

} // namespace
} // namespace hitmask::test
