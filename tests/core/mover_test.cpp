// The mover among random obstacles of every role, against plain loops.
#include "plain_move.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <deque>
#include <map>
#include <sstream>

namespace hitmask::test {
namespace {

/// The same obstacles for the library and for the plain loops.
class Scene {
public:
    void add(const Bitmap& bitmap, Role role, Point at) {
        obstacles.emplace_back(masks_.emplace_back(bitmap), role, at);
        add_plane(plane_of(bitmap), role, at);
    }
    void add(const Level& level, Role role, Point at) {
        obstacles.emplace_back(maps_.emplace_back(level.build()), role, at);
        add_plane(plane_of(level), role, at);
    }
    void add_random(Dice& dice, Role role) {
        switch (dice.roll(0, 3)) {
        case 0: add(random_level(dice), role, dice.point(-30, 30)); break;
        case 1: add(dice.shape(70), role, dice.point(-30, 60)); break;
        case 2: add(disc(dice.roll(9, 70)), role, dice.point(-30, 60)); break;
        default: add(Bitmap(dice.roll(30, 150), dice.roll(1, 4), true), role, {-40, dice.roll(0, 80)}); break;
        }
    }

    std::vector<Obstacle> obstacles;
    std::vector<PlainObstacle> planes;

private:
    void add_plane(const Plane& plane, Role role, Point at) {
        planes.push_back({[=](int64_t x, int64_t y) { return plane(x - at.x, y - at.y); }, role});
    }

    std::deque<Mask> masks_;
    std::deque<Map> maps_;
};

/// All but the normal, as text that reads well in a failure.
std::string described(const MoveResult& result, std::span<const Touch> touches = {}) {
    std::ostringstream text;
    const auto add = [&](const char* name, const auto& meeting) {
        if (meeting) {
            text << ", " << name << ' ' << meeting->obstacle << " at " << meeting->pixel;
        }
    };
    text << result.position << (result.stuck ? ", stuck" : "");
    add("on", result.ground);
    add("x blocked by", result.blocked_x);
    add("y blocked by", result.blocked_y);
    text << ", bits " << result.touched_bits << ' ' << result.touching_bits;
    for (const Touch& touch : touches) {
        text << ", " << touch.touched << touch.touching << touch.pixel;
    }
    return text.str();
}

/// What a ray gives that comes down on the same pixel.
Vector normal_from_above(const Obstacle& obstacle, Point pixel) {
    const Point to{pixel.x - obstacle.at().x, pixel.y - obstacle.at().y};
    const Point from{to.x, to.y - 1};
    const Contact contact =
        (obstacle.map() ? raycast(obstacle.map(), from, to) : raycast(obstacle.mask(), from, to)).value();
    return {contact.normal_x, contact.normal_y};
}

MoveResult checked_move(const Scene& scene, const Bitmap& body, Point from, Point to, MoveOptions options) {
    const Mask mask(body);
    const MoveResult without_touches = move(scene.obstacles, mask, from, to, options);
    std::vector<Touch> touches(scene.obstacles.size());
    options.touches = touches;
    const MoveResult expected = move_plainly(scene.planes, body, from, to, options);
    const std::string expected_text = described(expected, touches);
    // What an earlier move left in the list must not show through.
    for (Touch& touch : touches) {
        touch.touched = touch.touching = true;
    }
    const MoveResult with_touches = move(scene.obstacles, mask, from, to, options);
    EXPECT_EQ(described(with_touches, touches), expected_text) << from << to;
    EXPECT_EQ(described(without_touches), described(expected)) << from << to;
    for (const MoveResult& result : {with_touches, without_touches}) {
        if (const std::optional<Ground> ground = result.ground) {
            EXPECT_EQ(ground->normal,
                      result.stuck ? Vector{}
                                   : normal_from_above(scene.obstacles[ground->obstacle], ground->pixel));
        }
    }
    return expected;
}

MoveOptions random_options(Dice& dice) {
    return {.step_height = dice.roll(0, 3),
            .snap_distance = dice.roll(0, 3),
            .corner_nudge = dice.one_in(2) ? dice.roll(1, 5) : 0,
            .drop_through = dice.one_in(6)};
}

Point random_goal(Dice& dice, Point from) {
    const int32_t reach = dice.one_in(12) ? 400 : dice.one_in(2) ? 60 : 8;
    return {from.x + (dice.one_in(5) ? 0 : dice.roll(-reach, reach)),
            from.y + (dice.one_in(5) ? 0 : dice.roll(-reach / 2, reach))};
}

TEST(Mover, MatchesSteppingAmongObstaclesOfEveryRole) {
    std::map<std::string, int> seen;
    with_each_kernel([&] {
        Dice dice(90);
        for (int round = 0; round < 300 && !HasFailure(); ++round) {
            SCOPED_TRACE(round);
            Scene scene;
            for (int32_t left = dice.roll(0, 6); left > 0; --left) {
                // Role 4 is one that this version does not know.
                scene.add_random(dice, static_cast<Role>(dice.one_in(3) ? dice.roll(2, 4) : dice.roll(0, 1)));
            }
            // A wide body's feet lie in more than one word.
            const Bitmap body = round % 10 == 0 ? dice.shape(dice.roll(60, 140), 3) : dice.shape(9);
            Point from{};
            for (int probe = 0; probe < 12; ++probe) {
                from = probe % 4 == 0 ? dice.point(-30, 60) : from;
                const MoveResult result =
                    checked_move(scene, body, from, random_goal(dice, from), random_options(dice));
                from = result.position;
                const auto ground = result.ground ? scene.planes[result.ground->obstacle].role : Role::sensor;
                seen["stuck"] += result.stuck;
                seen["wall"] += result.blocked_x && !result.stuck;
                seen["solid ground"] += ground == Role::solid && !result.stuck;
                seen["platform"] += ground == Role::one_way;
                seen["passed a sensor"] += result.touched_bits != result.touching_bits;
            }
        }
    });
    for (const auto& [outcome, count] : seen) {
        EXPECT_GT(count, 50) << outcome;
    }
}

// These read the map around the body once, and a high step or a long nudge leaves what was read.
TEST(Mover, ShortMovesOnOneMapMatchStepping) {
    with_each_kernel([] {
        Dice dice(96);
        for (int round = 0; round < 60 && !HasFailure(); ++round) {
            SCOPED_TRACE(round);
            Scene scene;
            scene.add(random_level(dice), Role::solid, dice.point(-9, 9));
            const Bitmap body =
                round % 3 == 0 ? dice.shape(34) : dice.shape(dice.roll(1, 6), dice.roll(1, 32));
            Point from{};
            for (int probe = 0; probe < 24; ++probe) {
                from = probe % 6 == 0 ? dice.point(-20, 50) : from;
                const Point to{from.x + dice.roll(-17, 17), from.y + dice.roll(-7, 11)};
                const int32_t most = dice.one_in(3) ? 20 : 2;
                const MoveOptions options{dice.roll(0, most), dice.roll(0, most), dice.roll(0, most)};
                from = checked_move(scene, body, from, to, options).position;
            }
        }
    });
}

TEST(Mover, MatchesSteppingAmongMoreThan64Obstacles) {
    Dice dice(91);
    Scene scene;
    while (scene.obstacles.size() < 100) {
        scene.add(disc(dice.roll(2, 12)), static_cast<Role>(dice.roll(0, 3)), dice.point(0, 120));
    }
    for (int probe = 0; probe < 60 && !HasFailure(); ++probe) {
        checked_move(scene, disc(4), dice.point(0, 120), dice.point(0, 120), random_options(dice));
    }
}

TEST(Mover, WithOneSolidObstacleEndsWhereMoveAndSlideDoes) {
    Dice dice(92);
    for (int round = 0; round < 300; ++round) {
        Scene scene;
        scene.add_random(dice, Role::solid);
        const Obstacle solid = scene.obstacles[0];
        const Bitmap shape = dice.shape(12);
        const Mask body(shape);
        const Point from = dice.point(-30, 60);
        const Point to = random_goal(dice, from);
        const SlideOptions options{dice.roll(0, 3), dice.roll(0, 3)};
        const auto inside = [&](Point at) { return Point{at.x - solid.at().x, at.y - solid.at().y}; };
        const Slide slide = solid.map()
                                ? move_and_slide(solid.map(), body, inside(from), inside(to), options)
                                : move_and_slide(solid.mask(), body, inside(from), inside(to), options);
        const MoveResult result =
            checked_move(scene, shape, from, to, {options.step_height, options.snap_distance});
        ASSERT_EQ(std::tuple(inside(result.position), result.blocked_x.has_value(),
                             result.blocked_y.has_value(), result.ground.has_value(), result.stuck),
                  std::tuple(slide.position, slide.blocked_x, slide.blocked_y, slide.on_ground, slide.stuck));
    }
}

TEST(Mover, PushesOutOfAllTheSolidObstaclesAndNoOthers) {
    with_each_kernel([] {
        Dice dice(93);
        for (int round = 0; round < 150; ++round) {
            Scene scene;
            for (int32_t left = dice.roll(1, 5); left > 0; --left) {
                scene.add_random(dice, static_cast<Role>(dice.one_in(3) ? dice.roll(1, 3) : 0));
            }
            const Bitmap body = dice.shape(9);
            const PlainPair plain(
                [&](int64_t x, int64_t y) {
                    return std::any_of(scene.planes.begin(), scene.planes.end(),
                                       [&](const PlainObstacle& each) {
                                           return each.role == Role::solid && each.plane(x, y);
                                       });
                },
                body);
            for (int probe = 0; probe < 4; ++probe) {
                const Point at = dice.point(-30, 90);
                const int32_t limit = dice.roll(0, 30);
                ASSERT_EQ(push_out(scene.obstacles, Mask(body), at, limit),
                          nearest_free(at, limit, [&](Point on) { return plain.hits(on); }))
                    << round << at << limit;
            }
        }
    });
}

} // namespace
} // namespace hitmask::test
