#pragma once

#include "model/project/map_entry.hpp"
#include "model/raster/stencil.hpp"

namespace hitmask::app {

/// How a body gets about. Lengths are in pixels.
struct Gait {
    bool isFromAbove = false;
    /// In a second.
    int speed = 0;
    int jumpHeight = 0;
    /// Seen from above, how far it is nudged round a corner.
    int stepHeight = 0;

    /// One that suits a level with such cells.
    static Gait forCells(QSize cell);

    bool operator==(const Gait&) const = default;
};

struct WalkKeys {
    /// -1, 0 or 1 on each axis.
    QPoint direction = {};
    bool jumps = false;
};

struct WalkedLevel {
    /// One for each collision layer.
    std::vector<Obstacle> layers;
    QRect extent;
    QSize cell;
    MapSides sides = {};
};

/// A game's player, moved by the library's `move` alone, so that a game behaves as it does.
class Walker {
public:
    static constexpr int stepsInSecond = 60;

    /// Obstacles count as the level's layers do.
    struct Report {
        std::optional<Blocker> ground = {};
        /// The ladders and sensors that it is in.
        std::vector<Blocker> touched = {};
        /// What stopped it, apart from the ground.
        std::optional<Blocker> wall = {};
        /// The same, if it is too small to be meant as a wall.
        std::optional<Blocker> snag = {};
        bool isStuck = false;
    };

    /// `position` is that of the body's top-left corner.
    Walker(const Bitmap& body, QPoint position);

    QPoint position() const { return m_position; }
    /// It turns round where its mirror image fits.
    bool isMirrored() const { return m_isMirrored; }
    const Mask& body() const { return m_isMirrored ? m_mirrored : m_plain; }
    /// Around its solid pixels.
    QRect bounds() const { return toQt(body().bounds()).translated(m_position); }
    bool isClimbing() const { return m_isClimbing; }

    /// Moves it the shortest way out of what is solid. False if there is no room near.
    bool findRoom(const WalkedLevel& level);
    Report step(const WalkedLevel& level, const Gait& gait, const WalkKeys& keys);

private:
    void turn(const WalkedLevel& level, int direction);
    /// Sets the vertical speed, and says whether the body goes down through one-way platforms.
    bool fallOrClimb(const Gait& gait, const WalkKeys& keys);
    std::optional<Blocker> snagOf(std::span<const Obstacle> obstacles, Point to, MoveOptions options,
                                  const MoveResult& moved, const Gait& gait, QSize cell) const;
    void wrap(const WalkedLevel& level);

    Mask m_plain;
    Mask m_mirrored;
    bool m_isMirrored = false;
    QPoint m_position;
    /// In pixels a step, and what is left over from whole ones.
    QPointF m_velocity;
    QPointF m_remainder;
    /// The role of what it stands on.
    std::optional<Role> m_ground;
    bool m_isAtLadder = false;
    bool m_isClimbing = false;
    int m_stepsInAir = 0;
    WalkKeys m_keysBefore;
};

} // namespace hitmask::app
