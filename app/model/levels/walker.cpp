#include "model/levels/walker.hpp"

#include <cmath>

namespace hitmask::app {

namespace {

/// These are the usual feel of a platformer: a third of a second to the top of a jump, and a tenth in which
/// to jump after leaving a ledge.
constexpr double stepsToTopOfJump = 21;
constexpr int stepsOfGrace = 6;
constexpr double climbingShare = 0.6;

/// The level's layers, and then its ladders again as one-way platforms, to stand on their tops.
struct Obstacles {
    std::vector<Obstacle> all;
    std::vector<std::uint32_t> layers;

    Obstacles(const WalkedLevel& level, bool isFromAbove, bool isAtLadder) {
        const auto add = [&](std::uint32_t layer, Role role) {
            all.emplace_back(level.layers[layer].map(), role);
            layers.push_back(layer);
        };
        for (std::uint32_t layer = 0; layer < level.layers.size(); ++layer) {
            add(layer, level.layers[layer].role());
        }
        // Within a ladder, each rung would be a platform.
        for (std::uint32_t layer = 0; layer < level.layers.size() && !isFromAbove && !isAtLadder; ++layer) {
            if (level.layers[layer].role() == Role::ladder) {
                add(layer, Role::one_way);
            }
        }
    }
};

} // namespace

Gait Gait::forCells(QSize cell) {
    const int side = std::max(8, std::min(cell.width(), cell.height()));
    return {.speed = 7 * side, .jumpHeight = side * 7 / 2, .stepHeight = std::max(2, side / 8)};
}

Walker::Walker(const Bitmap& body, QPoint position)
    : m_plain(body), m_mirrored(body.flipped(Flip::x)), m_position(position) {}

bool Walker::findRoom(const WalkedLevel& level) {
    constexpr int cellsSearched = 16;
    const std::optional<Point> free =
        push_out(level.layers, body(), toCore(m_position),
                 cellsSearched * std::max(level.cell.width(), level.cell.height()));
    m_position = free ? toQt(*free) : m_position;
    return free.has_value();
}

void Walker::turn(const WalkedLevel& level, int direction) {
    if (direction == 0 || m_isMirrored == (direction < 0)) {
        return;
    }
    const Mask& turned = m_isMirrored ? m_plain : m_mirrored;
    const Point place = toCore(m_position + QPoint(body().bounds().x - turned.bounds().x, 0));
    if (!move(level.layers, turned, place, place).stuck) {
        m_position = toQt(place);
        m_isMirrored = !m_isMirrored;
    }
}

bool Walker::fallOrClimb(const Gait& gait, const WalkKeys& keys) {
    const int down = keys.direction.y();
    const bool isOnLadderTop = m_ground == Role::ladder;
    const bool isRising = m_velocity.y() < 0 && !m_isClimbing && keys.jumps;
    if (m_isAtLadder ? down != 0 && !isRising : down > 0 && isOnLadderTop) {
        m_isClimbing = true;
    } else if (!m_isAtLadder) {
        m_isClimbing = false;
    }
    const bool jumps =
        (keys.jumps && !m_keysBefore.jumps) || (down < 0 && m_keysBefore.direction.y() >= 0 && !m_isAtLadder);
    // A body that can hardly jump must still fall.
    const double gravity = std::max(2 * gait.jumpHeight / (stepsToTopOfJump * stepsToTopOfJump), 0.1);
    const double launch = std::sqrt(2 * gravity * gait.jumpHeight);
    if (jumps && (m_isClimbing || m_stepsInAir < stepsOfGrace)) {
        m_isClimbing = false;
        m_stepsInAir = stepsOfGrace;
        m_velocity.setY(gravity / 2 - launch);
        m_remainder.setY(-0.5);
    } else if (m_isClimbing) {
        m_velocity.setY(down * climbingShare * gait.speed / stepsInSecond);
    } else {
        m_velocity.setY(m_ground ? 0 : std::min(m_velocity.y() + gravity, 1.5 * gravity * stepsToTopOfJump));
    }
    const bool drops = down > 0 && m_ground && m_ground != Role::solid && !jumps;
    if (drops) {
        m_remainder.setY(1);
    }
    return drops || (m_isClimbing && down > 0);
}

std::optional<Blocker> Walker::snagOf(std::span<const Obstacle> obstacles, Point to, MoveOptions options,
                                      const MoveResult& moved, const Gait& gait, QSize cell) const {
    const bool isFromAbove = gait.isFromAbove;
    const bool isStopped = isFromAbove ? toQt(moved.position) == m_position : m_ground && moved.blocked_x;
    if (!isStopped || (!moved.blocked_x && !moved.blocked_y)) {
        return std::nullopt;
    }
    // Half a cell is a step that somebody drew. Less is a stray pixel, or an edge that does not meet the
    // next.
    const int lip = std::min(cell.width(), cell.height()) / (isFromAbove ? 4 : 2) - 1;
    options.touches = {};
    options.corner_nudge = std::max({lip, options.corner_nudge + 1, options.step_height + 1});
    options.step_height = isFromAbove ? 0 : options.corner_nudge;
    const MoveResult eased = move(obstacles, body(), toCore(m_position), to, options);
    const bool passes = moved.blocked_x ? !eased.blocked_x : !eased.blocked_y;
    return passes ? (moved.blocked_x ? moved.blocked_x : moved.blocked_y) : std::nullopt;
}

void Walker::wrap(const WalkedLevel& level) {
    const QPoint middle = bounds().center();
    const QRect& extent = level.extent;
    const auto shift = [](int place, int first, int length, hm_side before, hm_side after) {
        return place < first && before == HM_SIDE_WRAP            ? length
               : place >= first + length && after == HM_SIDE_WRAP ? -length
                                                                  : 0;
    };
    m_position += QPoint(shift(middle.x(), extent.x(), extent.width(), level.sides[0], level.sides[2]),
                         shift(middle.y(), extent.y(), extent.height(), level.sides[1], level.sides[3]));
}

Walker::Report Walker::step(const WalkedLevel& level, const Gait& gait, const WalkKeys& keys) {
    turn(level, keys.direction.x());
    const double pace = 1.0 * gait.speed / stepsInSecond;
    MoveOptions options;
    if (gait.isFromAbove) {
        m_isClimbing = false;
        m_velocity = QPointF(keys.direction) * pace /
                     std::max(1.0, std::hypot(keys.direction.x(), keys.direction.y()));
        options = {.corner_nudge = gait.stepHeight, .drop_through = true};
    } else {
        m_velocity.setX(keys.direction.x() * pace);
        options.drop_through = fallOrClimb(gait, keys);
        options.step_height = gait.stepHeight;
        options.snap_distance = m_isClimbing || m_velocity.y() < 0 ? 0 : gait.stepHeight + qCeil(pace);
        // A ladder's shaft is often hardly wider than the body.
        options.corner_nudge = m_isClimbing && keys.direction.x() == 0 ? level.cell.width() / 2 : 0;
    }
    m_keysBefore = keys;
    m_remainder += m_velocity;
    const QPoint whole(static_cast<int>(m_remainder.x()), static_cast<int>(m_remainder.y()));
    m_remainder -= whole;

    const Obstacles obstacles(level, gait.isFromAbove, m_isAtLadder);
    std::vector<hitmask::Touch> touches(obstacles.all.size());
    options.touches = touches;
    const Point to = toCore(m_position + whole);
    const MoveResult moved = move(obstacles.all, body(), toCore(m_position), to, options);
    if (moved.stuck) {
        return {.isStuck = !findRoom(level)};
    }
    Report report{.wall = moved.blocked_x || !gait.isFromAbove ? moved.blocked_x : moved.blocked_y,
                  .snag = snagOf(obstacles.all, to, options, moved, gait, level.cell)};
    m_position = toQt(moved.position);
    m_velocity.setY(moved.blocked_y ? 0 : m_velocity.y());
    m_ground.reset();
    if (moved.ground && !gait.isFromAbove && m_velocity.y() >= 0) {
        report.ground = Blocker{obstacles.layers[moved.ground->obstacle], moved.ground->pixel};
        m_ground = level.layers[report.ground->obstacle].role();
    }
    m_isClimbing = m_isClimbing && m_ground != Role::solid;
    m_stepsInAir = m_ground ? 0 : std::min(m_stepsInAir + 1, stepsOfGrace);
    m_isAtLadder = false;
    for (std::uint32_t layer = 0; layer < level.layers.size(); ++layer) {
        if (touches[layer].touching) {
            report.touched.push_back({layer, touches[layer].pixel});
            m_isAtLadder = m_isAtLadder || level.layers[layer].role() == Role::ladder;
        }
    }
    wrap(level);
    return report;
}

} // namespace hitmask::app
