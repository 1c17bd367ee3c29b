#include "formats/sources/proposal.hpp"

#include "formats/sources/declared_grids.hpp"
#include "model/art/alpha_levels.hpp"
#include "model/art/guesses.hpp"
#include "model/raster/pixels.hpp"

namespace hitmask::app {

SourceProposal SourceProposal::of(const Source& source, const std::optional<Slicing>& slicing) {
    SourceProposal proposal;
    if (source.sheets.size() != 1) {
        return proposal;
    }
    const Art& art = *source.sheets.front();
    if (art.isSliceable) {
        const GridHints hints = gridHintsFor(art);
        proposal.settings.slicing = slicing ? *slicing : proposeSlicing(art, hints);
        proposal.settings.recipe = proposeRecipe(art, proposal.settings.slicing);
        proposal.grids = guessGrids(art.image, hints);
    } else if (!art.isTileset) {
        proposal.settings.recipe = proposeRecipe(art);
    } else if (isOpaque(art.image)) {
        // Under the alpha rule, it would be solid through and through.
        proposal.settings.recipe.rule = art.shapes ? Rule::Shapes : Rule::Floor;
    }
    if (Recipe& recipe = proposal.settings.recipe; recipe.rule == Rule::Alpha) {
        const Result<SharedArt> cut = sliced(source.sheets.front(), proposal.settings.slicing, {});
        recipe.alpha = AlphaLevels::of(cut ? **cut : art).proposedThreshold().value_or(0);
    }
    return proposal;
}

std::vector<Grid> guessGridsOfFile(const Art& art) {
    return guessGrids(art.image, gridHintsFor(art));
}

bool isSliceable(const Source& source) {
    return source.sheets.size() == 1 && source.sheets.front()->isSliceable;
}

} // namespace hitmask::app
