#include "model/masks/map_baking.hpp"

#include "model/maps/cell_canvas.hpp"
#include "model/masks/tile_masks.hpp"
#include "model/raster/filling.hpp"

#include <QObject>

#include <cmath>

namespace hitmask::app {
namespace {

/// Sampling a pixel of a turned or scaled tile takes about as long as copying this many.
constexpr int pixelsForSample = 64;
/// And so does one pixel of a line, which is cut from its cells in small parts.
constexpr int pixelsForLineStep = 1024;

QRectF collidingBounds(const TileMap& map, LayerId layer) {
    const MapChoice choice = map.choice(layer);
    QRectF bounds = map.content->extent;
    for (const MapLayer& each : map.content->layers) {
        if (map.collides(each, layer) || choice.intGrids.contains(each.name)) {
            bounds |= each.bounds();
        }
    }
    return bounds;
}

double pixelCountOf(const QRect& area) {
    return static_cast<double>(area.width()) * area.height();
}

/// By the shoelace formula, which counts twice what an outline winds around twice.
double enclosedPixels(const QPolygonF& shape) {
    double twice = 0;
    for (qsizetype corner = 2; corner < shape.size(); ++corner) {
        const QPointF from = shape[corner - 1] - shape[0];
        const QPointF to = shape[corner] - shape[0];
        twice += from.x() * to.y() - from.y() * to.x();
    }
    return std::abs(twice) / 2;
}

QRect pixelsOfTile(const Bitmap& mask, const QTransform& transform) {
    return pixelsIn(transform.mapRect(QRectF(toQt(mask.bounds()))));
}

double costOfTile(const Bitmap& mask, const QTransform& transform) {
    return pixelCountOf(pixelsOfTile(mask, transform)) *
           (transform.type() <= QTransform::TxTranslate ? 1 : pixelsForSample);
}

Error tooIntricate(const TileMap& map) {
    return {map.source.paths.value(0),
            QObject::tr("The map \"%1\" has too much detail to bake.").arg(map.name),
            QObject::tr("Split it into smaller maps, or let fewer layers collide.")};
}

/// Numbers the tiles and objects that pixels come from. Equal ones share a number.
class OriginTable {
public:
    std::uint32_t numberOf(std::uint32_t sheet, std::uint32_t frame, const Tags& tags) {
        const auto [entry, isNew] = m_numbers.try_emplace({sheet, frame, tags.toStdMap()}, m_origins.size());
        if (isNew) {
            m_origins.push_back({sheet, frame, propertiesOf(tags)});
        }
        return entry->second;
    }

    std::vector<Origin> list() && { return std::move(m_origins); }

private:
    std::map<std::tuple<std::uint32_t, std::uint32_t, std::map<QString, QString>>, std::uint32_t> m_numbers;
    std::vector<Origin> m_origins;
};

class MapBaker {
public:
    MapBaker(const Snapshot& snapshot, const TileMap& map, LayerId layer, const Progress& progress)
        : m_snapshot(snapshot), m_map(map), m_layer(layer),
          m_canvas(map.content->cell, collidingBounds(map, layer).toAlignedRect(), tooIntricate(map),
                   progress),
          m_masks(snapshot, layer, progress) {}

    Map bake() && {
        addLayers();
        return finish();
    }

    MapWithTiles bakeWithTiles() && {
        OriginTable& origins = m_origins.emplace();
        addLayers();
        Piles tiles = m_canvas.piles();
        tiles.origins = std::move(origins).list();
        return {finish(), std::move(tiles)};
    }

private:
    /// Gives the cuts of what a cell's value stands for, when the cell's corner lies at a point.
    using Cutter = std::function<CellCanvas::Cuts(std::uint32_t value, QPoint corner)>;

    void addLayers() {
        const MapChoice choice = m_map.choice(m_layer);
        for (const MapLayer& layer : m_map.content->layers) {
            if (const std::optional<TagFilter> filter = m_map.filterOn(layer, m_layer)) {
                addTiles(layer, *filter);
                addObjects(layer, *filter);
            }
            if (const auto values = choice.intGrids.find(layer.name); values != choice.intGrids.end()) {
                addIntGrid(layer, values->second);
            }
        }
    }

    Map finish() {
        Map map = std::move(m_canvas).finish(m_map.content->extent);
        map.set_sides(m_map.sidesFor(m_snapshot.project.layer(m_layer)->role));
        return map;
    }

    std::uint32_t originOf(const Tags& tags) {
        return m_origins ? m_origins->numberOf(HM_NO_INDEX, HM_NO_INDEX, tags) : 0;
    }

    std::uint32_t originOf(const TileUse& use, const Sheet& sheet) {
        return m_origins ? m_origins->numberOf(m_snapshot.sheets.indexOf(sheet.id), use.ownFrame, use.tags)
                         : 0;
    }

    /// Cuts a shape of any size, which `draw` gives in blocks that fit a bitmap.
    CellCanvas::Cuts cutInBlocks(const QRect& area, std::uint32_t origin,
                                 const std::function<Stencil(const QRect&)>& draw) {
        const QSize cell = m_map.content->cell;
        constexpr int side = 1024;
        const QSize block(cell.width() * std::max(1, side / cell.width()),
                          cell.height() * std::max(1, side / cell.height()));
        const QPoint start = m_canvas.cornerOf(m_canvas.cellAt(area.topLeft()));
        CellCanvas::Cuts cuts;
        for (int y = start.y(); y <= area.bottom() && !area.isEmpty(); y += block.height()) {
            for (int x = start.x(); x <= area.right(); x += block.width()) {
                const CellCanvas::Cuts more = m_canvas.cut(draw(QRect(QPoint(x, y), block) & area), origin);
                cuts.insert(cuts.end(), more.begin(), more.end());
            }
        }
        return cuts;
    }

    CellCanvas::Cuts cutTile(const TileUse& use, const TagFilter& filter, QPoint at) {
        const TileMasks::Placed tile = m_masks.of(m_map, use, filter);
        if (tile.sheet == nullptr) {
            return {};
        }
        const QTransform transform = tile.transform * QTransform::fromTranslate(at.x(), at.y());
        m_canvas.spend(costOfTile(tile.mask, transform));
        return cutInBlocks(
            pixelsOfTile(tile.mask, transform), originOf(use, *tile.sheet),
            [&](const QRect& block) { return transformedBitmap(tile.mask, transform, block); });
    }

    /// Cells repeat their values, and fall on the canvas in few ways, so each way is cut only once.
    void addCells(const TileGrid& grid, const Lattice& lattice, const Cutter& cut) {
        QHash<std::pair<std::uint32_t, QPoint>, CellCanvas::Cuts> known;
        grid.forEachRow(grid.bounds(), false, [&](std::span<TileGrid::Cell> row) {
            for (const TileGrid::Cell& cell : row) {
                const QPoint corner = lattice.corner(cell.place);
                const QPoint shift = m_canvas.cellAt(corner);
                const QPoint within = corner - m_canvas.cornerOf(shift);
                auto cuts = known.constFind({cell.value, within});
                if (cuts == known.constEnd()) {
                    cuts = known.insert({cell.value, within}, cut(cell.value, within));
                }
                m_canvas.add(*cuts, shift);
            }
        });
    }

    void addTiles(const MapLayer& layer, const TagFilter& filter) {
        for (const TileGrid& plane : layer.planes) {
            addCells(plane, layer.lattice, [&](std::uint32_t value, QPoint corner) {
                return cutTile(layer.uses[value - 1], filter, corner);
            });
        }
    }

    /// A few bytes of a file can describe objects that would take minutes to draw.
    void checkRoomForObjects(const MapLayer& layer, const TagFilter& filter) {
        double cost = 0;
        for (const TileUse& object : layer.tileObjects) {
            const TileMasks::Placed tile = m_masks.of(m_map, object, filter);
            cost += costOfTile(tile.mask, tile.transform);
        }
        for (const TaggedShape& shape : layer.shapes) {
            if (!filter.accepts(shape.tags)) {
                continue;
            }
            const double box = pixelCountOf(pixelsIn(shape.bounds()));
            cost += shape.isLine ? shape.length() * pixelsForLineStep
                                 : box + m_canvas.costOfCutting(std::min(box, enclosedPixels(shape.outline)));
        }
        m_canvas.checkRoomFor(cost);
    }

    void addShape(const TaggedShape& shape) {
        const std::uint32_t origin = originOf(shape.tags);
        if (shape.isLine) {
            m_canvas.spend(shape.length() * pixelsForLineStep);
            traceLine(shape.outline, [&](const Stencil& part) { m_canvas.add(m_canvas.cut(part, origin)); });
            return;
        }
        m_canvas.add(cutInBlocks(pixelsIn(shape.outline.boundingRect()), origin, [&](const QRect& block) {
            m_canvas.spend(block.height() * static_cast<double>(block.width() + shape.outline.size()));
            return filledPolygon(shape.outline, block);
        }));
    }

    void addObjects(const MapLayer& layer, const TagFilter& filter) {
        checkRoomForObjects(layer, filter);
        for (const TileUse& object : layer.tileObjects) {
            m_canvas.add(cutTile(object, filter, {}));
        }
        for (const TaggedShape& shape : layer.shapes) {
            if (filter.accepts(shape.tags)) {
                addShape(shape);
            }
        }
    }

    void addIntGrid(const MapLayer& layer, const std::set<int>& values) {
        const QSize size(qRound(layer.lattice.columnStep.x()), qRound(layer.lattice.rowStep.y()));
        addCells(layer.intGrid, layer.lattice, [&](std::uint32_t value, QPoint corner) {
            const bool isChosen = values.empty() || values.contains(static_cast<int>(value));
            return cutInBlocks(isChosen ? QRect(corner, size) : QRect(),
                               originOf(layer.tagsOfValue(static_cast<int>(value))), Stencil::filled);
        });
    }

    const Snapshot& m_snapshot;
    const TileMap& m_map;
    LayerId m_layer;
    CellCanvas m_canvas;
    TileMasks m_masks;
    /// Set while the tiles are kept.
    std::optional<OriginTable> m_origins;
};

} // namespace

Result<Map> bakeMap(const Snapshot& snapshot, const TileMap& map, LayerId layer, const Progress& progress) {
    return attempt(map.source.paths.value(0),
                   [&] { return MapBaker(snapshot, map, layer, progress).bake(); });
}

Result<MapWithTiles> bakeMapWithTiles(const Snapshot& snapshot, const TileMap& map, LayerId layer,
                                      const Progress& progress) {
    return attempt(map.source.paths.value(0),
                   [&] { return MapBaker(snapshot, map, layer, progress).bakeWithTiles(); });
}

} // namespace hitmask::app
