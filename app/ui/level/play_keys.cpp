#include "ui/level/play_keys.hpp"

#include "ui/canvas/arrow_keys.hpp"

#include <QKeyEvent>

namespace hitmask::app {

namespace {

QPoint directionOf(int key) {
    switch (key) {
    case Qt::Key_A: return arrowStep(Qt::Key_Left);
    case Qt::Key_D: return arrowStep(Qt::Key_Right);
    case Qt::Key_W: return arrowStep(Qt::Key_Up);
    case Qt::Key_S: return arrowStep(Qt::Key_Down);
    default: return arrowStep(key);
    }
}

} // namespace

PlayKeys::PlayKeys(QWidget& widget, const ToolDriver& tools, const LevelScene& scene, PlayTest& play)
    : QObject(&widget), m_tools(tools), m_scene(scene), m_play(play) {
    widget.installEventFilter(this);
    connect(&play, &PlayTest::changed, this, [this] {
        if (!m_play.isPlaying()) {
            m_held.clear();
        }
    });
}

void PlayKeys::tellKeys() {
    QPoint direction;
    for (const int key : m_held) {
        direction += directionOf(key);
    }
    m_play.setKeys({{std::clamp(direction.x(), -1, 1), std::clamp(direction.y(), -1, 1)},
                    m_held.contains(Qt::Key_Space)});
}

bool PlayKeys::eventFilter(QObject* /*watched*/, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::FocusOut) {
        m_held.clear();
        tellKeys();
    }
    if (m_scene.map() == nullptr ||
        (type != QEvent::ShortcutOverride && type != QEvent::KeyPress && type != QEvent::KeyRelease)) {
        return false;
    }
    const auto& press = *static_cast<QKeyEvent*>(event);
    const int key = press.key();
    const bool toggles =
        key == Qt::Key_Return || key == Qt::Key_Enter || (key == Qt::Key_Escape && m_play.isPlaying());
    const bool steers = m_play.isPlaying() && (key == Qt::Key_Space || !directionOf(key).isNull());
    const bool isCommand =
        press.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier) && type != QEvent::KeyRelease;
    if ((!toggles && !steers) || isCommand || (toggles && m_tools.isBusy())) {
        return false;
    }
    event->accept();
    if (type == QEvent::ShortcutOverride || press.isAutoRepeat()) {
        return true;
    }
    if (toggles && type == QEvent::KeyPress) {
        emit toggled();
    } else if (type == QEvent::KeyPress) {
        m_held.insert(key);
    } else {
        m_held.remove(key);
    }
    tellKeys();
    return true;
}

} // namespace hitmask::app
