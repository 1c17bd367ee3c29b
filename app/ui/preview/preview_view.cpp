#include "ui/preview/preview_view.hpp"

#include "ui/canvas/arrow_keys.hpp"
#include "ui/look/icons.hpp"
#include "ui/look/theme.hpp"
#include "ui/preview/preview_painter.hpp"

#include <QApplication>
#include <QMouseEvent>

namespace hitmask::app {

namespace {

constexpr int handleRadius = 8;

} // namespace

PreviewView::PreviewView(Editor& editor, PreviewScene& scene) : m_editor(editor), m_scene(scene) {
    setAccessibleName(tr("Preview"));
    setAccessibleDescription(tr("Drag a sprite, or move it with the arrow keys."));
    connect(&scene, &PreviewScene::changed, this, qOverload<>(&QWidget::update));
    connect(&editor.workspace, &Workspace::changed, this, qOverload<>(&QWidget::update));
    connect(&scene, &PreviewScene::rearranged, this, &PixelView::fit);
}

QRect PreviewView::sceneRect() const {
    const QRect sprites = m_scene.sprite(Slot::A).box() | m_scene.sprite(Slot::B).box();
    const QRect extent = m_scene.map().extent();
    if (extent.isEmpty()) {
        return sprites;
    }
    // A large map shown whole would leave the sprites too small to see or hold.
    const QSize most = (size() - QSize(28, 28)).expandedTo(sprites.size());
    QRect shown(QPoint(), extent.size().boundedTo(most));
    shown.moveCenter({shown.width() < extent.width() ? sprites.center().x() : extent.center().x(),
                      shown.height() < extent.height() ? sprites.center().y() : extent.center().y()});
    return shown;
}

void PreviewView::paintScene(QPainter& painter, const QRect& area) {
    paintPreview(painter, area, m_editor, m_scene, palette());
}

QLineF PreviewView::handleOf(Slot slot) const {
    // Unturned, each points away from the other sprite, where the view has room.
    const PreviewSprite& sprite = m_scene.sprite(slot);
    const Sheet* sheet = m_editor.snapshot().sheet(sprite.setup.sheet);
    const double width = sheet != nullptr && sheet->hasFrame(sprite.setup.frame)
                             ? sheet->frameRect(sprite.setup.frame).width()
                             : 0;
    const PreviewSprite& other = m_scene.sprite(otherSlot(slot));
    const double lead = sprite.position.x() + sprite.pivot.x() - other.position.x() - other.pivot.x();
    const bool pointsLeft = lead == 0 ? slot == Slot::A : lead < 0;
    const double reach =
        pointsLeft != sprite.setup.pose.isFlippedHorizontally ? sprite.pivot.x() : width - sprite.pivot.x();
    const QPointF pivot = toWidget(sprite.position + sprite.pivot);
    const QPointF end =
        QLineF::fromPolar(std::max(reach, 0.0) * sprite.setup.pose.scalePercent / 100 * zoom() +
                              4 * handleRadius,
                          (pointsLeft ? 180 : 0) - sprite.setup.pose.degrees)
            .translated(pivot)
            .p2();
    const QRectF room = QRectF(rect()).marginsRemoved(QMarginsF() + handleRadius + 2);
    return {pivot, room.marginsAdded(QMarginsF() + 4 * handleRadius).contains(pivot)
                       ? QPointF(std::clamp(end.x(), room.left(), room.right()),
                                 std::clamp(end.y(), room.top(), room.bottom()))
                       : end};
}

std::optional<Slot> PreviewView::handleAt(QPointF position) const {
    for (const Slot slot : {Slot::B, Slot::A}) {
        if (!m_scene.sprite(slot).box().isEmpty() &&
            QLineF(handleOf(slot).p2(), position).length() <= handleRadius + 1) {
            return slot;
        }
    }
    return std::nullopt;
}

double PreviewView::angleAt(QPointF position) const {
    return -QLineF(handleOf(m_scene.active()).p1(), position).angle();
}

void PreviewView::paintHandle(QPainter& painter, Slot slot) const {
    const QLineF arm = handleOf(slot);
    const bool isHeld = m_turnGrip && slot == m_scene.active();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(palette().color(roles::muted), 1, Qt::DotLine));
    painter.drawLine(isHeld ? arm.p1() : arm.pointAt(std::max(0.0, 1 - 4 * handleRadius / arm.length())),
                     arm.p2());
    painter.setPen(palette().color(isHeld ? roles::accent : roles::muted));
    painter.setBrush(palette().window());
    painter.drawEllipse(arm.p2(), handleRadius, handleRadius);
    lineIcon("rotate").paint(&painter, {arm.p2().toPoint() - QPoint(6, 6), QSize(12, 12)});
}

void PreviewView::paintOverlay(QPainter& painter) {
    for (const Slot slot : bothSlots) {
        if (!m_scene.sprite(slot).box().isEmpty()) {
            paintHandle(painter, slot);
        }
    }
    const PreviewMap& map = m_scene.map();
    QString hint;
    if (map.failure()) {
        hint = map.failure()->cause;
    } else if (isStamping() && map.isScratchEmpty()) {
        hint = tr("Click to stamp the current frame. The right button clears.");
    } else if (map.kind() != PreviewMap::Kind::None && !showsMapCollision(visibleArea() & map.extent())) {
        hint = tr("Zoom in to see the map.");
    } else if (m_scene.options().showsHitArea && !m_scene.canFindHitArea()) {
        hint = tr("These sprites are too large to show their hit area.");
    }
    painter.setPen(palette().color(roles::muted));
    painter.drawText(rect().adjusted(8, 4, -8, -4), Qt::AlignTop | Qt::AlignHCenter | Qt::TextWordWrap, hint);
}

QPoint PreviewView::pixelOf(const QMouseEvent& event) const {
    return pixelAt(toScene(event.position()));
}

bool PreviewView::isStamping() const {
    return m_scene.options().stampsTiles && m_scene.map().kind() == PreviewMap::Kind::Scratch;
}

std::optional<Slot> PreviewView::spriteAt(QPoint pixel) const {
    // Pixels come before boxes, or a sprite inside a hollow one could shield it.
    for (const bool needsPixel : {true, false}) {
        for (const Slot slot : {Slot::B, Slot::A}) {
            const PreviewSprite& sprite = m_scene.sprite(slot);
            const QPoint inside = pixel - sprite.corner();
            if (needsPixel ? sprite.pixels.get(inside.x(), inside.y()) : sprite.box().contains(pixel)) {
                return slot;
            }
        }
    }
    return std::nullopt;
}

void PreviewView::pointerPressed(const QMouseEvent& event) {
    stopFitting();
    if (event.button() == Qt::RightButton && !isStamping()) {
        m_scene.setActive(spriteAt(pixelOf(event)).value_or(m_scene.active()));
        emit menuWanted(event.position().toPoint());
        return;
    }
    if (const std::optional<Slot> turned = handleAt(event.position());
        turned && event.button() == Qt::LeftButton) {
        m_scene.setActive(*turned);
        m_turnGrip = m_scene.sprite(*turned).setup.pose.degrees - angleAt(event.position());
    } else if (const std::optional<Slot> slot = spriteAt(pixelOf(event));
               slot && event.button() == Qt::LeftButton) {
        m_scene.setActive(*slot);
        m_grip = m_scene.sprite(*slot).position - pixelOf(event);
    } else if (!isStamping()) {
        m_backgroundPress = event.position().toPoint();
        startPanning(event);
        return;
    }
    pointerMoved(event);
}

void PreviewView::pointerMoved(const QMouseEvent& event) {
    if (m_turnGrip) {
        const int step = event.modifiers().testFlag(Qt::ShiftModifier) ? 15 : 1;
        SpriteSetup setup = m_scene.sprite(m_scene.active()).setup;
        setup.pose.degrees =
            (qRound((*m_turnGrip + angleAt(event.position())) / step) * step % 360 + 360) % 360;
        m_scene.setSetup(m_scene.active(), setup);
    } else if (m_grip) {
        m_scene.moveTowards(pixelOf(event) + *m_grip);
    } else if (isStamping() && event.buttons() != Qt::NoButton) {
        m_scene.map().stamp(pixelOf(event), event.buttons().testFlag(Qt::LeftButton));
    }
    setRestingCursor(m_grip || m_turnGrip                                     ? Qt::ClosedHandCursor
                     : spriteAt(pixelOf(event)) || handleAt(event.position()) ? Qt::OpenHandCursor
                     : isStamping()                                           ? Qt::CrossCursor
                                                                              : Qt::ArrowCursor);
}

void PreviewView::pointerReleased(const QMouseEvent& event) {
    m_grip.reset();
    m_turnGrip.reset();
    update();
    const std::optional<QPoint> press = std::exchange(m_backgroundPress, std::nullopt);
    if (press &&
        (event.position().toPoint() - *press).manhattanLength() < QApplication::startDragDistance()) {
        editTileAt(pixelOf(event));
    }
    pointerMoved(event);
}

void PreviewView::editTileAt(QPoint pixel) {
    std::optional<PlacedTile> top;
    m_scene.map().forEachTile({pixel, pixel}, [&](const PlacedTile& tile) {
        const Sheet& sheet = *m_editor.snapshot().sheet(tile.sheet);
        const QPointF inside = tile.transform.inverted().map(pixel + QPointF(0.5, 0.5));
        const QPoint art = sheet.frameRect(tile.frame).topLeft() + pixelAt(inside);
        // A tile shows through the transparent parts of those above it.
        if (sheet.frameRect(tile.frame).contains(art) && (!top || qAlpha(sheet.art->image.pixel(art)) > 0)) {
            top = tile;
        }
    });
    if (top) {
        m_editor.workspace.setSheet(top->sheet);
        m_editor.workspace.selectFrames({top->frame});
    }
}

void PreviewView::keyPressEvent(QKeyEvent* event) {
    if (arrowStep(event->key()).isNull()) {
        PixelView::keyPressEvent(event);
        return;
    }
    if (!m_heldArrows.contains(event->key())) {
        m_heldArrows.append(event->key());
    }
    QPoint step;
    for (const int key : m_heldArrows) {
        step += arrowStep(key, event->modifiers());
    }
    stopFitting();
    m_scene.moveTowards(m_scene.sprite(m_scene.active()).position + step);
    reveal(m_scene.sprite(m_scene.active()).box());
}

void PreviewView::keyReleaseEvent(QKeyEvent* event) {
    if (!event->isAutoRepeat()) {
        m_heldArrows.removeAll(event->key());
    }
    PixelView::keyReleaseEvent(event);
}

void PreviewView::focusOutEvent(QFocusEvent* event) {
    m_heldArrows.clear();
    PixelView::focusOutEvent(event);
}

} // namespace hitmask::app
