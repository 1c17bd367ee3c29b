#pragma once

#include <QWidget>

namespace hitmask::app {

/// A view of a plane of pixels that zooms and pans. Zooms count in the screen's own pixels, so art stays
/// sharp at any scale factor.
class PixelView : public QWidget {
    Q_OBJECT

public:
    explicit PixelView(QWidget* parent = nullptr);

    /// The widget's pixels for each of the scene's.
    double zoom() const { return m_deviceZoom / devicePixelRatio(); }
    /// Zooms about the mouse if it is over the view, and else about the middle.
    void setZoom(double zoom);
    void stepZoom(int steps);
    /// Shows all of `sceneRect()`, and keeps doing so until the user zooms or pans.
    void fit();
    /// Fills the view with the area and a little of its surroundings.
    void zoomTo(const QRect& area);
    /// Pans as far as needed to show the area.
    void reveal(const QRect& area);

    /// Keeps a point in the middle, as far as that shows nothing beyond `bounds`.
    void follow(QPointF point, const QRect& bounds);

    QPointF toScene(QPointF widgetPosition) const;
    QPointF toWidget(QPointF scenePosition) const;
    QRect visibleArea() const { return sceneAreaOf(rect()); }

signals:
    void zoomChanged();
    /// By the menu key, or by the right button where that has nothing else to do.
    void menuWanted(QPoint position);

protected:
    /// What the view shows, whatever its size.
    struct Viewpoint {
        double deviceZoom = 1;
        QPointF middle;
        bool isFitting = true;
    };

    Viewpoint viewpoint() const;
    void setViewpoint(const Viewpoint& viewpoint);

    virtual QRect sceneRect() const = 0;
    /// The painter is in the scene's pixels, and only `area` needs painting.
    virtual void paintScene(QPainter& painter, const QRect& area) = 0;
    /// The painter is in the widget's pixels.
    virtual void paintOverlay(QPainter& /*painter*/) {}
    /// The left or right button, when it does not pan.
    virtual void pointerPressed(const QMouseEvent& /*event*/) {}
    virtual void pointerMoved(const QMouseEvent& /*event*/) {}
    virtual void pointerReleased(const QMouseEvent& /*event*/) {}

    /// Repaints an area of the scene, with room for lines round it.
    void updateScene(const QRect& area);
    void startPanning(const QMouseEvent& event);
    void stopFitting() { m_isFitting = false; }
    /// The cursor for when the view is not panning.
    void setRestingCursor(Qt::CursorShape shape);

    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    QRect sceneAreaOf(const QRect& widgetArea) const;
    void zoomAbout(double deviceZoom, QPointF anchor);
    QPointF zoomAnchor() const;
    void lookAt(const Viewpoint& viewpoint);
    void fill(const QRectF& area, bool isFitting);
    void panBy(QPointF distance);
    void refreshCursor();

    /// Both in the screen's own pixels.
    double m_deviceZoom = 1;
    QPointF m_deviceOrigin;
    bool m_isFitting = true;
    bool m_holdsSpace = false;
    std::optional<QPointF> m_panFrom;
    int m_wheelAngle = 0;
    Qt::CursorShape m_restingCursor = Qt::ArrowCursor;
};

} // namespace hitmask::app
