#pragma once

#include "model/raster/stencil.hpp"
#include "model/recipes/recipe.hpp"

/// The rules that look at one pixel at a time. Images are `Format_ARGB32`, and hold the area that is asked
/// for.
namespace hitmask::app {

/// The pixels of `area` whose alpha is above `threshold`.
Bitmap alphaAbove(const QImage& image, const QRect& area, int threshold);

/// Key colours without their alpha, by their tolerance.
using KeyGroups = std::map<int, std::vector<QRgb>>;
/// `corner` is the colour that `cornerKey` stands for.
KeyGroups keysOf(const Recipe& recipe, QRgb corner);
/// What a recipe's alpha makes of `area`, with these keys.
Bitmap applyRule(const QImage& image, const QRect& area, const Recipe& recipe, const KeyGroups& keys);
/// The same for a whole image, with the recipe's own keys.
Bitmap applyRule(const QImage& image, const Recipe& recipe);

} // namespace hitmask::app
