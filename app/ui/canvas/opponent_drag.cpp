#include "ui/canvas/opponent_drag.hpp"

#include "editing/stage_pixels.hpp"
#include "editing/tools/character_tools.hpp"
#include "ui/canvas/frame_painter.hpp"

namespace hitmask::app {

bool OpponentDrag::wouldGrab(QPointF widgetPosition, const Pointer& pointer) const {
    const Workspace& workspace = m_editor.workspace;
    const std::optional<FrameScene::Opponent> opponent =
        workspace.showsFrame() ? m_scene.opponent() : std::nullopt;
    if (!opponent || pointer.isSecondary) {
        return false;
    }
    const QRectF body(m_view.toWidget(opponent->body.topLeft()),
                      QSizeF(opponent->body.size()) * m_view.zoom());
    const ToolId tool = workspace.toolOptions().tool;
    if (tagOfOpponent(body).contains(widgetPosition) ||
        (tool == ToolId::Frames && body.contains(widgetPosition))) {
        return true;
    }
    return body.contains(widgetPosition) && !pointer.holds(Qt::ControlModifier) &&
           !workspace.frameOnStage(pointer.pixel()) &&
           !wholeMaskOnStage(m_editor, workspace.layer().id).contains(pointer.pixel()) &&
           !(tool == ToolId::Shape && shapeGripAt(workspace, pointer)) &&
           !(tool == ToolId::Point && pointNameAt(workspace, pointer));
}

void OpponentDrag::begin(QPointF widgetPosition) {
    m_start = widgetPosition;
    m_distance = m_scene.distance();
}

void OpponentDrag::move(QPointF widgetPosition, Qt::KeyboardModifiers modifiers) {
    if (m_start && m_editor.workspace.showsFrame()) {
        const QPoint by = ((widgetPosition - *m_start) / m_view.zoom()).toPoint();
        m_scene.setDistance(m_distance + QPoint(m_scene.options().isMirrored ? -by.x() : by.x(),
                                                modifiers.testFlag(Qt::ShiftModifier) ? 0 : by.y()));
    }
}

} // namespace hitmask::app
