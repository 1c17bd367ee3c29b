#include "model/masks/tile_masks.hpp"

namespace hitmask::app {

MaskedFrame maskedFrameOf(const TileUse& use, const Recipe& recipe) {
    const bool usesShapes = recipe.rule == Rule::Shapes;
    return {usesShapes ? use.ownFrame : use.frame,
            usesShapes && use.ownTransform ? *use.ownTransform : use.transform};
}

TileMasks::Placed TileMasks::of(const TileMap& map, const TileUse& use, const TagFilter& filter) {
    const std::optional<SheetId> id = map.tilesetSheets[use.tileset];
    const Sheet* sheet = id ? m_snapshot.sheet(*id) : nullptr;
    if (sheet == nullptr || !sheet->hasFrame(use.frame) || !sheet->hasFrame(use.ownFrame)) {
        return {m_nothing, use.transform, nullptr, 0};
    }
    const Recipe recipe = sheet->recipe(m_layer, use.ownFrame);
    const auto [frame, transform] = maskedFrameOf(use, recipe);
    // An animated tile shows another frame, but is judged by its own tags.
    const Tags tags = overlaid(sheet->tags(use.ownFrame), use.tags);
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
