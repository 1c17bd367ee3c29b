#include "model/snapshot/stranded_tiles.hpp"

#include "model/snapshot/placed_tiles.hpp"

namespace hitmask::app {

std::set<int> framesInUse(const Snapshot& snapshot, SheetId sheet, const TileMap* only) {
    std::set<int> frames;
    for (const TileMap& map : snapshot.maps) {
        if ((only != nullptr && only->id != map.id) || std::ranges::count(map.tilesetSheets, sheet) == 0) {
            continue;
        }
        for (const MapLayer& layer : map.content->layers) {
            forEachKindOfTile(layer, [&](const TileUse& use) {
                if (map.tilesetSheets[use.tileset] == sheet) {
                    frames.insert({use.frame, use.ownFrame});
                }
            });
        }
    }
    return frames;
}

std::vector<StrandedTile> strandedTiles(const Snapshot& snapshot, const Sheet& sheet) {
    std::vector<StrandedTile> moved;
    if (sheet.index && sheet.art->isTileset) {
        sheet.frames.forEach([&](FrameId id, const FrameRecord& record) {
            const FrameMatch match = sheet.table.matchOf(id);
            const int former = sheet.index->atCell(record.art.identity.cell);
            if (match.isCertain && !record.notes.isEmpty() && former != FrameIndex::none &&
                former != match.frame &&
                sheet.index->fingerprint(former) != record.art.identity.fingerprint) {
                moved.push_back({id, former, match.frame});
            }
        });
    }
    for (std::size_t index = 0; index < snapshot.maps.size() && !moved.empty(); ++index) {
        const std::set<int> used = framesInUse(snapshot, sheet.id, &snapshot.maps[index]);
        for (StrandedTile& tile : moved) {
            if (used.contains(tile.formerFrame) && !used.contains(tile.frame)) {
                tile.map = &snapshot.maps[index];
            }
        }
    }
    std::erase_if(moved, [](const StrandedTile& tile) { return tile.map == nullptr; });
    return moved;
}

} // namespace hitmask::app
