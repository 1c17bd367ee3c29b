// The rules of Snake, and all its use of Hitmask. Nothing here knows about the screen.
#pragma once

#include <hitmask/hitmask.hpp>

#include <deque>
#include <random>

namespace snake {

inline constexpr int tile_size = 16;
inline constexpr int columns = 18;
/// After so many rows the level repeats.
inline constexpr int rows = 96;
inline constexpr int egg_tile = 28;
/// Eggs keep this many pixels from danger and from the snake.
inline constexpr int egg_margin = 8;
inline constexpr int snake_radius = 4;
inline constexpr int ticks_in_second = 60;

/// The pixels within `radius` of the middle one.
hitmask::Bitmap disc(int radius);

class Game {
public:
    explicit Game(uint32_t seed);

    /// Moves on by one tick, turning towards `wish`; (0, 0) keeps the course.
    void tick(hitmask::Point wish);

    /// A frame of the sample's terrain, or `hitmask::no_tile`. Any row will do.
    uint32_t tile_at(int column, int row) const { return tiles_[index_of(column, row)]; }
    /// The middle of the snake at each pixel of its length, head first.
    const std::deque<hitmask::Point>& spine() const { return spine_; }
    double heading() const { return heading_; }
    /// The top-left corner of the egg's tile.
    hitmask::Point egg() const { return egg_; }
    int score() const { return score_; }
    /// The pixel that ended the game.
    std::optional<hitmask::Point> fatal_pixel() const { return fatal_pixel_; }

private:
    static size_t index_of(int column, int row) { return (row % rows + rows) % rows * columns + column; }

    void scatter_obstacles();
    void advance_one_pixel();
    std::optional<hitmask::Point> own_bite(hitmask::Point corner) const;
    void lay_egg();

    std::mt19937 random_;
    std::vector<uint32_t> tiles_;
    hitmask::Map level_;
    hitmask::Mask egg_mask_;
    hitmask::Mask body_mask_{disc(snake_radius)};

    double x_ = columns * tile_size / 2.0;
    double y_ = 0;
    double heading_;
    double distance_due_ = 0;
    std::deque<hitmask::Point> spine_;
    hitmask::Point egg_{};
    int score_ = 0;
    std::optional<hitmask::Point> fatal_pixel_;
};

} // namespace snake
