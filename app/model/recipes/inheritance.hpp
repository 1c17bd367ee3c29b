#pragma once

#include "model/recipes/recipe.hpp"

namespace hitmask::app {

/// A recipe is inherited setting by setting: the layer's, then the sheet's, then the frame's.

/// The whole recipe that results from `own` under `above`, which is whole.
Recipe inheriting(Recipe own, const Recipe& above);
/// A recipe that has these settings of `whole`, and inherits the rest.
Recipe withOnly(const Recipe& whole, Settings own);
/// Puts such a recipe in the table, or none if it would inherit everything.
void storeOwn(Recipes& recipes, LayerId layer, const Recipe& whole, Settings own);
Settings ownSettings(const Recipe& recipe);
Settings differences(const Recipe& first, const Recipe& second);
/// The recipe without what can hold for one sheet only: its floor, its shapes and its collision image.
Recipe forAnySheet(const Recipe& recipe);

} // namespace hitmask::app
