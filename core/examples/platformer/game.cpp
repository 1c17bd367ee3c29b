#include "platformer/game.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace platformer {
namespace {

using hitmask::Point;
using hitmask::Role;

// In pixels and ticks. A jump clears two tiles, but not three.
constexpr double run_speed = 1.4;
constexpr double climb_speed = 0.8;
constexpr double jump_speed = 4.5;
constexpr double gravity = 0.25;
constexpr double fastest_fall = 6;

constexpr Point start{56, 176 - body_height};
constexpr int flag_x = 640;
/// The lift swings over the pit, from one edge to the other and back.
constexpr hitmask::Rect pit{288, 176, 112, 32};
constexpr double lift_period = 4 * ticks_in_second;

} // namespace

Game::Game(const hitmask::File& file) : file_(file), obstacles_(file.obstacles(0)) {
    for (uint32_t layer = 0; layer < file.layer_count(); ++layer) {
        if (file.layer_role(layer) == Role::ladder) {
            obstacles_.emplace_back(file.map(0, layer), Role::one_way);
        }
    }
    obstacles_.emplace_back(lift_mask_, Role::one_way, Point{pit.x, pit.y});
    touches_.resize(obstacles_.size());
    start_again();
}

void Game::tick(Input input) {
    const int lift_travel = move_lift();
    const double distance = input.direction.x * run_speed + (is_riding() ? lift_travel : 0);
    choose_fall_speed(input);
    move_hero(distance, input.direction.y > 0);
    has_won_ = has_won_ || (is_standing() && hero().x + body_width > flag_x);
    if (has_touched_spikes()) {
        ++deaths_;
        start_again();
    }
}

int Game::move_lift() {
    const double swing = std::cos(static_cast<double>(++ticks_) * 2 * std::numbers::pi / lift_period);
    const Point before = lift();
    obstacles_.back().move_to(
        hitmask::to_pixel(pit.x + (pit.width - lift_width) * (1 - swing) / 2 + 0.5, pit.y));
    return lift().x - before.x;
}

void Game::choose_fall_speed(Input input) {
    is_climbing_ = is_on_ladder() && (is_climbing_ || input.direction.y != 0);
    if (input.jumps && (is_standing() || is_climbing_)) {
        is_climbing_ = false;
        fall_speed_ = -jump_speed;
    } else if (is_climbing_) {
        fall_speed_ = input.direction.y * climb_speed;
    } else {
        fall_speed_ = std::min(fall_speed_ + gravity, fastest_fall);
    }
}

void Game::move_hero(double distance, bool drops) {
    const Point from = hero();
    x_ = std::clamp<double>(x_ + distance, 0, file_.map(0).extent().width - body_width);
    y_ += fall_speed_;
    const Point to = hero();
    const hitmask::MoveResult result =
        move(obstacles_, body_, from, to,
             {.step_height = 3, .snap_distance = 3, .drop_through = drops, .touches = touches_});

    // The mover takes whole pixels. The fractions stay here, and add up over the ticks.
    x_ += result.position.x - to.x;
    y_ += result.position.y - to.y;
    // On the way up through a platform, the feet pass its top without standing there.
    ground_ = fall_speed_ >= 0 ? result.ground : std::nullopt;
    if (ground_ || result.blocked_y) {
        fall_speed_ = 0;
        y_ = result.position.y;
    }
}

bool Game::is_on_ladder() const {
    for (size_t index = 0; index < obstacles_.size(); ++index) {
        if (obstacles_[index].role() == Role::ladder && touches_[index].touching) {
            return true;
        }
    }
    return false;
}

/// A sensor may be anything, such as water. The class of the tile that was touched tells.
bool Game::has_touched_spikes() const {
    for (uint32_t layer = 0; layer < file_.layer_count(); ++layer) {
        const hitmask::Touch& touch = touches_[layer];
        if (touch.touched && file_.property_at(0, layer, touch.pixel.x, touch.pixel.y, "class") == "spikes") {
            return true;
        }
    }
    return false;
}

void Game::start_again() {
    x_ = start.x;
    y_ = start.y;
    fall_speed_ = 0;
    ground_.reset();
}

} // namespace platformer
