#include "ui/canvas/pixel_view.hpp"

#include "ui/canvas/pixel_painting.hpp"
#include "ui/look/theme.hpp"

#include <QPainter>
#include <QWheelEvent>

#include <cmath>

namespace hitmask::app {
namespace {

constexpr auto zoomSteps = std::to_array<double>(
    {1 / 128.0, 1 / 64.0, 1 / 32.0, 1 / 16.0, 1 / 12.0, 1 / 8.0, 1 / 6.0, 1 / 4.0, 1 / 3.0,
     1 / 2.0,   1,        2,        3,        4,        5,       6,       8,       10,
     12,        16,       20,       24,       32,       48,      64,      96});

double steppedZoom(double zoom, int steps) {
    const auto next =
        steps > 0 ? std::ranges::upper_bound(zoomSteps, zoom) - 1 : std::ranges::lower_bound(zoomSteps, zoom);
    return zoomSteps.at(
        std::clamp<std::ptrdiff_t>(next - zoomSteps.begin() + steps, 0, zoomSteps.size() - 1));
}

} // namespace

PixelView::PixelView(QWidget* parent) : QWidget(parent) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setMinimumSize(120, 100);
}

QPointF PixelView::toScene(QPointF widgetPosition) const {
    return (widgetPosition * devicePixelRatio() - m_deviceOrigin.toPoint()) / m_deviceZoom;
}

QPointF PixelView::toWidget(QPointF scenePosition) const {
    return (scenePosition * m_deviceZoom + m_deviceOrigin.toPoint()) / devicePixelRatio();
}

QRect PixelView::sceneAreaOf(const QRect& widgetArea) const {
    const QRectF area(widgetArea);
    return QRectF(toScene(area.topLeft()), toScene(area.bottomRight())).toAlignedRect();
}

void PixelView::updateScene(const QRect& area) {
    constexpr int lineRoom = 6;
    const QRectF scene(area);
    const QRectF shown = QRectF(toWidget(scene.topLeft()), toWidget(scene.bottomRight())) &
                         rect().adjusted(-lineRoom, -lineRoom, lineRoom, lineRoom);
    if (!shown.isEmpty()) {
        update(shown.toAlignedRect().adjusted(-lineRoom, -lineRoom, lineRoom, lineRoom));
    }
}

QPointF PixelView::zoomAnchor() const {
    return underMouse() ? QPointF(mapFromGlobal(QCursor::pos())) : QRectF(rect()).center();
}

void PixelView::setZoom(double zoom) {
    zoomAbout(std::round(zoom * devicePixelRatio()), zoomAnchor());
}

void PixelView::stepZoom(int steps) {
    zoomAbout(steppedZoom(m_deviceZoom, steps), zoomAnchor());
}

void PixelView::zoomAbout(double deviceZoom, QPointF anchor) {
    const QPointF fixed = toScene(anchor);
    m_deviceZoom = deviceZoom;
    m_deviceOrigin = anchor * devicePixelRatio() - fixed * deviceZoom;
    m_isFitting = false;
    update();
    emit zoomChanged();
}

PixelView::Viewpoint PixelView::viewpoint() const {
    return {m_deviceZoom, (QRectF(rect()).center() * devicePixelRatio() - m_deviceOrigin) / m_deviceZoom,
            m_isFitting};
}

void PixelView::setViewpoint(const Viewpoint& viewpoint) {
    if (viewpoint.isFitting) {
        fit();
    } else {
        lookAt(viewpoint);
    }
}

void PixelView::lookAt(const Viewpoint& viewpoint) {
    m_deviceZoom = viewpoint.deviceZoom;
    m_deviceOrigin = QRectF(rect()).center() * devicePixelRatio() - viewpoint.middle * m_deviceZoom;
    m_isFitting = viewpoint.isFitting;
    update();
    emit zoomChanged();
}

void PixelView::fill(const QRectF& area, bool isFitting) {
    constexpr int margin = 8;
    constexpr double closest = 32;
    const QRectF scene = area.isEmpty() ? QRectF(0, 0, 1, 1) : area;
    const QSizeF room = QSizeF(size() - QSize(2, 2) * margin).expandedTo({1, 1});
    const double exact = std::min({room.width() / scene.width(), room.height() / scene.height(), closest}) *
                         devicePixelRatio();
    lookAt({std::max(fittingZoom(exact), zoomSteps.front()), scene.center(), isFitting});
}

void PixelView::fit() {
    fill(sceneRect(), true);
}

void PixelView::zoomTo(const QRect& area) {
    fill(QRectF(area).marginsAdded(QMarginsF() + std::min(area.width(), area.height()) / 8.0), false);
}

void PixelView::reveal(const QRect& area) {
    const QRect visible = visibleArea();
    const bool fits = area.width() < visible.width() && area.height() < visible.height();
    if (fits ? !visible.contains(area) : !visible.intersects(area)) {
        panBy(QRectF(rect()).center() - toWidget(QRectF(area).center()));
    }
}

void PixelView::follow(QPointF point, const QRect& bounds) {
    const auto within = [](double place, double first, double length, double shown) {
        return length <= shown ? first + length / 2
                               : std::clamp(place, first + shown / 2, first + length - shown / 2);
    };
    const QPointF middle(within(point.x(), bounds.x(), bounds.width(), width() / zoom()),
                         within(point.y(), bounds.y(), bounds.height(), height() / zoom()));
    const QPoint distance = (QRectF(rect()).center() - toWidget(middle)).toPoint();
    if (distance.manhattanLength() <= 1) {
        return;
    }
    if (devicePixelRatio() != std::floor(devicePixelRatio())) {
        panBy(distance);
        return;
    }
    // This happens sixty times a second, so only what comes into view is painted.
    m_deviceOrigin += distance * devicePixelRatio();
    m_isFitting = false;
    scroll(distance.x(), distance.y());
}

void PixelView::panBy(QPointF distance) {
    m_deviceOrigin += distance * devicePixelRatio();
    m_isFitting = false;
    update();
}

void PixelView::startPanning(const QMouseEvent& event) {
    m_panFrom = event.position();
    refreshCursor();
}

void PixelView::setRestingCursor(Qt::CursorShape shape) {
    m_restingCursor = shape;
    refreshCursor();
}

void PixelView::refreshCursor() {
    setCursor(m_panFrom ? Qt::ClosedHandCursor : m_holdsSpace ? Qt::OpenHandCursor : m_restingCursor);
}

void PixelView::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    // A few strips at the edges, as scrolling leaves, are quicker one by one than the box around them.
    constexpr int fewParts = 8;
    const QRegion parts = event->region().rectCount() <= fewParts ? event->region() : event->rect();
    for (const QRect& part : parts) {
        painter.save();
        painter.setClipRect(part);
        painter.fillRect(part, palette().color(roles::backdrop));
        painter.translate(toWidget({}));
        painter.scale(zoom(), zoom());
        paintScene(painter, sceneAreaOf(part));
        painter.restore();
    }
    paintOverlay(painter);
}

void PixelView::resizeEvent(QResizeEvent* event) {
    if (m_isFitting) {
        fit();
    } else if (event->oldSize().isValid()) {
        const QSize growth = event->size() - event->oldSize();
        panBy(QPointF(growth.width(), growth.height()) / 2);
    }
}

void PixelView::wheelEvent(QWheelEvent* event) {
    // Touchpads send many small turns, which add up to a step.
    m_wheelAngle += event->angleDelta().y();
    if (const int steps = m_wheelAngle / QWheelEvent::DefaultDeltasPerStep; steps != 0) {
        m_wheelAngle %= QWheelEvent::DefaultDeltasPerStep;
        zoomAbout(steppedZoom(m_deviceZoom, steps), event->position());
    }
}

void PixelView::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::MiddleButton || m_holdsSpace) {
        startPanning(*event);
    } else if (event->button() == Qt::LeftButton || event->button() == Qt::RightButton) {
        pointerPressed(*event);
    }
}

void PixelView::mouseMoveEvent(QMouseEvent* event) {
    if (m_panFrom) {
        panBy(event->position() - *std::exchange(m_panFrom, event->position()));
    } else {
        pointerMoved(*event);
    }
}

void PixelView::mouseReleaseEvent(QMouseEvent* event) {
    m_panFrom.reset();
    refreshCursor();
    if (event->buttons() == Qt::NoButton) {
        pointerReleased(*event);
    }
}

void PixelView::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Space) {
        QWidget::keyPressEvent(event);
        return;
    }
    m_holdsSpace = true;
    refreshCursor();
}

void PixelView::keyReleaseEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Space && !event->isAutoRepeat()) {
        m_holdsSpace = false;
        refreshCursor();
    }
}

void PixelView::contextMenuEvent(QContextMenuEvent* event) {
    if (event->reason() != QContextMenuEvent::Mouse) {
        emit menuWanted(zoomAnchor().toPoint());
    }
}

void PixelView::focusOutEvent(QFocusEvent* event) {
    m_holdsSpace = false;
    refreshCursor();
    QWidget::focusOutEvent(event);
}

} // namespace hitmask::app
