#include "model/levels/layer_table.hpp"

#include "model/snapshot/placed_tiles.hpp"

namespace hitmask::app {
namespace {

using RowKind = MapLayer::Kind;

class RowCollector {
public:
    void add(const TileMap& map, const MapLayer& layer, const std::vector<const Sheet*>& sheets) {
        if (layer.kind == RowKind::IntGrid) {
            rowFor(layer, RowKind::IntGrid).values = layer.intGridValues;
        }
        if (layer.kind == RowKind::Image || (layer.kind == RowKind::IntGrid && layer.uses.empty())) {
            return;
        }
        LayerRow& row = rowFor(layer, layer.kind == RowKind::Objects ? RowKind::Objects : RowKind::Tiles);
        forEachKindOfTile(layer, [&](const TileUse& use) {
            if (const Sheet* sheet = sheets[use.tileset]; hasTile(sheet, use)) {
                addThing(row, {map.tilesetSheets[use.tileset], use.frame, tagsOfTile(*sheet, use)});
            }
        });
        for (const TaggedShape& shape : layer.shapes) {
            addThing(row, {{}, 0, shape.tags});
        }
    }

    std::vector<LayerRow> rows() && {
        std::ranges::reverse(m_rows);
        for (LayerRow& row : m_rows) {
            for (const IntGridValue& value : row.values) {
                row.parts.push_back({.path = row.path, .kind = row.kind, .values = {value}});
            }
            addTagRows(row);
        }
        return std::move(m_rows);
    }

private:
    LayerRow& rowFor(const MapLayer& layer, RowKind kind) {
        const auto found = std::ranges::find_if(
            m_rows, [&](const LayerRow& row) { return row.path == layer.path() && row.kind == kind; });
        return found != m_rows.end()
                   ? *found
                   : m_rows.emplace_back(LayerRow{layer.path(), kind, layer.isVisible, layer.tags});
    }

    void addThing(LayerRow& row, const LayerThing& thing) {
        if (m_seen.emplace(row.path, thing.sheet, thing.frame, tagsInWords(thing.tags)).second) {
            row.things.push_back(thing);
        }
    }

    /// Classes first, then what is switched on, then names. Other properties tell no kinds apart.
    static void addTagRows(LayerRow& row) {
        constexpr std::size_t mostListed = 24;
        std::set<std::tuple<int, QString, QString>> ranked;
        for (const LayerThing& thing : row.things) {
            for (const TagTest& test : testsOf(thing.tags)) {
                const bool isKind = test.key == classTag || test.key == roleTag;
                if (isKind || test.value == "true" || test.key == nameTag) {
                    ranked.emplace(isKind ? 0 : test.key == nameTag ? 2 : 1, test.key, test.value);
                }
            }
        }
        for (auto each = ranked.begin(); each != ranked.end() && row.parts.size() < mostListed; ++each) {
            LayerRow part{
                .path = row.path, .kind = row.kind, .tag = TagTest{std::get<1>(*each), std::get<2>(*each)}};
            std::ranges::copy_if(row.things, std::back_inserter(part.things),
                                 [&](const LayerThing& thing) { return part.tag->matches(thing.tags); });
            row.parts.push_back(std::move(part));
        }
    }

    std::vector<LayerRow> m_rows;
    std::set<std::tuple<QString, std::optional<SheetId>, int, QString>> m_seen;
};

} // namespace

std::vector<MapId> levelsBeside(const Snapshot& snapshot, MapId map) {
    std::vector<MapId> maps = {map};
    for (const TileMap& other : snapshot.maps) {
        if (other.id != map && other.source.paths == snapshot.map(map)->source.paths) {
            maps.push_back(other.id);
        }
    }
    return maps;
}

std::vector<LayerRow> layerRowsOf(const Snapshot& snapshot, const std::vector<MapId>& maps) {
    RowCollector collector;
    for (const MapId id : maps) {
        const TileMap& map = *snapshot.map(id);
        const std::vector<const Sheet*> sheets = snapshot.sheetsOf(map);
        for (const MapLayer& layer : map.content->layers) {
            collector.add(map, layer, sheets);
        }
    }
    return std::move(collector).rows();
}

} // namespace hitmask::app
