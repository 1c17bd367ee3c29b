#pragma once

#include "model/base/result.hpp"
#include "model/base/source_reference.hpp"
#include "model/maps/tile_grid.hpp"
#include "model/raster/tagged_shape.hpp"

#include <QPolygonF>
#include <QRgb>
#include <QTransform>

#include <memory>
#include <vector>

namespace hitmask::app {

struct MapTileset {
    /// Unique in its map.
    QString name;
    /// Where its sheet is read from. A tileset in a file of its own is one sheet for all maps that use it.
    SourceReference source;
};

/// One way in which a map uses one tile.
struct TileUse {
    /// Counts in `MapContent::tilesets`.
    int tileset = 0;
    /// The frame that is drawn: for an animated tile, the first of its animation.
    int frame = 0;
    /// The tile's own frame, which has its collision shapes.
    int ownFrame = 0;
    QSize size;
    /// From the frame's pixels to the corner of a cell; for an object, to the map's pixels.
    QTransform transform;
    /// Set when `ownFrame` has another size than `frame`: the same for its pixels.
    std::optional<QTransform> ownTransform = {};
    /// An object's own, which count before its tile's.
    Tags tags = {};

    QRectF bounds() const { return transform.mapRect(QRectF(QPointF(), size)); }
};

/// Mirrors a tile within its own rectangle.
QTransform flipTransform(QSize size, bool flipsX, bool flipsY);

struct IntGridValue {
    int value = 0;
    QString name;
    QRgb colour = 0;
};

struct MapLayer {
    /// An IntGrid layer may have tiles too.
    enum class Kind { Tiles, Objects, IntGrid, Image };

    /// It need not be unique.
    QString name;
    Kind kind = Kind::Tiles;
    /// False in a hidden group too.
    bool isVisible = true;
    /// The groups that it lies in, outermost first.
    QStringList groups = {};
    /// What it holds that cannot collide as the user may expect.
    std::optional<Error> warning = {};
    /// The source's, which stays when it is renamed; 0 if there is none.
    int id = 0;
    Tags tags = {};
    bool hasParallax = false;

    Lattice lattice = {};
    /// Bottom to top; more than one where tiles are stacked. A value is 1 more than a place in `uses`.
    std::vector<TileGrid> planes = {};
    std::vector<TileUse> uses = {};

    /// In the order of drawing.
    std::vector<TileUse> tileObjects = {};
    /// In the map's pixels.
    std::vector<TaggedShape> shapes = {};

    TileGrid intGrid = {};
    std::vector<IntGridValue> intGridValues = {};

    /// The name after those of its groups, as in `Level/Walls`.
    QString path() const;
    bool collidesByDefault() const { return isVisible && (kind == Kind::Tiles || kind == Kind::IntGrid); }
    /// Those of an IntGrid cell: its value, and the value's name as its class.
    Tags tagsOfValue(int value) const;
    /// Holds all that a tile may cover, from the corner of its cell.
    QRectF tileReach() const;
    /// Holds all that it may cover, in the map's pixels.
    QRectF bounds() const;
};

/// A map as read from its source. It never changes once it is shared.
struct MapContent {
    QString name;
    /// The map's declared rectangle, in pixels. Content may overhang it.
    QRect extent;
    /// The size at which the placing of tiles repeats.
    QSize cell = {16, 16};
    std::vector<MapTileset> tilesets;
    /// Bottom to top.
    std::vector<MapLayer> layers;
    /// Where its origin lies among the other levels of its source.
    QPoint place = {};
    bool isInTiledWorld = false;
    /// An isometric map is this diamond, and leaves the corners of its extent bare.
    QPolygonF diamond = {};

    /// Whether `wanted` is the layer's name or path. If it is no layer's, that of a group around it counts
    /// too.
    bool isNamed(const MapLayer& layer, const QString& wanted) const;
    bool hasLayer(const QString& wanted) const;
    /// Whether the pixel lies on the map's own ground.
    bool holds(QPoint pixel) const;
    /// Holds the extent and all that the layers may cover.
    QRectF bounds() const;
};

using SharedMap = std::shared_ptr<const MapContent>;

/// Whether the map is within the limits that drawing and baking rely on. `file` is for the error.
Result<> checkMapSize(const MapContent& map, const QString& file);
Result<> checkMapCells(QSizeF cells, const QString& file);

} // namespace hitmask::app
