#include "ui/timeline/timeline_painter.hpp"

#include "ui/look/icons.hpp"
#include "ui/look/theme.hpp"

namespace hitmask::app {

namespace {

using TimelineRow = TimelineLayout::Row;

class TimelinePainter {
public:
    TimelinePainter(QPainter& painter, const TimelineLayout& layout, const Editor& editor,
                    const FrameScene& scene, const QPalette& palette)
        : m_painter(painter), m_layout(layout), m_editor(editor), m_workspace(editor.workspace),
          m_scene(scene), m_palette(palette), m_steps(scene.timeline().steps), m_current(m_workspace.step()),
          m_first(layout.stepAt(TimelineLayout::nameWidth)), m_last(layout.stepAt(layout.size.width())),
          m_cells(TimelineLayout::nameWidth, 0, layout.size.width(), layout.size.height()) {}

    void paint(std::optional<int> dropStep) {
        m_painter.fillRect(QRect(QPoint(), m_layout.size), m_palette.color(QPalette::Window));
        paintNames();
        m_painter.setClipRect(m_cells);
        paintColumns();
        m_painter.setRenderHint(QPainter::Antialiasing);
        if (m_layout.hasHitRow) {
            paintHits();
        }
        m_painter.setClipRect(m_cells & m_layout.trackArea());
        const QRect area = m_layout.trackArea();
        for (int row = m_layout.rowAt(area.top()); row <= m_layout.rowAt(area.bottom()); ++row) {
            paintTrack(row);
        }
        if (dropStep && dropStep != m_current) {
            m_painter.setClipRect(m_cells);
            const QRect cell = m_layout.cellRect(TimelineRow::stepRow, *dropStep);
            m_painter.fillRect((*dropStep > m_current ? cell.right() : cell.left()) - 1, 0, 3,
                               m_layout.size.height(), m_palette.color(roles::accent));
        }
    }

private:
    bool isCurrent(const Track& track) const {
        const ToolOptions& options = m_workspace.toolOptions();
        return options.tool == ToolId::Point ? !track.layer && track.point == options.pointName
                                             : track.layer == m_workspace.layer().id;
    }

    void paintText(const QRect& box, const QString& text, const QColor& colour, Qt::Alignment alignment) {
        m_painter.setPen(colour);
        m_painter.drawText(box, static_cast<int>(alignment | Qt::AlignVCenter),
                           m_painter.fontMetrics().elidedText(text, Qt::ElideRight, box.width()));
    }

    void paintName(int row, const QString& text, const QIcon& icon, bool isMuted) {
        const QRect box(8, m_layout.rowRect(row).y(), TimelineLayout::nameWidth - 12,
                        TimelineLayout::rowHeight);
        icon.paint(&m_painter, {box.x(), box.y() + 3, 14, 14});
        paintText(box.adjusted(icon.isNull() ? 0 : 20, 0, 0, 0), text,
                  m_palette.color(isMuted ? roles::muted : QPalette::Text), Qt::AlignLeft);
    }

    void paintNames() {
        paintName(TimelineRow::stepRow, QObject::tr("Frame"), {}, true);
        paintName(TimelineRow::durationRow, QObject::tr("Milliseconds"), {}, true);
        if (m_layout.hasHitRow) {
            paintName(TimelineRow::hitRow, QObject::tr("Hits B"), {}, false);
        }
        m_painter.setClipRect(m_layout.trackArea());
        for (int row = 0; row < m_layout.trackCount(); ++row) {
            const Track& track = m_layout.tracks[row];
            if (isCurrent(track)) {
                m_painter.fillRect(m_layout.rowRect(row) &
                                       QRect(0, 0, TimelineLayout::nameWidth, m_layout.size.height()),
                                   m_palette.color(QPalette::Highlight));
            }
            if (const Layer* layer = track.layer ? m_editor.project().layer(*track.layer) : nullptr) {
                paintName(row, layer->name, swatchIcon(layer->colour), !layer->isVisible);
            } else {
                paintName(row, track.point, lineIcon("point"), false);
            }
        }
    }

    void paintColumns() {
        const std::set<int> selected = m_workspace.selectedSteps();
        const QColor line = m_palette.color(roles::border);
        const QColor highlight = m_palette.color(QPalette::Highlight);
        for (int step = m_first; step <= m_last; ++step) {
            const QRect head = m_layout.cellRect(TimelineRow::stepRow, step);
            const QRect column(head.x(), 0, head.width(), m_layout.size.height());
            m_painter.fillRect(column & m_layout.trackArea(), m_palette.color(QPalette::Base));
            if (selected.contains(step)) {
                m_painter.fillRect(head, withAlpha(highlight, step == m_current ? 255 : 110));
                m_painter.fillRect(column, withAlpha(highlight, step == m_current ? 110 : 0));
            }
            m_painter.fillRect(column.x(), 0, 1, column.height(), line);
            m_painter.fillRect(column.right() + 1, 0, 1, column.height(), line);
            paintText(head, QString::number(m_steps[step].frame), m_palette.color(QPalette::Text),
                      Qt::AlignHCenter);
            paintText(m_layout.cellRect(TimelineRow::durationRow, step),
                      QString::number(m_steps[step].duration), m_palette.color(roles::muted),
                      Qt::AlignHCenter);
        }
        const int right = m_layout.cellRect(0, m_last).right();
        for (const int y : {m_layout.trackArea().top() - 1, m_layout.trackArea().bottom()}) {
            m_painter.fillRect(0, y, right + 1, 1, line);
        }
        for (int row = 0; row < m_layout.trackCount(); ++row) {
            const QRect cell = m_layout.cellRect(row, m_current) & m_layout.trackArea();
            m_painter.fillRect(isCurrent(m_layout.tracks[row]) ? cell.adjusted(1, 0, 0, -1) : QRect(),
                               highlight);
        }
    }

    /// A ring for what the art gives, a disc for what the user made, and a bar through what is shared.
    void paintTrack(int row) {
        const Track& track = m_layout.tracks[row];
        const QColor colour = track.layer ? QColor(m_editor.project().layer(*track.layer)->colour)
                                          : m_palette.color(QPalette::Text);
        const auto cellAt = [&](int step) {
            return step >= 0 && step < m_layout.stepCount ? cellOf(m_editor, track, m_steps[step].frame)
                                                          : TrackCell();
        };
        TrackCell before = cellAt(m_first - 1);
        for (int step = m_first; step <= m_last + 1; ++step) {
            const TrackCell cell = cellAt(step);
            const QPointF middle = QRectF(m_layout.cellRect(row, step)).center();
            if (std::ranges::any_of(cell.shared,
                                    [&](const QString& name) { return before.shared.contains(name); })) {
                m_painter.fillRect(
                    QRectF(middle.x() - m_layout.columnWidth(), middle.y() - 2, m_layout.columnWidth(), 4),
                    colour);
            }
            if (cell.isFilled) {
                m_painter.setPen(QPen(colour, 2));
                m_painter.setBrush(cell.isGenerated ? QBrush() : colour);
                if (track.layer) {
                    m_painter.drawEllipse(middle, 4, 4);
                } else {
                    m_painter.drawPolygon(QPolygonF({{0, -4}, {4, 0}, {0, 4}, {-4, 0}}).translated(middle));
                }
            }
            before = cell;
        }
    }

    void paintHits() {
        const FrameData& data = *m_scene.frameData();
        for (int step = m_first; step <= m_last; ++step) {
            const QRectF cell = QRectF(m_layout.cellRect(TimelineRow::hitRow, step)).adjusted(3, 2, -2, -2);
            const bool isActive = step >= data.startup.steps && step < data.startup.steps + data.active.steps;
            if (isActive) {
                m_painter.setPen(Qt::NoPen);
                m_painter.setBrush(data.steps[step].hits ? QColor(colours::hit)
                                                         : withAlpha(m_palette.color(QPalette::Text), 28));
                m_painter.drawRoundedRect(cell, 3, 3);
            }
            paintText(cell.toRect(),
                      data.steps[step].hits ? QObject::tr("hit")
                      : isActive            ? QString("–")
                                            : QString("·"),
                      data.steps[step].hits ? QColor(Qt::white) : m_palette.color(roles::muted),
                      Qt::AlignHCenter);
        }
    }

    QPainter& m_painter;
    const TimelineLayout& m_layout;
    const Editor& m_editor;
    const Workspace& m_workspace;
    const FrameScene& m_scene;
    const QPalette& m_palette;
    const std::vector<Animation::Step>& m_steps;
    int m_current;
    /// The steps in view.
    int m_first;
    int m_last;
    QRect m_cells;
};

} // namespace

void paintTimeline(QPainter& painter, const TimelineLayout& layout, const Editor& editor,
                   const FrameScene& scene, std::optional<int> dropStep, const QPalette& palette) {
    TimelinePainter(painter, layout, editor, scene, palette).paint(dropStep);
}

} // namespace hitmask::app
