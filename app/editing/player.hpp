#pragma once

#include "model/snapshot/sheet.hpp"

#include <QTimer>

namespace hitmask::app {

/// The animation of this name if it shows the frame; or else the first that does; or else all the sheet's
/// frames in a loop.
Animation animationAround(const Sheet& sheet, int frame, const QString& name = {});

/// Steps through an animation in time.
class Player : public QObject {
    Q_OBJECT

public:
    Player();

    void play(Animation animation);
    void stop();
    bool isPlaying() const { return m_timer.isActive(); }

signals:
    void frameDue(int frame);
    void playingChanged();

private:
    void showStep(std::size_t step);

    Animation m_animation;
    std::size_t m_step = 0;
    QTimer m_timer;
};

} // namespace hitmask::app
