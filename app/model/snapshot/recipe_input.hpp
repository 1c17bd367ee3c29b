#pragma once

#include "model/snapshot/sheet.hpp"

namespace hitmask::app {

/// The picture that a recipe reads: the art, one of its layers, its shapes, or a separate mask image.
Result<QImage> recipeInput(const Sheet& sheet, const Recipe& recipe);

/// The top-left pixel of the file that the recipe's `input` was made from, which for an atlas may be in no
/// frame.
QRgb sourceCorner(const Sheet& sheet, const Recipe& recipe, const QImage& input);

/// The colour that `Recipe::cornerIsKey` stands for; unset while the input is missing.
std::optional<QRgb> cornerColour(const Sheet& sheet, const Recipe& recipe);

} // namespace hitmask::app
