#include "formats/export/godot/atlas_tiles.hpp"

#include "formats/export/sheet_choice.hpp"
#include "formats/export/tileset_masks.hpp"

namespace hitmask::app {

void addMissingTiles(SheetAtlas& atlas, const PhysicsRequest& request) {
    const Sheet& sheet = *atlas.sheet;
    std::vector<TilesetMasks> layers;
    layers.reserve(request.layers.size());
    for (const Layer* layer : request.layers) {
        layers.emplace_back(request.snapshot, sheet, layer->id, request.progress);
    }
    const QSize cells = atlas.atlas.grid().tilesIn(atlas.textureSize());
    const QSet<QPoint> taken = atlas.atlas.takenCells(cells);
    for (int frame = 0; frame < sheet.frameCount() && !cells.isEmpty(); ++frame) {
        const QPoint cell(frame % cells.width(), frame / cells.width());
        const auto collides = [&](TilesetMasks& masks) { return !masks.whole(frame).isEmpty(); };
        if (!taken.contains(cell) && cell.y() < cells.height() && !sheet.frameRect(frame).isEmpty() &&
            (!isBlankFrame(sheet, frame) || std::ranges::any_of(layers, collides))) {
            atlas.atlas.addTile(cell);
        }
    }
}

void placeAsInTiled(SheetAtlas& atlas, QSize mapCell) {
    const Sheet& sheet = *atlas.sheet;
    if (sheet.art->tilesetFile.isEmpty()) {
        return;
    }
    const QSize region = atlas.atlas.grid().tile;
    const int columns = atlas.atlas.grid().tilesIn(atlas.textureSize()).width();
    for (auto& entry : atlas.atlas.tiles()) {
        AtlasTile& tile = entry.second;
        const qint64 frame = qint64{tile.cell.y()} * columns + tile.cell.x();
        if (frame >= sheet.frameCount() || !tile.alternatives.contains(0) ||
            atlas.atlas.regionOf(tile).size() != region) {
            continue;
        }
        const int height = sheet.frameRect(static_cast<int>(frame)).height();
        const QPoint origin = QPoint((mapCell.width() - region.width()) / 2,
                                     height - (mapCell.height() + region.height()) / 2) -
                              sheet.art->tilesetLook.offset;
        const auto fingerprint = [&](const GodotValue& value) {
            return fingerprintOf({"origin", keyOfCell(tile.cell), value.meaning()});
        };
        AtlasAlternative& base = tile.alternatives[0];
        const GodotValue old = atlas.atlas.section()[base.key + "/texture_origin"];
        const GodotValue wanted = GodotValue::wholeVector(origin.x(), origin.y());
        if (!old.isNull() && !atlas.written.contains(fingerprint(old))) {
            continue;
        }
        if (!origin.isNull()) {
            atlas.atlas.set(base, "texture_origin", wanted);
            atlas.writing.push_back(fingerprint(wanted));
        } else if (!old.isNull()) {
            atlas.atlas.remove(base, "texture_origin");
        }
    }
}

} // namespace hitmask::app
