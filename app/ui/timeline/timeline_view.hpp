#pragma once

#include "editing/frame/frame_scene.hpp"
#include "ui/timeline/timeline_layout.hpp"

#include <QAbstractScrollArea>

namespace hitmask::app {

/// A column for each step of the animation, and a row for each layer and each point.
class TimelineView : public QAbstractScrollArea {
    Q_OBJECT

public:
    TimelineView(Editor& editor, const FrameScene& scene);

    /// The workspace shows a frame.
    void refresh();
    /// In the viewport's pixels.
    TimelineLayout cells() const;

signals:
    void durationWanted();

protected:
    bool viewportEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    /// A sheet, and the name of its animation.
    using Subject = std::pair<SheetId, QString>;

    std::optional<Subject> subject() const;
    bool isDragging() const { return m_dropStep || m_trackDrag; }
    void abandonDrag();
    void fitScrollBars();
    void chooseStep(int step, const QMouseEvent& event);
    void chooseTrack(const Track& track);
    QString toolTipAt(QPoint position) const;

    Editor& m_editor;
    const FrameScene& m_scene;
    TimelineLayout m_layout;
    int m_revealedStep = -1;
    /// While a step is dragged: where it would go.
    std::optional<int> m_dropStep;
    std::optional<TrackDrag> m_trackDrag;
    std::optional<Subject> m_draggedSubject;
};

} // namespace hitmask::app
