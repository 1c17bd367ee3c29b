#include "model/masks/tile_masks.hpp"

#include "model/snapshot/placed_tiles.hpp"

namespace hitmask::app {

MaskedFrame maskedFrameOf(const TileUse& use, const Recipe& recipe) {
    const bool usesShapes = recipe.rule == Rule::Shapes;
    return {usesShapes ? use.ownFrame : use.frame,
            usesShapes && use.ownTransform ? *use.ownTransform : use.transform};
}

TileMasks::Placed TileMasks::of(const TileMap& map, const TileUse& use, const TagFilter& filter) {
    const std::optional<SheetId> id = map.tilesetSheets[use.tileset];
    const Sheet* sheet = id ? m_snapshot.sheet(*id) : nullptr;
    if (!hasTile(sheet, use)) {
        return {m_nothing, use.transform, nullptr, 0};
    }
    const Recipe recipe = sheet->recipe(m_layer, use.ownFrame);
    const auto [frame, transform] = maskedFrameOf(use, recipe);
    const Tags tags = tagsOfTile(*sheet, use);
    // The same filter in the recipe judges each of the tile's shapes, which may have tags that it has not.
    if (filter != recipe.filter && !filter.accepts(tags)) {
        return {m_nothing, transform, sheet, frame};
    }
    const auto [mask, isNew] =
        m_masks.try_emplace({*id, frame, recipe.filter.isEmpty() ? QString() : tagsInWords(tags)});
    if (isNew) {
        MaskGenerator& generator =
            m_generators.try_emplace(*id, m_snapshot, *sheet, m_layer, m_progress).first->second;
        mask->second = generator.maskAs(frame, tags);
    }
    return {mask->second, transform, sheet, frame};
}

} // namespace hitmask::app
