#pragma once

#include "model/project/project.hpp"

namespace hitmask::app {

/// The recipes that hold for a whole project.

/// The layer's recipe. For a layer without one, what it would get: the commonest among the sheets.
Recipe projectRecipe(const Project& project, LayerId layer);
/// A layer without a recipe first takes `projectRecipe` over from the sheets, which changes no mask.
void changeProjectRecipe(Project& project, LayerId layer, const RecipeChange& change);
/// Gives a sheet that joins the project the recipe that its art calls for. If the layer has a recipe, the
/// sheet differs from it only where it has to.
void setRecipeOfNewSheet(SheetEntry& sheet, const Layer& layer, const Recipe& proposed);

} // namespace hitmask::app
