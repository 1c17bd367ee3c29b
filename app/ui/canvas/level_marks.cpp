#include "ui/canvas/level_marks.hpp"

#include "ui/canvas/pixel_painting.hpp"
#include "ui/look/theme.hpp"

#include <QPainterPath>

namespace hitmask::app {

void paintSelectedTiles(QPainter& painter, const QRect& area, const Editor& editor) {
    constexpr int smallestCell = 4;
    const Workspace& workspace = editor.workspace;
    const TileMap& map = *workspace.map();
    if (workspace.isOnMap() || !workspace.frame() ||
        map.content->cell.width() * zoomOf(painter) < smallestCell) {
        return;
    }
    const Sheet& sheet = *workspace.sheet();
    std::vector<QRect> boxes;
    forEachPlacedTile(editor.snapshot(), map, workspace.layer().id, area, [&](const PlacedTile& tile) {
        if (tile.sheet == sheet.id && workspace.isSelected(tile.frame)) {
            boxes.push_back(tile.transform.mapRect(QRect(QPoint(), sheet.frameRect(tile.frame).size())));
        }
    });
    for (const QRect& box : boxes) {
        paintBox(painter, box, withAlpha(Qt::black, 160), 3);
    }
    for (const QRect& box : boxes) {
        paintBox(painter, box, Qt::white);
    }
}

void paintHero(QPainter& painter, const PlayTest& play) {
    if (!play.walker()) {
        return;
    }
    const Walker& walker = *play.walker();
    const Stencil body{walker.body().to_bitmap(), walker.position()};
    if (const QImage& art = play.body().art; art.isNull()) {
        paintFill(painter, body, withAlpha(Qt::white, 200));
    } else {
        paintImage(painter, walker.position(), art.mirrored(walker.isMirrored(), false), art.rect());
    }
    paintOutline(painter, body, withAlpha(Qt::black, 200), zoomOf(painter) < 2 ? 1 : 3);
    paintOutline(painter, body, Qt::white);
}

QRectF markOfSnag(QPointF pixel) {
    constexpr double side = 18;
    constexpr double stalk = 8;
    return {pixel.x() - side / 2, pixel.y() - stalk - side, side, side};
}

void paintSnags(QPainter& painter, const std::vector<Snag>& snags) {
    const Unzoomed toWidget(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    QFont bold = painter.font();
    bold.setBold(true);
    painter.setFont(bold);
    painter.setPen(QPen(Qt::black, 1.5));
    for (const Snag& snag : snags) {
        const QPointF tip = toWidget(snag.pixel + QPointF(0.5, 0.5));
        const QRectF head = markOfSnag(tip);
        QPainterPath pin(tip);
        pin.arcTo(head, -45, 270);
        pin.closeSubpath();
        painter.setBrush(QColor(colours::caution));
        painter.drawPath(pin);
        painter.drawText(head, Qt::AlignCenter, "!");
    }
}

} // namespace hitmask::app
