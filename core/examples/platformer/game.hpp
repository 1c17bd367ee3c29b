// The rules of the platformer, and all its use of Hitmask. Nothing here knows about the screen.
#pragma once

#include <hitmask/hitmask.hpp>

namespace platformer {

inline constexpr int ticks_in_second = 60;
/// The hero collides as a box, since a tail or an ear would catch on every ledge.
inline constexpr int body_width = 10;
inline constexpr int body_height = 19;
inline constexpr int lift_width = 32;

struct Input {
    /// Each -1, 0 or 1. Up climbs; down climbs, and drops through a platform.
    hitmask::Point direction{};
    bool jumps = false;
};

class Game {
public:
    /// Plays the file's first map. The file must outlast the game.
    explicit Game(const hitmask::File& file);
    /// Its obstacles refer to its own masks.
    Game(const Game&) = delete;
    Game& operator=(const Game&) = delete;

    void tick(Input input);

    /// The top-left corners of the hero's box and of the moving platform.
    hitmask::Point hero() const { return hitmask::to_pixel(x_, y_); }
    hitmask::Point lift() const { return obstacles_.back().at(); }
    bool is_standing() const { return ground_.has_value(); }
    bool is_riding() const { return ground_ && ground_->obstacle == obstacles_.size() - 1; }
    bool is_climbing() const { return is_climbing_; }
    int deaths() const { return deaths_; }
    bool has_won() const { return has_won_; }

private:
    /// Gives how many pixels it went to the right.
    int move_lift();
    void choose_fall_speed(Input input);
    void move_hero(double distance, bool drops);
    bool is_on_ladder() const;
    bool has_touched_spikes() const;
    void start_again();

    const hitmask::File& file_;
    hitmask::Mask body_{hitmask::Bitmap(body_width, body_height, true)};
    hitmask::Mask lift_mask_{hitmask::Bitmap(lift_width, 6, true)};
    /// The file's layers under their own numbers, then the ladders' tops, and last the lift.
    std::vector<hitmask::Obstacle> obstacles_;
    std::vector<hitmask::Touch> touches_;

    double x_ = 0;
    double y_ = 0;
    double fall_speed_ = 0;
    std::optional<hitmask::Ground> ground_;
    bool is_climbing_ = false;
    int64_t ticks_ = 0;
    int deaths_ = 0;
    bool has_won_ = false;
};

} // namespace platformer
