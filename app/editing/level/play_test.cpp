#include "editing/level/play_test.hpp"

#include "model/levels/viewpoint.hpp"

namespace hitmask::app {

PlayTest::PlayTest(Editor& editor, const LevelScene& scene) : m_editor(editor), m_scene(scene) {
    m_timer.setTimerType(Qt::PreciseTimer);
    // Twice a step, so that none is late by a whole one.
    m_timer.setInterval(1000 / Walker::stepsInSecond / 2);
    connect(&m_timer, &QTimer::timeout, this, &PlayTest::tick);
    connect(&editor.document, &Document::opened, this, [this] { m_choices = {}; });
    connect(&editor.document, &Document::settled, this, [this] {
        const auto isGone = [this](const Snag& snag) {
            return m_editor.project().layer(snag.layer) == nullptr;
        };
        if (std::erase_if(m_snags, isGone) > 0) {
            emit changed();
        }
    });
    connect(&scene, &LevelScene::entered, this, [this] {
        m_snags.clear();
        stop();
    });
    connect(&scene, &LevelScene::changed, this, &PlayTest::followLevel);
}

void PlayTest::choose(const PlayChoices& choices) {
    m_choices = choices;
    followLevel();
}

Hero PlayTest::hero() const {
    return usableHero(m_editor, m_choices.hero ? m_choices.hero : m_walkingHero);
}

Gait PlayTest::gait() const {
    const Gait usual = Gait::forCells(m_scene.map()->content->cell);
    return {m_choices.isFromAbove.value_or(m_looksSeenFromAbove), m_choices.speed.value_or(usual.speed),
            m_choices.jumpHeight.value_or(usual.jumpHeight), m_choices.stepHeight.value_or(usual.stepHeight)};
}

WalkedLevel PlayTest::level() const {
    const TileMap& map = *m_scene.map();
    WalkedLevel level{{}, map.content->extent, map.content->cell, map.sides};
    for (const Layer& layer : m_editor.project().layers) {
        level.layers.emplace_back(m_scene.baked().collision(layer.id), layer.role);
    }
    return level;
}

void PlayTest::followLevel() {
    if (m_scene.map() != nullptr && m_scene.baked().hasBaked()) {
        const HeroBody before =
            std::exchange(m_body, HeroBody::of(m_editor, hero(), m_scene.map()->content->cell));
        // The kind of game does not change under the player's hands.
        if (!m_walker) {
            m_looksSeenFromAbove =
                m_body.hasFeet || looksSeenFromAbove(m_editor.snapshot(), *m_scene.map(), level().layers);
        }
        std::erase_if(m_snags, [this](const Snag& snag) {
            return !m_scene.baked().collision(snag.layer).get(snag.pixel.x(), snag.pixel.y());
        });
        if (m_walker && before.mask != m_body.mask) {
            m_start = QPoint(m_walker->bounds().center().x(), m_walker->bounds().bottom());
            m_walker.reset();
        }
        if (m_start && !m_walker) {
            drop();
        }
    } else if (m_scene.baked().failure()) {
        stop();
    }
    emit changed();
}

void PlayTest::start(QPoint pixel) {
    m_walker.reset();
    m_start = pixel;
    followLevel();
}

void PlayTest::drop() {
    const QRect solid = toQt(m_body.mask.bounds());
    m_walker.emplace(m_body.mask, *m_start - QPoint(solid.center().x(), solid.bottom()));
    if (solid.isEmpty() || !m_walker->findRoom(level())) {
        emit m_editor.notice(solid.isEmpty()
                                 ? tr("The hero has no mask. Give it one, or choose another.")
                                 : tr("There is no room for the hero here. Point at an open place."));
        stop();
        return;
    }
    m_walkingHero = hero();
    m_stepsDone = 0;
    m_clock.start();
    m_timer.start();
    emit dropped();
}

void PlayTest::stop() {
    m_timer.stop();
    m_start.reset();
    m_walkingHero.reset();
    m_walker.reset();
    m_keys = {};
    m_status.clear();
    emit changed();
}

void PlayTest::setKeys(const WalkKeys& keys) {
    m_hasTappedJump = m_hasTappedJump || (keys.jumps && !m_keys.jumps);
    m_keys = keys;
}

void PlayTest::tick() {
    // After a stall the game goes on from where it was, and does not race to catch up.
    constexpr int mostAtOnce = 4;
    const std::int64_t due = m_clock.elapsed() * Walker::stepsInSecond / 1000;
    const std::int64_t steps = std::min<std::int64_t>(due - std::exchange(m_stepsDone, due), mostAtOnce);
    for (int step = 0; step < steps; ++step) {
        advance();
    }
}

void PlayTest::advance() {
    if (!m_walker || m_scene.map() == nullptr) {
        return;
    }
    const WalkedLevel walked = level();
    const QRect before = m_walker->bounds();
    const bool wasMirrored = m_walker->isMirrored();
    const Walker::Report report = m_walker->step(
        walked, gait(), {m_keys.direction, std::exchange(m_hasTappedJump, false) || m_keys.jumps});
    constexpr int cellsOfFall = 8;
    if (!m_walker->bounds().intersects(
            walked.extent.marginsAdded(QMargins() + cellsOfFall * walked.cell.height()))) {
        emit m_editor.notice(tr("The hero left the map, and starts again. A solid side would hold it."));
        drop();
        return;
    }
    if (report.snag) {
        noteSnag(*report.snag);
    }
    if (const QString status = statusOf(report); std::exchange(m_status, status) != status) {
        emit statusChanged();
    }
    if (m_walker->bounds() != before || m_walker->isMirrored() != wasMirrored) {
        emit moved();
    }
}

void PlayTest::noteSnag(const Blocker& snag) {
    const int near = m_scene.map()->content->cell.width() / 2;
    const auto isKnown = [&](const Snag& other) {
        return (other.pixel - toQt(snag.pixel)).manhattanLength() <= near;
    };
    if (std::ranges::none_of(m_snags, isKnown)) {
        m_snags.push_back({m_editor.project().layers[snag.obstacle].id, toQt(snag.pixel)});
        emit changed();
    }
}

void PlayTest::forgetSnags() {
    m_snags.clear();
    emit changed();
}

QString PlayTest::statusOf(const Walker::Report& report) const {
    const auto describe = [this](const Blocker& what) {
        return m_scene.describe(m_editor.project().layers[what.obstacle].id, toQt(what.pixel));
    };
    QStringList parts;
    if (report.isStuck) {
        parts.append(tr("Stuck, with no room near"));
    } else if (report.ground) {
        parts.append(tr("Stands on %1").arg(describe(*report.ground)));
    } else if (!gait().isFromAbove) {
        parts.append(m_walker->isClimbing() ? tr("Climbs") : tr("In the air"));
    }
    if (report.wall) {
        parts.append(tr("Stopped by %1").arg(describe(*report.wall)));
    }
    for (const Blocker& each : report.touched) {
        parts.append(tr("Touches %1").arg(describe(each)));
    }
    return parts.isEmpty() ? tr("Touches nothing") : parts.join("  ·  ");
}

} // namespace hitmask::app
