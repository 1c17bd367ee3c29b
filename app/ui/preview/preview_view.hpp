#pragma once

#include "editing/preview/preview_scene.hpp"
#include "ui/canvas/pixel_view.hpp"

namespace hitmask::app {

/// The preview's scene, where sprites are dragged and turned with the mouse, and nudged with the arrow keys.
class PreviewView : public PixelView {
    Q_OBJECT

public:
    PreviewView(Editor& editor, PreviewScene& scene);

    /// From the sprite's pivot to the handle that turns it, in the widget.
    QLineF handleOf(Slot slot) const;

protected:
    QRect sceneRect() const override;
    void paintScene(QPainter& painter, const QRect& area) override;
    void paintOverlay(QPainter& painter) override;
    void pointerPressed(const QMouseEvent& event) override;
    void pointerMoved(const QMouseEvent& event) override;
    void pointerReleased(const QMouseEvent& event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    QPoint pixelOf(const QMouseEvent& event) const;
    std::optional<Slot> spriteAt(QPoint pixel) const;
    std::optional<Slot> handleAt(QPointF position) const;
    double angleAt(QPointF position) const;
    void paintHandle(QPainter& painter, Slot slot) const;
    bool isStamping() const;
    void editTileAt(QPoint pixel);

    Editor& m_editor;
    PreviewScene& m_scene;
    /// From the mouse to the position of the sprite that it holds.
    std::optional<QPoint> m_grip;
    /// While a handle is held: the sprite's angle less that of the mouse about its pivot.
    std::optional<double> m_turnGrip;
    /// Where the background was pressed, in the widget.
    std::optional<QPoint> m_backgroundPress;
    /// Only the last key repeats, so the others are remembered to walk diagonally.
    QList<int> m_heldArrows;
};

} // namespace hitmask::app
