#pragma once

#include "editing/tools/tool_driver.hpp"
#include "ui/canvas/pixel_view.hpp"

namespace hitmask::app {

/// The current sheet, or in the Frame view one frame of it, to paint on.
class SheetCanvas : public PixelView {
    Q_OBJECT

public:
    SheetCanvas(Editor& editor, ToolDriver& tools);

    /// The pixel under the mouse, which may be off the sheet.
    std::optional<QPoint> hoveredPixel() const { return m_hovered; }
    void zoomToSelection();

signals:
    void hoverChanged();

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
    void hover(std::optional<QPoint> pixel);
    /// What the tool would cover at the mouse; empty for tools that do not paint.
    Stencil tipAtMouse() const;
    void followWorkspace();
    /// Whether the key means something to the stroke or the marquee, before it does as a shortcut.
    bool claimsKey(int key) const;

    Editor& m_editor;
    ToolDriver& m_tools;
    std::optional<QPoint> m_hovered;
    /// The right button is down, and has not been over the art yet.
    bool m_pressOffArt = false;
    /// A sheet's picture, and whether one frame of it is shown. A reload of the art leaves this as it is.
    using Subject = std::tuple<SheetId, QStringList, int, int, bool>;
    std::optional<Subject> m_shown;
    std::map<Subject, Viewpoint> m_viewpoints;
    /// Where the shown frame has its pivot. Viewpoints of the Frame view count from there.
    QPointF m_anchor;
    int m_anchorFrame = 0;
};

} // namespace hitmask::app
