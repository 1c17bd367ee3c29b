#include "ui/dialogs/sliced_picture.hpp"

#include "model/base/colour.hpp"
#include "model/project/layer_recipes.hpp"
#include "model/recipes/pixel_rules.hpp"

namespace hitmask::app {

SlicedPicture::SlicedPicture(SharedArt art, QString file, SourceProposal proposal)
    : m_art(std::move(art)), m_file(std::move(file)), m_guesses(std::move(proposal.grids)),
      m_settings(std::move(proposal.settings)),
      m_grid(m_settings.slicing.kind == Slicing::Kind::Grid || m_guesses.empty() ? m_settings.slicing.grid
                                                                                 : m_guesses.front()),
      m_cut(sliced(m_art, m_settings.slicing, m_file)) {}

void SlicedPicture::joinLayer(const Layer& layer) {
    SheetEntry sheet;
    setRecipeOfNewSheet(sheet, layer, m_settings.recipe);
    m_settings.recipe = sheet.recipeUnder(layer.recipe.value_or(noRecipe()), layer.id);
    m_settings.isRecipeFinal = true;
}

void SlicedPicture::slice(Slicing::Kind kind, const Grid& grid) {
    if (m_art->isSliceable) {
        m_grid = grid;
        m_settings.slicing = {kind, kind == Slicing::Kind::Grid ? grid : Grid()};
        m_cut = sliced(m_art, m_settings.slicing, m_file);
    }
}

void SlicedPicture::setRule(Rule rule) {
    m_settings.recipe.rule = rule;
    m_settings.recipe.cornerIsKey = hasKey() && m_settings.recipe.keys.empty();
}

void SlicedPicture::setKey(QRgb colour) {
    if (hasKey()) {
        m_settings.recipe.keys = {opaque(colour)};
        m_settings.recipe.cornerIsKey = false;
    }
}

bool SlicedPicture::hasKey() const {
    return m_settings.recipe.rule == Rule::Key || m_settings.recipe.rule == Rule::AlphaAndKey;
}

QString frameCountInWords(const Art& art) {
    if (art.frameCount() == 1) {
        return QObject::tr("1 frame");
    }
    QString text = QObject::tr("%1 frames").arg(art.frameCount());
    if (art.grid) {
        const QSize tiles = art.grid->tilesIn(art.image.size());
        text += QObject::tr(", %1 by %2").arg(tiles.width()).arg(tiles.height());
    }
    return text;
}

} // namespace hitmask::app
