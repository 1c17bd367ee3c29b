#include "ui/canvas/sheet_canvas.hpp"

#include "editing/floating_selection.hpp"
#include "editing/player.hpp"
#include "editing/tools/stroke.hpp"
#include "ui/canvas/arrow_keys.hpp"
#include "ui/canvas/pixel_painting.hpp"
#include "ui/canvas/sheet_painter.hpp"
#include "ui/look/theme.hpp"

#include <QApplication>
#include <QLineEdit>
#include <QMouseEvent>

namespace hitmask::app {

SheetCanvas::SheetCanvas(Editor& editor, ToolDriver& tools) : m_editor(editor), m_tools(tools) {
    setAccessibleName(tr("Canvas"));
    setRestingCursor(Qt::CrossCursor);
    connect(&editor.document, &Document::opened, this, [this] {
        m_viewpoints.clear();
        m_shown.reset();
    });
    connect(&editor.workspace, &Workspace::changed, this, &SheetCanvas::followWorkspace);
    connect(&editor.document, &Document::settled, this, qOverload<>(&QWidget::update));
    connect(&editor.masks, &MaskStore::changed, this, [this](SheetId sheet, const QRect& area) {
        const Workspace& workspace = m_editor.workspace;
        // Pivots reach out of their frames.
        if (workspace.toolOptions().tool == ToolId::Pivot) {
            update();
        } else if (workspace.sheet() != nullptr && workspace.sheet()->id == sheet) {
            updateScene(area);
        }
    });
    connect(&editor.workspace, &Workspace::frameChosen, this, [this] {
        // What the user clicked here is in view, and must not move from under the mouse.
        if ((QApplication::mouseButtons() == Qt::NoButton || !hasFocus()) &&
            m_editor.workspace.view() != StageView::Frame) {
            reveal(m_editor.workspace.sheet()->frameRect(*m_editor.workspace.frame()));
        }
    });
}

void SheetCanvas::followWorkspace() {
    update();
    const Workspace& workspace = m_editor.workspace;
    const Sheet* sheet = workspace.sheet();
    if (sheet == nullptr) {
        return;
    }
    const bool showsFrame = workspace.view() == StageView::Frame && workspace.frame();
    const int frame = showsFrame ? *workspace.frame() : 0;
    const Subject subject(sheet->id, sheet->source.paths, sheet->art->image.width(),
                          sheet->art->image.height(), showsFrame);
    if (subject == m_shown && frame == m_anchorFrame) {
        return;
    }
    if (m_shown) {
        m_viewpoints[*m_shown] = viewpoint();
        m_viewpoints[*m_shown].middle -= m_anchor;
    }
    m_shown = subject;
    m_anchorFrame = frame;
    m_anchor = showsFrame ? sheet->frameRect(frame).topLeft() + sheet->pivot(frame) : QPointF();
    Viewpoint next = m_viewpoints[subject];
    next.middle += m_anchor;
    setViewpoint(next);
}

QRect SheetCanvas::sceneRect() const {
    const Workspace& workspace = m_editor.workspace;
    QRect shown = workspace.stageRect();
    if (workspace.view() != StageView::Frame || !workspace.frame()) {
        return shown;
    }
    // With room for the whole animation, the picture stands still while that plays.
    const Sheet& sheet = *workspace.sheet();
    const QPointF pivot = shown.topLeft() + sheet.pivot(*workspace.frame());
    if (const Animation animation = animationAround(sheet, *workspace.frame(), workspace.animation());
        !animation.name.isEmpty()) {
        for (const Animation::Step& step : animation.steps) {
            shown |= QRect((pivot - sheet.pivot(step.frame)).toPoint(), sheet.frameRect(step.frame).size());
        }
    }
    return shown.marginsAdded(QMargins() + std::min(shown.width(), shown.height()) / 12);
}

void SheetCanvas::zoomToSelection() {
    const Workspace& workspace = m_editor.workspace;
    if (workspace.marquee()) {
        zoomTo(workspace.marquee()->rect);
    } else if (workspace.view() == StageView::Frame) {
        fit();
    } else {
        QRect area;
        for (const int frame : workspace.selectedFrames()) {
            area |= workspace.sheet()->frameRect(frame);
        }
        zoomTo(area);
    }
}

Stencil SheetCanvas::tipAtMouse() const {
    const ToolOptions& options = m_editor.workspace.toolOptions();
    const ToolTraits traits = toolWithId(options.tool).traits;
    if (!m_hovered || !traits.testFlag(ToolTrait::Paints) || !m_editor.workspace.frame()) {
        return {};
    }
    const bool usesBrush =
        traits.testFlag(ToolTrait::Brush) && !(traits.testFlag(ToolTrait::Filling) && options.fillsShapes);
    return usesBrush ? brushTip(options, *m_hovered) : Stencil::filled({*m_hovered, *m_hovered});
}

void SheetCanvas::paintScene(QPainter& painter, const QRect& area) {
    paintSheetView(painter, area, m_editor, palette());
    const Stencil tip = tipAtMouse();
    paintOutline(painter, tip, Qt::black, 3);
    paintOutline(painter, tip, Qt::white);
}

void SheetCanvas::paintOverlay(QPainter& painter) {
    if (m_editor.workspace.sheet() != nullptr && !m_editor.workspace.frame()) {
        painter.setPen(palette().color(roles::muted));
        painter.drawText(
            rect(), Qt::AlignCenter,
            tr("This sheet's art cannot be read. Its edits are safe.\nThe Problems panel says more."));
    }
}

Pointer SheetCanvas::pointerOf(const QMouseEvent& event) const {
    return {toScene(event.position()), event.button() == Qt::RightButton, event.modifiers()};
}

void SheetCanvas::hover(std::optional<QPoint> pixel) {
    if (pixel != m_hovered) {
        updateScene(tipAtMouse().rect());
        m_hovered = pixel;
        updateScene(tipAtMouse().rect());
        emit hoverChanged();
    }
}

void SheetCanvas::pointerPressed(const QMouseEvent& event) {
    const Pointer pointer = pointerOf(event);
    const Workspace& workspace = m_editor.workspace;
    const Tool& tool = m_tools.toolFor(event.modifiers());
    const bool usesRightButton = tool.traits.testFlag(ToolTrait::Paints) || tool.id == ToolId::Pivot;
    const std::optional<int> frame = workspace.frameOnStage(pointer.pixel());
    if (!pointer.isSecondary || m_tools.isBusy() ||
        (usesRightButton && !pointer.holds(Qt::ControlModifier))) {
        m_pressOffArt =
            pointer.isSecondary && !m_tools.isBusy() && !workspace.stageRect().contains(pointer.pixel());
        m_tools.press(pointer);
        return;
    }
    if (frame && !workspace.marquee()) {
        m_editor.workspace.setFrame(*frame);
    }
    emit menuWanted(event.position().toPoint());
}

void SheetCanvas::pointerMoved(const QMouseEvent& event) {
    const Pointer pointer = pointerOf(event);
    m_pressOffArt = m_pressOffArt && !m_editor.workspace.stageRect().contains(pointer.pixel());
    m_tools.move(pointer);
    hover(pointer.pixel());
    const Workspace& workspace = m_editor.workspace;
    const ToolId tool = m_tools.toolFor(event.modifiers()).id;
    if (tool == ToolId::Select && workspace.marquee() &&
        workspace.marquee()->rect.contains(pointer.pixel())) {
        setRestingCursor(Qt::SizeAllCursor);
    } else {
        setRestingCursor(tool == ToolId::Frames || tool == ToolId::Floor ? Qt::PointingHandCursor
                                                                         : Qt::CrossCursor);
    }
}

void SheetCanvas::pointerReleased(const QMouseEvent& event) {
    if (std::exchange(m_pressOffArt, false)) {
        m_tools.cancel();
        emit menuWanted(event.position().toPoint());
    }
    m_tools.release();
}

bool SheetCanvas::claimsKey(int key) const {
    const bool ends = key == Qt::Key_Escape || key == Qt::Key_Return || key == Qt::Key_Enter;
    return (m_tools.isBusy() || m_editor.workspace.marquee()) && (ends || !arrowStep(key).isNull());
}

bool SheetCanvas::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && claimsKey(static_cast<QKeyEvent*>(event)->key())) {
        event->accept();
        return true;
    }
    return PixelView::event(event);
}

void SheetCanvas::keyPressEvent(QKeyEvent* event) {
    const QPoint step = arrowStep(event->key(), event->modifiers());
    if (!claimsKey(event->key())) {
        PixelView::keyPressEvent(event);
    } else if (m_tools.isBusy()) {
        if (event->key() == Qt::Key_Escape) {
            m_tools.cancel();
        } else if (step.isNull()) {
            m_tools.finish();
        }
    } else if (step.isNull()) {
        m_editor.workspace.setMarquee({});
    } else {
        nudgeMarquee(m_editor, step);
    }
}

void SheetCanvas::enterEvent(QEnterEvent* /*event*/) {
    // Space and the arrow keys should work without a click first, which would paint. Typing a name goes on.
    if (qobject_cast<QLineEdit*>(QApplication::focusWidget()) == nullptr) {
        setFocus();
    }
}

void SheetCanvas::leaveEvent(QEvent* /*event*/) {
    hover(std::nullopt);
}

} // namespace hitmask::app
