#include "editing/player.hpp"

namespace hitmask::app {

Player::Player() {
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, [this] {
        if (m_step + 1 < m_animation.steps.size() || m_animation.loops) {
            showStep((m_step + 1) % m_animation.steps.size());
        } else {
            stop();
        }
    });
}

void Player::play(Animation animation) {
    if (!animation.steps.empty()) {
        m_animation = std::move(animation);
        showStep(0);
        emit playingChanged();
    }
}

void Player::stop() {
    if (isPlaying()) {
        m_timer.stop();
        emit playingChanged();
    }
}

void Player::showStep(std::size_t step) {
    constexpr int shortestStep = 16;
    m_step = step;
    m_timer.start(std::max(m_animation.steps[step].duration, shortestStep));
    emit frameDue(m_animation.steps[step].frame, static_cast<int>(step));
}

} // namespace hitmask::app
