#include "ui/timeline/timeline_view.hpp"

#include "model/characters/point_edits.hpp"
#include "ui/timeline/timeline_painter.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/frame_grid.hpp"

#include <QMouseEvent>
#include <QScrollBar>
#include <QToolTip>

namespace hitmask::app {

TimelineView::TimelineView(Editor& editor, const FrameScene& scene) : m_editor(editor), m_scene(scene) {
    described(this, tr("Timeline"), tr("The steps of the animation. Left and Right go through them."));
    setFrameShape(QFrame::NoFrame);
    // The tools' keys go on working after a click.
    setFocusPolicy(Qt::TabFocus);
    verticalScrollBar()->setSingleStep(TimelineLayout::rowHeight);
    // An undo, or any other edit, takes the draft away.
    connect(&editor.document, &Document::settled, this, &TimelineView::abandonDrag);
    // The keys go on working under a drag, and may go to another timeline.
    connect(&editor.workspace, &Workspace::changed, this, [this] {
        if (isDragging() && subject() != m_draggedSubject) {
            abandonDrag();
        }
    });
}

std::optional<TimelineView::Subject> TimelineView::subject() const {
    const Workspace& workspace = m_editor.workspace;
    if (!workspace.showsFrame()) {
        return std::nullopt;
    }
    return Subject(workspace.sheet()->id, workspace.timeline().name);
}

void TimelineView::abandonDrag() {
    if (!isDragging()) {
        return;
    }
    m_trackDrag.reset();
    m_dropStep.reset();
    m_editor.document.dropDraft();
    // The rows that were kept for the drag may name a layer that is gone.
    if (m_editor.workspace.showsFrame()) {
        refresh();
    }
}

TimelineLayout TimelineView::cells() const {
    TimelineLayout layout = m_layout;
    layout.size = viewport()->size();
    layout.scroll = {horizontalScrollBar()->value(), verticalScrollBar()->value()};
    return layout;
}

void TimelineView::refresh() {
    // The rows stay as they are under a drag, though it may take a point's last place.
    if (!m_trackDrag) {
        m_layout.tracks.clear();
        for (const Layer& layer : m_editor.project().layers) {
            m_layout.tracks.push_back({layer.id});
        }
        for (const QString& point : pointNames(*m_editor.workspace.sheet())) {
            m_layout.tracks.push_back({std::nullopt, point});
        }
    }
    m_layout.stepCount = static_cast<int>(m_scene.timeline().steps.size());
    m_layout.hasHitRow = m_scene.frameData() && m_scene.opponent();
    fitScrollBars();
    if (const int step = m_editor.workspace.step(); std::exchange(m_revealedStep, step) != step) {
        const QRect cell = cells().cellRect(0, step);
        horizontalScrollBar()->setValue(horizontalScrollBar()->value() +
                                        std::min(0, cell.left() - TimelineLayout::nameWidth) +
                                        std::max(0, cell.right() + 2 - viewport()->width()));
    }
    viewport()->update();
}

void TimelineView::fitScrollBars() {
    const TimelineLayout layout = cells();
    const int beyond =
        TimelineLayout::nameWidth + layout.stepCount * layout.columnWidth() - layout.size.width();
    // The tracks get a fifth of the window, and the stage has the rest.
    const int shownTracks =
        std::min(layout.trackCount(), std::max(4, window()->height() / 5 / TimelineLayout::rowHeight));
    horizontalScrollBar()->setRange(0, std::max(0, beyond));
    horizontalScrollBar()->setPageStep(layout.size.width());
    horizontalScrollBar()->setSingleStep(layout.columnWidth());
    verticalScrollBar()->setRange(0, (layout.trackCount() - shownTracks) * TimelineLayout::rowHeight);
    verticalScrollBar()->setPageStep(shownTracks * TimelineLayout::rowHeight);
    setFixedHeight(layout.heightFor(shownTracks) +
                   (beyond > 0 ? horizontalScrollBar()->sizeHint().height() : 0));
}

void TimelineView::resizeEvent(QResizeEvent* /*event*/) {
    fitScrollBars();
}

void TimelineView::paintEvent(QPaintEvent* /*event*/) {
    if (QPainter painter(viewport()); m_editor.workspace.showsFrame()) {
        paintTimeline(painter, cells(), m_editor, m_scene, m_dropStep, palette());
    }
}

void TimelineView::chooseStep(int step, const QMouseEvent& event) {
    Workspace& workspace = m_editor.workspace;
    if (event.button() == Qt::RightButton) {
        workspace.goToStep(m_scene.timeline().name, step);
        return;
    }
    std::vector<int> steps;
    const int here = workspace.step();
    const std::set<int> selected = workspace.selectedSteps();
    for (int each = 0; each < m_layout.stepCount; ++each) {
        if (event.modifiers().testFlag(Qt::ShiftModifier)
                ? each >= std::min(here, step) && each <= std::max(here, step)
                : event.modifiers().testFlag(Qt::ControlModifier) && selected.contains(each)) {
            steps.push_back(each);
        }
    }
    steps.push_back(step);
    workspace.selectSteps(steps);
}

void TimelineView::chooseTrack(const Track& track) {
    Workspace& workspace = m_editor.workspace;
    if (!track.layer) {
        workspace.set(&ToolOptions::pointName, track.point);
        workspace.set(&ToolOptions::tool, ToolId::Point);
        return;
    }
    workspace.setLayer(*track.layer);
    if (workspace.toolOptions().tool == ToolId::Point) {
        workspace.set(&ToolOptions::tool, ToolId::Shape);
    }
}

void TimelineView::mousePressEvent(QMouseEvent* event) {
    const TimelineLayout layout = cells();
    const int row = layout.rowAt(event->pos().y());
    const int step = layout.stepAt(event->pos().x());
    const bool isOnStep =
        event->pos().x() >= TimelineLayout::nameWidth && event->pos().x() <= layout.cellRect(0, step).right();
    // The other button backs out, as it does on the stage.
    if (isDragging()) {
        abandonDrag();
        return;
    }
    if (isOnStep) {
        chooseStep(step, *event);
    }
    if (row >= 0) {
        chooseTrack(layout.tracks[row]);
    }
    if (!isOnStep || event->button() != Qt::LeftButton || event->modifiers() != Qt::NoModifier) {
        return;
    }
    m_draggedSubject = subject();
    if (row == TimelineLayout::durationRow) {
        emit durationWanted();
    } else if (row == TimelineLayout::stepRow && !m_scene.timeline().name.isEmpty()) {
        m_dropStep = step;
    } else if (row >= 0 && cellOf(m_editor, layout.tracks[row], *m_editor.workspace.frame()).isFilled &&
               (!layout.tracks[row].layer || (m_editor.mayChangeLayer() && m_editor.mayReadMasks()))) {
        m_trackDrag.emplace(m_editor, layout.tracks[row], step);
    }
}

void TimelineView::mouseMoveEvent(QMouseEvent* event) {
    const int step = cells().stepAt(event->pos().x());
    if (m_trackDrag) {
        m_trackDrag->moveTo(step);
    } else if (m_dropStep) {
        m_dropStep = step;
        viewport()->update();
    }
}

void TimelineView::mouseReleaseEvent(QMouseEvent* /*event*/) {
    if (std::optional<TrackDrag> drag = std::move(m_trackDrag)) {
        // Before the commit, which would otherwise abandon it.
        m_trackDrag.reset();
        drag->finish();
    } else if (const std::optional<int> to = std::exchange(m_dropStep, std::nullopt);
               to && to != m_editor.workspace.step()) {
        moveStep(m_editor, m_editor.workspace.step(), *to);
    }
    viewport()->update();
}

QString TimelineView::toolTipAt(QPoint position) const {
    const TimelineLayout layout = cells();
    const int row = layout.rowAt(position.y());
    const int frame = m_scene.timeline().steps[layout.stepAt(position.x())].frame;
    switch (row) {
    case TimelineLayout::stepRow:
        return tr("%1. Drag it to another place, or Shift+click for several.")
            .arg(frameTitle(*m_editor.workspace.sheet(), frame));
    case TimelineLayout::durationRow: return tr("How long the step shows. Click to change it.");
    case TimelineLayout::hitRow:
        return tr("Whether the current layer hits B's at some moment of the step, if both start together.");
    default: break;
    }
    const TrackCell cell = cellOf(m_editor, layout.tracks[row], frame);
    return !cell.isFilled           ? tr("Nothing on this frame")
           : !cell.shared.isEmpty() ? tr("Shared with other frames: %1").arg(cell.shared.join(", "))
           : cell.isGenerated       ? tr("Follows the art")
                              : tr("Drag along the row to give it to more frames, or back to take it away.");
}

bool TimelineView::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QAbstractScrollArea::viewportEvent(event);
    }
    const auto& help = *static_cast<QHelpEvent*>(event);
    QToolTip::showText(help.globalPos(), plainToolTip(toolTipAt(help.pos())), viewport());
    return true;
}

} // namespace hitmask::app
