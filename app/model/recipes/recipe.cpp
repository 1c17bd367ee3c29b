#include "model/recipes/recipe.hpp"

namespace hitmask::app {

Recipe asFloorRecipe(Recipe recipe) {
    if (recipe.rule == Rule::Floor) {
        return recipe;
    }
    recipe.rule = Rule::Floor;
    if (recipe.floorFrames.empty()) {
        // A background key means something else here, and would eat into walls.
        recipe.keys.clear();
        recipe.cornerIsKey = false;
    }
    if (recipe.despeckle == 0 && recipe.fillHoles == 0) {
        // Floors and obstacles always share a few colours, which leaves specks in both.
        recipe.despeckle = recipe.fillHoles = 8;
    }
    return recipe;
}

} // namespace hitmask::app
