#include "snake/game.hpp"

#include "sample.h" // written by hitmask_add_masks

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace snake {
namespace {

using hitmask::Point;

constexpr double half_turn = std::numbers::pi;
constexpr double turning_radius = 11;
constexpr int first_length = 40;
constexpr int length_of_egg = 14;
/// So much of the snake always touches its own head.
constexpr size_t neck_length = 20;

Point corner_of(Point middle) {
    return {middle.x - snake_radius, middle.y - snake_radius};
}

/// Rocks are on one layer and pits on another, and the snake dies of both.
std::vector<hitmask::Bitmap> dangers_in(const hitmask::File& file) {
    std::vector<hitmask::Bitmap> dangers;
    for (uint32_t frame = 0; frame < file.frame_count(SAMPLE_SHEET_TERRAIN); ++frame) {
        dangers.push_back(file.mask(SAMPLE_SHEET_TERRAIN, frame, SAMPLE_LAYER_SOLID).to_bitmap());
        dangers.back().draw(file.mask(SAMPLE_SHEET_TERRAIN, frame, SAMPLE_LAYER_HAZARD).to_bitmap());
    }
    return dangers;
}

} // namespace

hitmask::Bitmap disc(int radius) {
    hitmask::Bitmap pixels(2 * radius + 1, 2 * radius + 1);
    for (int y = -radius; y <= radius; ++y) {
        for (int x = -radius; x <= radius; ++x) {
            pixels.set(radius + x, radius + y, x * x + y * y <= radius * radius + radius);
        }
    }
    return pixels;
}

Game::Game(uint32_t seed)
    : random_(seed), tiles_(size_t{columns} * rows, hitmask::no_tile), heading_(-half_turn / 2) {
    const hitmask::File file = hitmask::File::load(sample_hitmask, SAMPLE_HITMASK_SIZE).value();
    egg_mask_ = hitmask::Mask(file.mask(SAMPLE_SHEET_TERRAIN, egg_tile, SAMPLE_LAYER_SOLID));

    scatter_obstacles();
    level_ = hitmask::Map({tile_size, tile_size, {0, 0, columns, rows}, {}}, dangers_in(file), tiles_);
    using enum hitmask::Side;
    level_.set_sides({.left = solid, .top = wrap, .right = solid, .bottom = wrap});

    for (int behind = 0; behind < first_length; ++behind) {
        spine_.push_back(hitmask::to_pixel(x_, y_ + behind));
    }
    lay_egg();
}

void Game::scatter_obstacles() {
    constexpr std::array<uint32_t, 9> rocks_and_pits = {42, 43, 44, 42, 43, 27, 34, 34, 34};
    constexpr std::array<uint32_t, 4> boulder = {32, 33, 40, 41};
    // At most one in each block of 3 x 3 tiles, so there is always a way through; and none at the start.
    for (int block_row = 1; block_row < rows / 3 - 1; ++block_row) {
        for (int block_column = 0; block_column < columns / 3; ++block_column) {
            const int column = 3 * block_column + static_cast<int>(random_() % 2);
            const int row = 3 * block_row + static_cast<int>(random_() % 2);
            if (const size_t choice = random_() % 15; choice < rocks_and_pits.size()) {
                tiles_[index_of(column, row)] = rocks_and_pits[choice];
            } else if (choice >= 13) {
                for (int part = 0; part < 4; ++part) {
                    tiles_[index_of(column + part % 2, row + part / 2)] = boulder[part];
                }
            }
        }
    }
}

void Game::tick(Point wish) {
    distance_due_ += std::min(0.9 + 0.04 * score_, 2.0);
    for (; distance_due_ >= 1 && !fatal_pixel_; --distance_due_) {
        if (wish != Point{0, 0}) {
            const double off_course = std::remainder(std::atan2(wish.y, wish.x) - heading_, 2 * half_turn);
            heading_ += std::clamp(off_course, -1 / turning_radius, 1 / turning_radius);
        }
        advance_one_pixel();
    }
}

void Game::advance_one_pixel() {
    x_ += std::cos(heading_);
    y_ += std::sin(heading_);
    spine_.push_front(hitmask::to_pixel(x_, y_));
    if (std::ssize(spine_) > first_length + length_of_egg * score_) {
        spine_.pop_back();
    }

    const Point head = corner_of(spine_.front());
    fatal_pixel_ = overlap_point(level_, body_mask_, head.x, head.y);
    if (!fatal_pixel_) {
        fatal_pixel_ = own_bite(head);
    }
    const bool eats = overlap(egg_mask_, body_mask_, head.x - egg_.x, head.y - egg_.y);
    score_ += eats ? 1 : 0;
    if (eats || std::abs(egg_.y - head.y) > 10 * tile_size) {
        lay_egg();
    }
}

std::optional<Point> Game::own_bite(Point corner) const {
    for (size_t index = neck_length; index < spine_.size(); ++index) {
        const Point other = corner_of(spine_[index]);
        if (const auto pixel =
                overlap_point(body_mask_, body_mask_, other.x - corner.x, other.y - corner.y)) {
            return Point{corner.x + pixel->x, corner.y + pixel->y};
        }
    }
    return std::nullopt;
}

void Game::lay_egg() {
    // A copy of a map is cheap, and stamping on it leaves the level alone.
    hitmask::Map taken = level_;
    for (const Point middle : spine_) {
        taken.stamp(body_mask_, corner_of(middle).x, corner_of(middle).y);
    }
    // Eggs lure the snake up the level. If there is no room in sight, the next step tries again.
    const hitmask::Rect ahead = {0, spine_.front().y - 8 * tile_size, columns * tile_size, 6 * tile_size};
    const Point out_of_sight = {0, ahead.y - rows * tile_size};
    egg_ = find_free(taken, egg_mask_, ahead, egg_margin, random_()).value_or(out_of_sight);
}

} // namespace snake
