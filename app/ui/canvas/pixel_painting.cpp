#include "ui/canvas/pixel_painting.hpp"

#include "model/raster/drawing.hpp"
#include "ui/look/theme.hpp"

namespace hitmask::app {
namespace {

QList<QLineF> sidesOf(const QRectF& box) {
    return {{box.topLeft(), box.topRight()},
            {box.bottomLeft(), box.bottomRight()},
            {box.topLeft(), box.bottomLeft()},
            {box.topRight(), box.bottomRight()}};
}

QList<QLineF> edgesOf(const Stencil& pixels) {
    QList<QLineF> edges;
    for (const Outline& ring : pixels.bitmap.outlines()) {
        Point previous = ring.points.back();
        for (const Point corner : ring.points) {
            edges.append(
                QLineF(toQt(std::exchange(previous, corner)), toQt(corner)).translated(pixels.origin));
        }
    }
    return edges;
}

/// Stretches a tile by less than a pixel of the screen, so that its edges lie between those. An edge in the
/// very middle of one could otherwise be rounded away from both of the tiles that share it.
QTransform snappedToScreen(const QTransform& tile, QSize size, const QTransform& toScreen) {
    const bool isAligned = (tile.m12() == 0 && tile.m21() == 0) || (tile.m11() == 0 && tile.m22() == 0);
    const QRectF box = tile.mapRect(QRectF(QPointF(), size));
    if (!isAligned || box.isEmpty() || toScreen.type() != QTransform::TxScale) {
        return tile;
    }
    const auto snapped = [&](QPointF corner) {
        const QPointF shown = toScreen.map(corner);
        return QPointF((std::floor(shown.x() + 0.5) - toScreen.dx()) / toScreen.m11(),
                       (std::floor(shown.y() + 0.5) - toScreen.dy()) / toScreen.m22());
    };
    const QRectF wanted(snapped(box.topLeft()), snapped(box.bottomRight()));
    return tile * QTransform::fromTranslate(-box.x(), -box.y()) *
           QTransform::fromScale(wanted.width() / box.width(), wanted.height() / box.height()) *
           QTransform::fromTranslate(wanted.x(), wanted.y());
}

} // namespace

Unzoomed::Unzoomed(QPainter& painter) : m_painter(painter), m_scene(painter.worldTransform()) {
    painter.save();
    painter.setWorldTransform({});
}

double zoomOf(const QPainter& painter) {
    return painter.worldTransform().m11();
}

void paintChecker(QPainter& painter, const QRect& area, const QPalette& palette) {
    // Squares are whole pixels of the art, so that the two patterns never beat against each other.
    double side = 1;
    while (side * zoomOf(painter) < 8) {
        side *= 2;
    }
    const QRect squares = QRectF(QPointF(area.topLeft()) / side, QSizeF(area.size()) / side).toAlignedRect();
    painter.fillRect(area, palette.color(roles::checkerEven));
    const QColor odd = palette.color(roles::checkerOdd);
    for (int row = squares.top(); row <= squares.bottom(); ++row) {
        for (int column = squares.left() + ((squares.left() + row) & 1); column <= squares.right();
             column += 2) {
            painter.fillRect(QRectF(column * side, row * side, side, side) & area, odd);
        }
    }
}

void paintImage(QPainter& painter, QPoint corner, const QImage& image, const QRect& part) {
    if (!part.isEmpty()) {
        painter.drawImage(QRect(corner, part.size()), image, part);
    }
}

void paintFill(QPainter& painter, const Stencil& pixels, const QColor& colour) {
    if (colour.alpha() > 0) {
        paintImage(painter, pixels.origin, imageOf(pixels.bitmap, colour.rgba()),
                   {QPoint(), sizeOf(pixels.bitmap)});
    }
}

void paintOutline(QPainter& painter, const Stencil& pixels, const QColor& colour, double width) {
    if (zoomOf(painter) < 2) {
        // Pixels are about as thin as the line here, and there may be millions of edges.
        paintFill(painter, {borderOf(pixels.bitmap, 1), pixels.origin}, colour);
        return;
    }
    paintLines(painter, edgesOf(pixels), colour, width);
}

void paintTiles(QPainter& painter, const Snapshot& snapshot,
                const std::function<void(const std::function<void(const PlacedTile&)>&)>& forEach) {
    const QTransform view = painter.worldTransform();
    const QTransform toScreen = painter.deviceTransform();
    forEach([&](const PlacedTile& tile) {
        const Sheet& sheet = *snapshot.sheet(tile.sheet);
        painter.setWorldTransform(
            snappedToScreen(tile.transform, sheet.frameRect(tile.frame).size(), toScreen) * view);
        paintImage(painter, {}, sheet.art->image, sheet.frameRect(tile.frame));
    });
    painter.setWorldTransform(view);
}

void paintLines(QPainter& painter, const QList<QLineF>& lines, const QColor& colour, double width) {
    const double ratio = painter.device()->devicePixelRatio();
    const int thickness = std::max(1, static_cast<int>(width * ratio));
    const Unzoomed toWidget(painter);
    painter.scale(1 / ratio, 1 / ratio);
    for (const QLineF& line : lines) {
        const QRect span =
            QRect::span((toWidget(line.p1()) * ratio).toPoint(), (toWidget(line.p2()) * ratio).toPoint());
        painter.fillRect(
            span.adjusted(0, 0, thickness - 1, thickness - 1).translated(-thickness / 2, -thickness / 2),
            colour);
    }
}

void paintBox(QPainter& painter, const QRect& box, const QColor& colour, double width) {
    paintLines(painter, sidesOf(box), colour, width);
}

void paintDashedBox(QPainter& painter, const QRect& box, const QColor& colour, const QColor& gaps) {
    const Unzoomed toWidget(painter);
    const QRectF shown = toWidget(box).translated(0.5, 0.5);
    painter.setBrush(Qt::NoBrush);
    if (gaps.isValid()) {
        painter.setPen(gaps);
        painter.drawRect(shown);
    }
    QPen dashes(colour, 1, Qt::CustomDashLine, Qt::FlatCap);
    dashes.setDashPattern({4, 4});
    painter.setPen(dashes);
    painter.drawRect(shown);
}

void paintFrameGrid(QPainter& painter, const Art& art, const QRect& area, const QColor& colour,
                    double width) {
    constexpr int smallestShown = 6;
    if (art.grid && art.grid->tile.width() * zoomOf(painter) < smallestShown) {
        return;
    }
    // Where tiles meet, each draws only its top and left, or the shared line would be twice as strong.
    const bool tilesMeet = art.grid && art.grid->spacing == Gutter();
    const int columns = tilesMeet ? art.grid->tilesIn(art.image.size()).width() : 1;
    QList<QLineF> lines;
    for (const int frame : art.framesIn(area)) {
        const QRect rect = art.frames[frame].rect;
        const QList<QLineF> sides = sidesOf(rect);
        lines << sides[0] << sides[2];
        if (!tilesMeet || frame + columns >= art.frameCount()) {
            lines << sides[1];
        }
        if (!tilesMeet || (frame + 1) % columns == 0 || frame + 1 == art.frameCount()) {
            lines << sides[3];
        }
    }
    paintLines(painter, lines, colour, width);
}

void paintShapes(QPainter& painter, const std::vector<Shape>& shapes, QPoint corner) {
    const bool showsVertices = zoomOf(painter) >= 3;
    const Unzoomed toWidget(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    const auto paintRing = [&](const QPolygon& ring) {
        QPolygonF shown;
        for (const QPoint vertex : ring) {
            shown.append(toWidget(QPointF(vertex + corner)));
        }
        painter.setBrush(Qt::NoBrush);
        for (const QPen& pen : {QPen(QColor(0, 0, 0, 150), 3), QPen(Qt::white, 1.25)}) {
            painter.setPen(pen);
            painter.drawPolygon(shown);
        }
        painter.setPen(QColor(0, 0, 0, 180));
        painter.setBrush(Qt::white);
        for (const QPointF vertex : showsVertices ? shown : QPolygonF()) {
            painter.drawEllipse(vertex, 2.5, 2.5);
        }
    };
    for (const Shape& shape : shapes) {
        paintRing(shape.outline);
        std::ranges::for_each(shape.holes, paintRing);
    }
}

void paintPivot(QPainter& painter, QPointF pivot) {
    const double arm = 5 / zoomOf(painter);
    const QList<QLineF> cross = {{pivot - QPointF(arm, 0), pivot + QPointF(arm, 0)},
                                 {pivot - QPointF(0, arm), pivot + QPointF(0, arm)}};
    paintLines(painter, cross, Qt::black, 3);
    paintLines(painter, cross, Qt::white);
}

double fittingZoom(double exact) {
    constexpr double leastUsed = 0.85;
    return std::floor(exact) >= exact * leastUsed ? std::floor(exact) : exact;
}

double zoomToFit(QPainter& painter, const QRect& box, QSize size) {
    const double ratio = painter.device()->devicePixelRatio();
    const double exact =
        ratio * std::min(1.0 * box.width() / size.width(), 1.0 * box.height() / size.height());
    const double scale = fittingZoom(exact) / ratio;
    const QPointF corner = QRectF(box).center() - QPointF(size.width(), size.height()) * scale / 2;
    painter.translate(QPointF((corner * ratio).toPoint()) / ratio);
    painter.scale(scale, scale);
    return scale * ratio;
}

} // namespace hitmask::app
