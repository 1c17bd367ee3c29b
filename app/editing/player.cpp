#include "editing/player.hpp"

namespace hitmask::app {

Animation animationAround(const Sheet& sheet, int frame, const QString& name) {
    std::vector<Animation> animations = sheet.playableAnimations();
    std::stable_partition(animations.begin(), animations.end(),
                          [&](const Animation& each) { return each.name == name; });
    for (const Animation& animation : animations) {
        if (std::ranges::count(animation.steps, frame, &Animation::Step::frame) > 0) {
            return animation;
        }
    }
    Animation all;
    for (int each = 0; each < sheet.frameCount(); ++each) {
        const int duration = sheet.art->frames[each].duration;
        all.steps.push_back(duration > 0 ? Animation::Step{each, duration} : Animation::Step{each});
    }
    return all;
}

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
    emit frameDue(m_animation.steps[step].frame);
}

} // namespace hitmask::app
