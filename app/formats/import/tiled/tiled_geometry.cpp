#include "formats/import/tiled/tiled_geometry.hpp"

#include "model/base/limits.hpp"

#include <QObject>

#include <cmath>

namespace hitmask::app {

TiledGeometry::TiledGeometry(const JsonValue& map)
    : m_tile(map["tilewidth"].integer(1, limits::imageSide), map["tileheight"].integer(1, limits::imageSide)),
      m_box(m_tile), m_period(m_tile), m_lattice(Lattice::orthogonal(m_tile)) {
    const QString orientation = map["orientation"].word();
    m_isIsometric = orientation == "isometric";
    m_isHexagonal = orientation == "hexagonal";
    if (m_isIsometric) {
        const QPointF half(m_tile.width() / 2.0, m_tile.height() / 2.0);
        const double top = std::floor(map["height"].integer(0, limits::mapReach) * half.x());
        // Tiled moves cells with an odd side by half a pixel.
        m_lattice = {
            half, {-half.x(), half.y()}, {top - std::floor(half.x()), half.y() - std::floor(half.y())}};
        // Objects count in units of the tile's height along both axes.
        const QPointF unit = half / m_tile.height();
        m_projection = {unit.x(), unit.y(), -unit.x(), unit.y(), top, 0};
    } else if (m_isHexagonal || orientation == "staggered") {
        stagger(map, m_isHexagonal ? map["hexsidelength"].integerOr(0, 0, limits::imageSide) : 0);
    } else if (orientation.isEmpty() || orientation == "orthogonal") {
        const QString order = map["renderorder"].oneOf({"right-down", "right-up", "left-down", "left-up"});
        m_lattice.drawsLeftwards = order.startsWith("left");
        m_lattice.drawsUpwards = order.endsWith("up");
    } else {
        throw Refusal{
            {map.path(), QObject::tr("Its orientation, \"%1\", is not supported.").arg(orientation),
             QObject::tr(
                 "Use an orthogonal, isometric, staggered or hexagonal map, or open its tilesets alone.")}};
    }
}

QRectF TiledGeometry::areaOf(const QRect& cells) const {
    const QPointF nudge = m_isIsometric ? QPointF(m_tile.width() % 2, m_tile.height() % 2) / 2 : QPointF();
    const QRectF area = m_lattice.boundsOf(cells, QRectF(-nudge, m_box));
    return {QPointF(std::ceil(area.left()), std::ceil(area.top())),
            QPointF(std::floor(area.right()), std::floor(area.bottom()))};
}

void TiledGeometry::stagger(const JsonValue& map, int sideLength) {
    const bool shiftsColumns = map["staggeraxis"].oneOf({"y", "x"}) == "x";
    // A cell is its straight side between two slopes of whole pixels, as Tiled has it since 1.10.1.
    const auto slope = [](int length, int side) { return (std::max(2, length) - side) / 2; };
    const auto whole = [&](int length, int side) { return 2 * slope(length, side) + side; };
    const auto pitch = [&](int length) { return slope(length, sideLength) + sideLength; };
    m_box = {whole(m_tile.width(), shiftsColumns ? sideLength : 0),
             whole(m_tile.height(), shiftsColumns ? 0 : sideLength)};
    m_period = shiftsColumns ? QSize(pitch(m_tile.width()), m_box.height())
                             : QSize(m_box.width(), pitch(m_tile.height()));
    m_lattice = Lattice::orthogonal(m_period);
    QPoint& shift = shiftsColumns ? m_lattice.oddColumnShift : m_lattice.oddRowShift;
    shift = shiftsColumns ? QPoint(0, m_box.height() / 2) : QPoint(m_box.width() / 2, 0);
    if (map["staggerindex"].oneOf({"odd", "even"}) == "even") {
        m_lattice.origin = shift;
        shift = -shift;
    }
}

QTransform TiledGeometry::inBox(const TiledTileset& tileset, QSize size, QSizeF box,
                                std::uint32_t gid) const {
    const auto has = [gid](std::uint32_t bit) { return (gid & bit) != 0; };
    const QSizeF drawn = tileset.keepsProportions ? QSizeF(size).scaled(box, Qt::KeepAspectRatio) : box;
    const QTransform scale =
        QTransform::fromScale(drawn.width() / size.width(), drawn.height() / size.height());
    // All flips and turns are about the tile's middle.
    QTransform transform = QTransform::fromTranslate(-size.width() / 2.0, -size.height() / 2.0) * scale;
    if (has(0x20000000) && !m_isHexagonal) {
        transform *= QTransform(0, 1, 1, 0, 0, 0);
        box.transpose();
    }
    transform *= QTransform::fromScale(has(0x80000000) ? -1 : 1, has(0x40000000) ? -1 : 1);
    if (m_isHexagonal) {
        transform *= QTransform().rotate((has(0x20000000) ? 60 : 0) + (has(0x10000000) ? 120 : 0));
    }
    const QPointF middle =
        QPointF(box.width(), -box.height()) / 2 + scale.map(QPointF(tileset.art.tilesetLook.offset));
    return transform * QTransform::fromTranslate(middle.x(), middle.y());
}

QTransform TiledGeometry::inCell(const TiledTileset& tileset, QSize size, QSize placed,
                                 std::uint32_t gid) const {
    return inBox(tileset, size, tileset.isDrawnAtGridSize ? m_tile : placed, gid) *
           QTransform::fromTranslate(0, m_box.height());
}

QTransform TiledGeometry::asObject(const TiledTileset& tileset, QSize size, QSize placed,
                                   const TiledObject& object) const {
    const QSizeF box(object.size().width() != 0 ? object.size().width() : placed.width(),
                     object.size().height() != 0 ? object.size().height() : placed.height());
    const QPointF anchor = tileset.alignment.value_or(QPointF(m_isIsometric ? 0.5 : 0, 1));
    // Tiled draws a picture that lies halfway between two pixels on the later one.
    constexpr double pastTie = 1e-5;
    return inBox(tileset, size, box, object.gid()) *
           QTransform::fromTranslate(-anchor.x() * box.width(), (1 - anchor.y()) * box.height()) *
           object.placement(m_projection) * QTransform::fromTranslate(pastTie, pastTie);
}

} // namespace hitmask::app
