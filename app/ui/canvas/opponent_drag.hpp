#pragma once

#include "editing/frame/frame_scene.hpp"
#include "editing/tools/tools.hpp"
#include "ui/canvas/pixel_view.hpp"

namespace hitmask::app {

/// Dragging sprite B on the stage of the Frame view, which it shares with the tools.
class OpponentDrag {
public:
    OpponentDrag(const Editor& editor, FrameScene& scene, const PixelView& view)
        : m_editor(editor), m_scene(scene), m_view(view) {}

    /// By its tag; or by its body, unless the tool has more reason to be there. `pointer` is as tools get it.
    bool wouldGrab(QPointF widgetPosition, const Pointer& pointer) const;
    bool isDragging() const { return m_start.has_value(); }

    void begin(QPointF widgetPosition);
    /// With Shift it stays on its line.
    void move(QPointF widgetPosition, Qt::KeyboardModifiers modifiers);
    void end() { m_start.reset(); }

private:
    const Editor& m_editor;
    FrameScene& m_scene;
    const PixelView& m_view;
    /// In the widget, since the stage moves from step to step while they play.
    std::optional<QPointF> m_start;
    QPoint m_distance;
};

} // namespace hitmask::app
