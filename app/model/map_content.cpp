#include "model/map_content.hpp"

#include "model/limits.hpp"

#include <QObject>

namespace hitmask::app {
namespace {

/// Holds what reaches so far from the corner of any of these cells.
QRectF boundsOfCells(const Lattice& lattice, const QRect& cells, const QRectF& reach) {
    QRectF bounds;
    if (cells.isEmpty()) {
        return bounds;
    }
    // On a staggered map, the outermost cell may be the second from a side.
    for (const int column : {cells.left(), cells.left() + 1, cells.right() - 1, cells.right()}) {
        for (const int row : {cells.top(), cells.top() + 1, cells.bottom() - 1, cells.bottom()}) {
            if (cells.contains(column, row)) {
                bounds |= reach.translated(lattice.exactCorner({column, row}));
            }
        }
    }
    return bounds;
}

} // namespace

QString MapLayer::path() const {
    return (groups + QStringList(name)).join('/');
}

bool MapLayer::answersTo(const QString& wanted) const {
    return name == wanted || groups.contains(wanted) || (path() + '/').startsWith(wanted + '/');
}

QRectF MapLayer::tileReach() const {
    QRectF reach;
    for (const TileUse& use : uses) {
        reach |= use.bounds();
    }
    return reach;
}

QRectF MapLayer::bounds() const {
    QRectF all =
        boundsOfCells(lattice, intGrid.bounds(), QRectF(QPointF(), lattice.columnStep + lattice.rowStep));
    const QRectF reach = tileReach();
    for (const TileGrid& plane : planes) {
        all |= boundsOfCells(lattice, plane.bounds(), reach);
    }
    for (const TileUse& object : tileObjects) {
        all |= object.bounds();
    }
    for (const QPolygonF& shape : shapes) {
        all |= shape.boundingRect();
    }
    return all;
}

QRectF MapContent::bounds() const {
    QRectF all = extent;
    for (const MapLayer& layer : layers) {
        all |= layer.bounds();
    }
    return all;
}

Failure checkMapSize(const MapContent& map, const QString& file) {
    const QRectF bounds = map.bounds();
    const QString remedy = QObject::tr("Split it into smaller maps, or remove what lies far out.");
    if (!QRectF(QPointF(1, 1) * -limits::mapReach, QPointF(1, 1) * limits::mapReach)
             .contains(bounds | QRectF(0, 0, 1, 1))) {
        return Error{file,
                     QObject::tr("The map reaches more than %1 px from its origin.").arg(limits::mapReach),
                     remedy};
    }
    const QSizeF cells(bounds.width() / map.cell.width(), bounds.height() / map.cell.height());
    if (cells.width() * cells.height() > limits::mapCells) {
        return Error{file,
                     QObject::tr("The map spans %1 x %2 cells, and the limit is %3 in all.")
                         .arg(cells.toSize().width())
                         .arg(cells.toSize().height())
                         .arg(limits::mapCells),
                     remedy};
    }
    return std::nullopt;
}

} // namespace hitmask::app
