#pragma once

#include "model/raster/stencil.hpp"
#include "model/recipes/recipe.hpp"

/// The rules that look at one pixel at a time. Images are `Format_ARGB32`, and hold the area that is asked
/// for.
namespace hitmask::app {

/// The pixels of `area` whose alpha is above `threshold`.
Bitmap alphaAbove(const QImage& image, const QRect& area, int threshold);

/// The recipe's key colours without their alpha, with `corner` among them if it asks for that.
std::vector<QRgb> keysOf(const Recipe& recipe, QRgb corner);

/// What a recipe's alpha and tolerance make of `area`, with these keys.
Bitmap applyRule(const QImage& image, const QRect& area, const Recipe& recipe, const std::vector<QRgb>& keys);
/// The same for a whole image, with the recipe's own keys.
Bitmap applyRule(const QImage& image, const Recipe& recipe);

} // namespace hitmask::app
