#include "ui/preview/preview_view.hpp"

#include "ui/canvas/arrow_keys.hpp"
#include "ui/look/theme.hpp"
#include "ui/preview/preview_painter.hpp"

#include <QApplication>
#include <QMouseEvent>

namespace hitmask::app {

PreviewView::PreviewView(Editor& editor, PreviewScene& scene) : m_editor(editor), m_scene(scene) {
    setAccessibleName(tr("Preview"));
    setAccessibleDescription(tr("Drag a sprite, or move it with the arrow keys."));
    connect(&scene, &PreviewScene::changed, this, qOverload<>(&QWidget::update));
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

void PreviewView::paintOverlay(QPainter& painter) {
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
    if (const std::optional<Slot> slot = spriteAt(pixelOf(event)); slot && event.button() == Qt::LeftButton) {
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
    if (m_grip) {
        m_scene.moveTowards(pixelOf(event) + *m_grip);
    } else if (isStamping() && event.buttons() != Qt::NoButton) {
        m_scene.map().stamp(pixelOf(event), event.buttons().testFlag(Qt::LeftButton));
    }
    setRestingCursor(m_grip                     ? Qt::ClosedHandCursor
                     : spriteAt(pixelOf(event)) ? Qt::OpenHandCursor
                     : isStamping()             ? Qt::CrossCursor
                                                : Qt::ArrowCursor);
}

void PreviewView::pointerReleased(const QMouseEvent& event) {
    m_grip.reset();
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
        m_editor.workspace.setLayer(m_scene.map().layer());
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
