#include "formats/export/tileset_doubts.hpp"

#include "formats/export/names.hpp"
#include "formats/export/tileset_masks.hpp"
#include "model/masks/tile_masks.hpp"
#include "model/snapshot/placed_tiles.hpp"

#include <QObject>

#include <algorithm>

namespace hitmask::app {
namespace {

/// By the paths of map layers.
struct TilesetGaps {
    QStringList objects;
    QStringList intGrids;
    QStringList scenery;
};

/// For one collision layer.
class TilesetGapFinder {
public:
    TilesetGapFinder(const Snapshot& snapshot, const TilesetContent& content, const Layer& layer,
                     const Progress& progress)
        : m_snapshot(snapshot), m_content(content), m_layer(layer), m_inMaps(snapshot, layer.id, progress) {
        if (std::ranges::count(content.layers, layer.id, &Layer::id) > 0) {
            for (const Sheet* sheet : content.sheets) {
                m_written.try_emplace(sheet->id, snapshot, *sheet, layer.id, progress);
            }
        }
    }

    void addTo(TilesetGaps& gaps) {
        for (const TileMap* map : m_content.maps) {
            const MapChoice choice = map->choice(m_layer.id);
            for (const MapLayer& mapLayer : map->content->layers) {
                if (hasCollidingObjects(*map, mapLayer)) {
                    gaps.objects.append(mapLayer.path());
                }
                if (choice.intGrids.contains(mapLayer.name) && !mapLayer.intGrid.bounds().isEmpty()) {
                    gaps.intGrids.append(mapLayer.path());
                }
                if (hasSceneryWithPolygons(*map, mapLayer)) {
                    gaps.scenery.append(mapLayer.path());
                }
            }
        }
    }

    /// Those that have masks only on tiles which no map uses.
    QStringList sheetsWithIdleMasks() {
        QStringList names;
        for (const Sheet* sheet : m_content.sheets) {
            if (const auto masks = m_written.find(sheet->id);
                masks != m_written.end() && !masks->second.hasAnyInUse() && masks->second.hasAny()) {
                names.append(sheet->name);
            }
        }
        return names;
    }

private:
    bool hasCollidingObjects(const TileMap& map, const MapLayer& mapLayer) {
        const std::optional<TagFilter> filter = map.filterOn(mapLayer, m_layer.id);
        const auto shapeCollides = [&](const TaggedShape& shape) { return filter->accepts(shape.tags); };
        const auto tileCollides = [&](const TileUse& use) {
            return m_inMaps.of(map, use, *filter).mask.count() > 0;
        };
        return filter && (std::ranges::any_of(mapLayer.shapes, shapeCollides) ||
                          std::ranges::any_of(mapLayer.tileObjects, tileCollides));
    }

    bool hasSceneryWithPolygons(const TileMap& map, const MapLayer& mapLayer) {
        return std::ranges::any_of(mapLayer.uses, [&](const TileUse& use) {
            const std::optional<SheetId> id = map.tilesetSheets[use.tileset];
            const Sheet* sheet = id && m_written.contains(*id) ? m_snapshot.sheet(*id) : nullptr;
            return sheet != nullptr && hasTile(sheet, use) &&
                   !feedsLayer(map, mapLayer, use, *sheet, m_layer.id) &&
                   !m_written.at(*id).whole(use.ownFrame).isEmpty();
        });
    }

    const Snapshot& m_snapshot;
    const TilesetContent& m_content;
    const Layer& m_layer;
    TileMasks m_inMaps;
    /// Empty if the export lacks the layer.
    std::map<SheetId, TilesetMasks> m_written;
};

} // namespace

std::vector<Error> tilesetDoubts(const Snapshot& snapshot, const TilesetContent& content,
                                 const Progress& progress) {
    TilesetGaps gaps;
    std::vector<Error> idle;
    // Not only those that are written: one that only objects or IntGrid cells fill never is.
    for (const Layer& layer : snapshot.project.layers) {
        TilesetGapFinder finder(snapshot, content, layer, progress);
        finder.addTo(gaps);
        if (const QStringList sheets = finder.sheetsWithIdleMasks(); !sheets.isEmpty()) {
            idle.push_back(
                {content.path,
                 QObject::tr(
                     R"(Tiles of %1 that no map uses keep their masks on "%2", although those in use have none there.)")
                     .arg(someNamesInWords(sheets), layer.name),
                 QObject::tr(
                     "If they are not meant to collide, set the sheet's rule on that layer to None.")});
        }
    }
    std::vector<Error> doubts;
    const auto add = [&](const QStringList& names, const QString& cause, const QString& remedy) {
        if (!names.isEmpty()) {
            doubts.push_back({content.path, cause.arg(someNamesInWords(names)), remedy});
        }
    };
    add(gaps.objects, QObject::tr("A tileset cannot hold the objects that collide in %1."), content.remedy);
    add(gaps.intGrids, QObject::tr("A tileset cannot hold the IntGrid cells that collide in %1."),
        content.remedy);
    add(gaps.scenery,
        QObject::tr("Tiles of %1 will collide there as they do in another map layer, since a tile has the "
                    "same polygons wherever it lies."),
        content.remedy);
    doubts.insert(doubts.end(), idle.begin(), idle.end());
    return doubts;
}

} // namespace hitmask::app
