#pragma once

#include "editing/tools/tools.hpp"

namespace hitmask::app {

/// Feeds the mouse to the current tool, and ends a gesture when what it works on goes away. On a level,
/// the tools that draw work in its pixels, and the others on the tile that was pressed.
class ToolDriver : public QObject {
    Q_OBJECT

public:
    explicit ToolDriver(Editor& editor);

    /// The current tool, or the picker while Alt is held.
    const Tool& toolFor(Qt::KeyboardModifiers modifiers) const;
    bool isBusy() const { return m_gesture != nullptr; }

    void press(Pointer pointer);
    void move(Pointer pointer);
    void release();
    void finish();
    void cancel();

private:
    /// What a gesture was begun on.
    using Target = std::tuple<ToolId, LayerId, SharedArt, QRect, SharedMap>;

    Target target() const;
    /// From the stage's pixels to those that the gesture works in.
    Pointer confined(Pointer pointer) const;
    void beginOnSheet(const Tool& tool, const Pointer& pointer);
    void beginOnLevel(const Tool& tool, const Pointer& pointer);

    Editor& m_editor;
    std::unique_ptr<Gesture> m_gesture;
    Target m_target;
    bool m_isSecondary = false;
    /// Set for a gesture in the level's pixels: where it began.
    std::optional<QPointF> m_levelStart;
    QTransform m_toSheet;
    std::optional<QPoint> m_lastPixel;
};

} // namespace hitmask::app
