#pragma once

#include <QPoint>

namespace hitmask::app {

/// How far an arrow key moves something: one pixel, or eight with Shift. Null for any other key.
inline QPoint arrowStep(int key, Qt::KeyboardModifiers modifiers = {}) {
    const int length = modifiers.testFlag(Qt::ShiftModifier) ? 8 : 1;
    switch (key) {
    case Qt::Key_Left: return {-length, 0};
    case Qt::Key_Right: return {length, 0};
    case Qt::Key_Up: return {0, -length};
    case Qt::Key_Down: return {0, length};
    default: return {};
    }
}

} // namespace hitmask::app
