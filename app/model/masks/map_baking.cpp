#include "model/masks/map_baking.hpp"

#include "model/maps/cell_canvas.hpp"
#include "model/masks/mask_generator.hpp"
#include "model/raster/filling.hpp"

#include <QObject>

#include <cmath>

namespace hitmask::app {
namespace {

/// Sampling a pixel of a turned or scaled tile takes about as long as copying this many.
constexpr int pixelsForSample = 64;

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

class MapBaker {
public:
    MapBaker(const Snapshot& snapshot, const TileMap& map, LayerId layer, const Progress& progress)
        : m_map(map), m_layer(layer), m_canvas(map.content->cell, collidingBounds(map, layer).toAlignedRect(),
                                               tooIntricate(map), progress),
          m_sheets(snapshot.sheetsOf(map)) {
        for (const Sheet* sheet : m_sheets) {
            m_generators.push_back(sheet != nullptr
                                       ? std::make_unique<MaskGenerator>(snapshot, *sheet, layer, progress)
                                       : nullptr);
        }
    }

    Map bake() && {
        const MapChoice choice = m_map.choice(m_layer);
        for (const MapLayer& layer : m_map.content->layers) {
            if (m_map.collides(layer, m_layer)) {
                addTiles(layer);
                addObjects(layer);
            }
            if (const auto values = choice.intGrids.find(layer.name); values != choice.intGrids.end()) {
                addIntGrid(layer, values->second);
            }
        }
        return std::move(m_canvas).finish(m_map.content->extent);
    }

private:
    /// Gives the cuts of what a cell's value stands for, when the cell's corner lies at a point.
    using Cutter = std::function<CellCanvas::Cuts(std::uint32_t value, QPoint corner)>;

    bool usesShapes(const TileUse& use) const {
        const Sheet* sheet = m_sheets[use.tileset];
        return sheet != nullptr && sheet->recipe(m_layer, use.ownFrame).rule == Rule::Shapes;
    }

    const QTransform& transformOf(const TileUse& use) const {
        return use.ownTransform && usesShapes(use) ? *use.ownTransform : use.transform;
    }

    const Bitmap& maskOf(const TileUse& use) {
        const Sheet* sheet = m_sheets[use.tileset];
        const int frame = usesShapes(use) ? use.ownFrame : use.frame;
        const auto [mask, isNew] = m_masks.try_emplace({use.tileset, frame});
        if (isNew && sheet != nullptr && sheet->hasFrame(frame)) {
            mask->second = m_generators[use.tileset]->mask(frame);
        }
        return mask->second;
    }

    /// Cuts a shape of any size, which `draw` gives in blocks that fit a bitmap.
    CellCanvas::Cuts cutInBlocks(const QRect& area, const std::function<Stencil(const QRect&)>& draw) {
        const QSize cell = m_map.content->cell;
        constexpr int side = 1024;
        const QSize block(cell.width() * std::max(1, side / cell.width()),
                          cell.height() * std::max(1, side / cell.height()));
        const QPoint start = m_canvas.cornerOf(m_canvas.cellAt(area.topLeft()));
        CellCanvas::Cuts cuts;
        for (int y = start.y(); y <= area.bottom() && !area.isEmpty(); y += block.height()) {
            for (int x = start.x(); x <= area.right(); x += block.width()) {
                const CellCanvas::Cuts more = m_canvas.cut(draw(QRect(QPoint(x, y), block) & area));
                cuts.insert(cuts.end(), more.begin(), more.end());
            }
        }
        return cuts;
    }

    CellCanvas::Cuts cutTile(const TileUse& use, QPoint at) {
        const Bitmap& mask = maskOf(use);
        const QTransform transform = transformOf(use) * QTransform::fromTranslate(at.x(), at.y());
        m_canvas.spend(costOfTile(mask, transform));
        return cutInBlocks(pixelsOfTile(mask, transform),
                           [&](const QRect& block) { return transformedBitmap(mask, transform, block); });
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

    void addTiles(const MapLayer& layer) {
        for (const TileGrid& plane : layer.planes) {
            addCells(plane, layer.lattice, [&](std::uint32_t value, QPoint corner) {
                return cutTile(layer.uses[value - 1], corner);
            });
        }
    }

    /// A few bytes of a file can describe objects that would take minutes to draw.
    void checkRoomForObjects(const MapLayer& layer) {
        double cost = 0;
        for (const TileUse& object : layer.tileObjects) {
            cost += costOfTile(maskOf(object), transformOf(object));
        }
        for (const QPolygonF& shape : layer.shapes) {
            const double box = pixelCountOf(pixelsIn(shape.boundingRect()));
            cost += box + m_canvas.costOfCutting(std::min(box, enclosedPixels(shape)));
        }
        m_canvas.checkRoomFor(cost);
    }

    void addObjects(const MapLayer& layer) {
        checkRoomForObjects(layer);
        for (const TileUse& object : layer.tileObjects) {
            m_canvas.add(cutTile(object, {}));
        }
        for (const QPolygonF& shape : layer.shapes) {
            m_canvas.add(cutInBlocks(pixelsIn(shape.boundingRect()), [&](const QRect& block) {
                m_canvas.spend(block.height() * static_cast<double>(block.width() + shape.size()));
                return filledPolygon(shape, block);
            }));
        }
    }

    void addIntGrid(const MapLayer& layer, const std::set<int>& values) {
        const QSize size(qRound(layer.lattice.columnStep.x()), qRound(layer.lattice.rowStep.y()));
        addCells(layer.intGrid, layer.lattice, [&](std::uint32_t value, QPoint corner) {
            const bool isChosen = values.empty() || values.contains(static_cast<int>(value));
            return cutInBlocks(isChosen ? QRect(corner, size) : QRect(), Stencil::filled);
        });
    }

    const TileMap& m_map;
    LayerId m_layer;
    CellCanvas m_canvas;
    /// For each tileset; null for one without a sheet.
    std::vector<const Sheet*> m_sheets;
    std::vector<std::unique_ptr<MaskGenerator>> m_generators;
    std::map<std::pair<int, int>, Bitmap> m_masks;
};

} // namespace

Result<Map> bakeMap(const Snapshot& snapshot, const TileMap& map, LayerId layer, const Progress& progress) {
    return attempt(map.source.paths.value(0),
                   [&] { return MapBaker(snapshot, map, layer, progress).bake(); });
}

} // namespace hitmask::app
