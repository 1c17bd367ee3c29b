#include "model/snapshot/recipe_input.hpp"

#include "model/base/colour.hpp"

#include <QObject>

#include <algorithm>

namespace hitmask::app {
namespace {

Result<QImage> drawn(const LazyImage& draw, const QString& file) {
    const QImage image = draw();
    return image.isNull() ? Result<QImage>(outOfMemory(file)) : image;
}

} // namespace

Result<QImage> recipeInput(const Sheet& sheet, const Recipe& recipe) {
    const Art& art = *sheet.art;
    const QString source = sheet.source.paths.value(0);
    if (recipe.rule == Rule::Shapes) {
        if (!art.shapes) {
            return Error{source, QObject::tr("It has no collision shapes."),
                         QObject::tr("Choose another rule.")};
        }
        return art.image;
    }
    if (recipe.readsPixels() && !recipe.maskImage.isEmpty()) {
        const auto found = sheet.maskImages.find(recipe.maskImage);
        const LoadedArt loaded = found == sheet.maskImages.end() ? LoadedArt() : found->second;
        if (!loaded.art) {
            return loaded.failure.value_or(Error{recipe.maskImage, QObject::tr("It has not been read.")});
        }
        return inLayoutOf(art, loaded.art->image, recipe.maskImage);
    }
    if (recipe.readsPixels() && !recipe.artLayer.isEmpty()) {
        const auto found = std::ranges::find(art.layers, recipe.artLayer, &ArtLayer::name);
        if (found == art.layers.end()) {
            QStringList names;
            std::ranges::transform(art.layers, std::back_inserter(names), &ArtLayer::name);
            return Error{source, QObject::tr("It has no layer named \"%1\".").arg(recipe.artLayer),
                         names.isEmpty() ? QObject::tr("Only Aseprite files have layers to choose from.")
                                         : QObject::tr("Choose one of: %1.").arg(names.join(", "))};
        }
        return drawn(found->image, source);
    }
    return art.image;
}

QRgb sourceCorner(const Sheet& sheet, const Recipe& recipe, const QImage& input) {
    if (recipe.readsPixels() && !recipe.maskImage.isEmpty()) {
        return sheet.maskImages.at(recipe.maskImage).art->image.pixel(0, 0);
    }
    return sheet.art->packing ? sheet.art->packing->corner : input.pixel(0, 0);
}

std::optional<QRgb> cornerColour(const Sheet& sheet, const Recipe& recipe) {
    const Result<QImage> input = recipeInput(sheet, recipe);
    return input && !input->isNull() ? std::optional(opaque(sourceCorner(sheet, recipe, *input)))
                                     : std::nullopt;
}

} // namespace hitmask::app
