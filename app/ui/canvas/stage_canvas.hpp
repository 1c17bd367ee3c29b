#pragma once

#include "editing/level/play_test.hpp"
#include "editing/tools/tool_driver.hpp"
#include "ui/canvas/level_picture.hpp"
#include "ui/canvas/opponent_drag.hpp"
#include "ui/canvas/pixel_view.hpp"

namespace hitmask::app {

/// What is painted on: the current sheet, one frame of it, or a level.
class StageCanvas : public PixelView {
    Q_OBJECT

public:
    StageCanvas(Editor& editor, ToolDriver& tools, FrameScene& frame, const LevelScene& level,
                const PlayTest& play);

    /// The pixel of the sheet or the level under the mouse, which may be off it.
    std::optional<QPoint> hoveredPixel() const { return m_hovered; }
    void zoomToSelection();

signals:
    void hoverChanged();
    void snagClicked(const hitmask::app::Snag& snag);

protected:
    QRect sceneRect() const override;
    void paintScene(QPainter& painter, const QRect& area) override;
    void paintOverlay(QPainter& painter) override;
    void pointerPressed(const QMouseEvent& event) override;
    void pointerMoved(const QMouseEvent& event) override;
    void pointerReleased(const QMouseEvent& event) override;
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void enterEvent(QEnterEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    Pointer pointerOf(const QMouseEvent& event) const;
    Qt::CursorShape cursorAt(const QMouseEvent& event) const;
    void hover(std::optional<QPoint> pixel);
    /// What the tool would cover at the mouse; empty for tools that do not paint.
    Stencil tipAtMouse() const;
    /// What the tools can reach.
    QRect artRect() const;
    const Snag* snagAt(QPointF widgetPosition) const;
    void selectUnder(QPoint pixel);
    void followWorkspace();
    void lookAtHero();
    void followHero();
    /// Whether the key means something to the stroke or the marquee, before it does as a shortcut.
    bool claimsKey(int key) const;

    Editor& m_editor;
    ToolDriver& m_tools;
    const FrameScene& m_frame;
    const LevelScene& m_level;
    const PlayTest& m_play;
    OpponentDrag m_opponent;
    LevelPicture m_picture;
    /// Where the hero was last painted.
    QRect m_hero;
    std::optional<QPoint> m_hovered;
    /// The right button is down, and has not been over the art yet.
    bool m_pressOffArt = false;
    /// A sheet's or a map's id, its files and its size. A reload of the art leaves this as it is.
    using Subject = std::tuple<StageView, int, QStringList, int, int>;
    std::optional<Subject> m_shown;
    std::map<Subject, Viewpoint> m_viewpoints;
    /// Where the shown frame has its pivot. Viewpoints of the Frame view count from there.
    QPointF m_anchor;
    int m_anchorFrame = 0;
};

} // namespace hitmask::app
