#include "model/maps/map_content.hpp"

#include "model/base/limits.hpp"

#include <QObject>

#include <algorithm>

namespace hitmask::app {
namespace {

QString splitRemedy() {
    return QObject::tr("Split it into smaller maps, or remove what lies far out.");
}

} // namespace

QTransform flipTransform(QSize size, bool flipsX, bool flipsY) {
    return QTransform::fromScale(flipsX ? -1 : 1, flipsY ? -1 : 1) *
           QTransform::fromTranslate(flipsX ? size.width() : 0, flipsY ? size.height() : 0);
}

QString MapLayer::path() const {
    return (groups + QStringList(name)).join('/');
}

Tags MapLayer::tagsOfValue(int value) const {
    const auto found = std::ranges::find(intGridValues, value, &IntGridValue::value);
    return overlaid({{"value", QString::number(value)}},
                    {{classTag, found != intGridValues.end() ? found->name : QString()}});
}

QRectF MapLayer::tileReach() const {
    QRectF reach;
    for (const TileUse& use : uses) {
        reach |= use.bounds();
    }
    return reach;
}

QRectF MapLayer::bounds() const {
    QRectF all = lattice.boundsOf(intGrid.bounds(), QRectF(QPointF(), lattice.columnStep + lattice.rowStep));
    const QRectF reach = tileReach();
    for (const TileGrid& plane : planes) {
        all |= lattice.boundsOf(plane.bounds(), reach);
    }
    for (const TileUse& object : tileObjects) {
        all |= object.bounds();
    }
    for (const TaggedShape& shape : shapes) {
        all |= shape.bounds();
    }
    return all;
}

bool MapContent::isNamed(const MapLayer& layer, const QString& wanted) const {
    const auto isOwn = [&](const MapLayer& each) {
        return wanted.endsWith(each.name) && (each.name == wanted || each.path() == wanted);
    };
    const bool isGroup =
        !layer.groups.isEmpty() && (layer.groups.contains(wanted) || layer.path().startsWith(wanted + '/'));
    return isOwn(layer) || (isGroup && std::ranges::none_of(layers, isOwn));
}

bool MapContent::hasLayer(const QString& wanted) const {
    return std::ranges::any_of(layers, [&](const MapLayer& layer) { return isNamed(layer, wanted); });
}

bool MapContent::holds(QPoint pixel) const {
    return extent.contains(pixel) &&
           (diamond.isEmpty() || diamond.containsPoint(pixel + QPointF(0.5, 0.5), Qt::OddEvenFill));
}

QRectF MapContent::bounds() const {
    QRectF all = extent;
    for (const MapLayer& layer : layers) {
        all |= layer.bounds();
    }
    return all;
}

Result<> checkMapCells(QSizeF cells, const QString& file) {
    if (cells.width() * cells.height() <= limits::mapCells) {
        return {};
    }
    return Error{file,
                 QObject::tr("The map spans %1 x %2 cells, and the limit is %3 in all.")
                     .arg(cells.toSize().width())
                     .arg(cells.toSize().height())
                     .arg(limits::mapCells),
                 splitRemedy()};
}

Result<> checkMapSize(const MapContent& map, const QString& file) {
    const QRectF bounds = map.bounds() | QRectF(map.extent.topLeft(), QSizeF(1, 1));
    if (!squareAroundOrigin(limits::mapReach).contains(bounds)) {
        return Error{file,
                     QObject::tr("The map reaches more than %1 px from its origin.").arg(limits::mapReach),
                     splitRemedy()};
    }
    return checkMapCells({bounds.width() / map.cell.width(), bounds.height() / map.cell.height()}, file);
}

} // namespace hitmask::app
