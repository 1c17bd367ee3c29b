#pragma once

#include "editing/tools/tool_driver.hpp"
#include "ui/canvas/pixel_view.hpp"

namespace hitmask::app {

/// The current sheet, to paint on.
class SheetCanvas : public PixelView {
    Q_OBJECT

public:
    SheetCanvas(Editor& editor, ToolDriver& tools);

    /// The pixel under the mouse, which may be off the sheet.
    std::optional<QPoint> hoveredPixel() const { return m_hovered; }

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
    void followSheet();
    /// Whether the key means something to the stroke or the marquee, before it does as a shortcut.
    bool claimsKey(int key) const;

    Editor& m_editor;
    ToolDriver& m_tools;
    std::optional<QPoint> m_hovered;
    /// What was last fitted, so that a reload of the art leaves the view as it is.
    std::pair<SourceReference, QSize> m_shown;
};

} // namespace hitmask::app
