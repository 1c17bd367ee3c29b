#include "model/levels/marker_tiles.hpp"

#include "model/edits/recipe_edits.hpp"
#include "model/levels/meanings.hpp"
#include "model/masks/tile_masks.hpp"

namespace hitmask::app {

namespace {

bool nearlyFillsItsCell(Bitmap mask) {
    const QRect cell = toQt(mask.rect());
    const QRect box = toQt(mask.bounds());
    const QMargins slack(cell.width() / 8, cell.height() / 8, cell.width() / 8, cell.height() / 8);
    // One that is short only one way is a low block or a thin wall.
    if (box.width() == cell.width() || box.height() == cell.height() || !box.contains(cell - slack)) {
        return false;
    }
    // A marker may be drawn as an outline, or with round corners.
    const std::int64_t area = std::int64_t{box.width()} * box.height();
    mask.fill_holes(area);
    return mask.count() * 20 >= area * 19;
}

} // namespace

std::map<SheetId, std::set<int>> gappedMarkers(const Snapshot& snapshot, const TileMap& map, LayerId layer,
                                               const Progress& progress) {
    std::map<SheetId, std::set<int>> markers;
    TileMasks masks(snapshot, layer, progress);
    for (const MapLayer& mapLayer : map.content->layers) {
        const std::optional<TagFilter> filter = map.filterOn(mapLayer, layer);
        if (!filter || meaningOfLayer(mapLayer) != Meaning::Collision) {
            continue;
        }
        for (const TileUse& use : mapLayer.uses) {
            const TileMasks::Placed tile = masks.of(map, use, *filter);
            if (tile.mask.count() == 0 || tile.sheet->masksFrom) {
                continue;
            }
            // What was shaped, shrunk or painted is meant.
            const Recipe recipe = tile.sheet->recipe(layer, tile.frame);
            if (recipe.readsPixels() && recipe.maskImage.isEmpty() && recipe.grow >= 0 && recipe.feet == 0 &&
                tile.sheet->edits(layer, tile.frame) == nullptr && nearlyFillsItsCell(tile.mask)) {
                markers[tile.sheet->id].insert(tile.frame);
            }
        }
    }
    return markers;
}

Project withMarkersFilled(const Snapshot& snapshot) {
    std::map<SheetId, std::set<std::pair<LayerId, int>>> masks;
    for (const Layer& layer : snapshot.project.layers) {
        for (const TileMap& map : layer.role == Role::solid ? snapshot.maps : SharedList<TileMap>()) {
            for (const auto& [sheet, frames] : gappedMarkers(snapshot, map, layer.id)) {
                for (const int frame : frames) {
                    masks[sheet].emplace(layer.id, frame);
                }
            }
        }
    }
    Project project = snapshot.project;
    for (const auto& [sheet, own] : masks) {
        SheetEdit edit(*snapshot.sheet(sheet));
        for (const auto& [layer, frame] : own) {
            changeFrameRecipe(edit, layer, frame, [](Recipe& recipe) { recipe.rule = Rule::Full; });
        }
        replaceSheet(project, std::move(edit).finish());
    }
    return project;
}

} // namespace hitmask::app
