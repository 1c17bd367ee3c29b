#pragma once

#include "editing/level/hero.hpp"
#include "editing/level/level_scene.hpp"
#include "model/levels/walker.hpp"

#include <QElapsedTimer>
#include <QTimer>

namespace hitmask::app {

/// What the user has chosen. The rest suits the level.
struct PlayChoices {
    static constexpr int largestNumber = 9999;

    std::optional<Hero> hero = {};
    std::optional<bool> isFromAbove = {};
    std::optional<int> speed = {};
    std::optional<int> jumpHeight = {};
    std::optional<int> stepHeight = {};
};

/// A place where the hero was stopped by something small.
struct Snag {
    LayerId layer = {};
    QPoint pixel;
};

/// Runs a hero through the level on the stage. The level may be edited meanwhile.
class PlayTest : public QObject {
    Q_OBJECT

public:
    PlayTest(Editor& editor, const LevelScene& scene);

    const PlayChoices& choices() const { return m_choices; }
    void choose(const PlayChoices& choices);
    Hero hero() const;
    /// There is a level on the stage.
    Gait gait() const;

    /// With the hero's feet on this pixel, as soon as the level is baked.
    void start(QPoint pixel);
    void stop();
    bool isPlaying() const { return m_start.has_value(); }
    void setKeys(const WalkKeys& keys);
    /// One sixtieth of a second. A timer calls it.
    void advance();

    /// Unset until the hero has been dropped.
    const std::optional<Walker>& walker() const { return m_walker; }
    const HeroBody& body() const { return m_body; }
    /// What the hero stands on and touches.
    const QString& status() const { return m_status; }

    /// Each stays until its pixel is no longer solid.
    const std::vector<Snag>& snags() const { return m_snags; }
    void forgetSnags();

signals:
    /// Anything but the hero's place and status.
    void changed();
    void statusChanged();
    void dropped();
    void moved();

private:
    WalkedLevel level() const;
    void followLevel();
    void drop();
    void tick();
    void noteSnag(const Blocker& snag);
    QString statusOf(const Walker::Report& report) const;

    Editor& m_editor;
    const LevelScene& m_scene;
    PlayChoices m_choices;
    /// Guessing looks at every sheet, so it is not done again for each step of the game.
    std::optional<Hero> m_walkingHero;
    bool m_looksSeenFromAbove = false;
    std::optional<QPoint> m_start;
    std::optional<Walker> m_walker;
    HeroBody m_body;
    WalkKeys m_keys;
    /// A tap that ends between two steps still counts.
    bool m_hasTappedJump = false;
    QString m_status;
    std::vector<Snag> m_snags;
    QTimer m_timer;
    QElapsedTimer m_clock;
    std::int64_t m_stepsDone = 0;
};

} // namespace hitmask::app
