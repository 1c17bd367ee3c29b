#pragma once

#include "model/characters/timeline.hpp"

#include <QTimer>

namespace hitmask::app {

/// Steps through an animation in time.
class Player : public QObject {
    Q_OBJECT

public:
    Player();

    void play(Animation animation);
    void stop();
    const Animation& animation() const { return m_animation; }
    bool isPlaying() const { return m_timer.isActive(); }

signals:
    void frameDue(int frame, int step);
    void playingChanged();

private:
    void showStep(std::size_t step);

    Animation m_animation;
    std::size_t m_step = 0;
    QTimer m_timer;
};

} // namespace hitmask::app
