#include "model/project/layer_recipes.hpp"

#include "model/recipes/inheritance.hpp"

#include <algorithm>

namespace hitmask::app {

Recipe projectRecipe(const Project& project, LayerId layer) {
    if (const std::optional<Recipe>& recipe = project.layer(layer)->recipe) {
        return *recipe;
    }
    std::vector<std::pair<Recipe, int>> tally;
    for (const SheetEntry& sheet : project.sheets) {
        // The clean-up that the floor rule brings along would harm other art.
        const Recipe own = sheet.recipeUnder(noRecipe(), layer);
        const Recipe recipe = own.rule == Rule::Floor ? Recipe() : forAnySheet(own);
        const auto known = std::ranges::find(tally, recipe, &std::pair<Recipe, int>::first);
        ++(known != tally.end() ? *known : tally.emplace_back(recipe, 0)).second;
    }
    return tally.empty() ? noRecipe()
                         : std::ranges::max_element(tally, {}, &std::pair<Recipe, int>::second)->first;
}

void changeProjectRecipe(Project& project, LayerId layer, const RecipeChange& change) {
    Recipe recipe = projectRecipe(project, layer);
    if (!project.layer(layer)->recipe) {
        project.sheets.changeEach([&](SheetEntry& sheet) {
            const Recipe whole = sheet.recipeUnder(noRecipe(), layer);
            storeOwn(sheet.recipes, layer, whole, differences(whole, recipe));
        });
    }
    change(recipe);
    project.layer(layer)->recipe = forAnySheet(recipe);
}

void setRecipeOfNewSheet(SheetEntry& sheet, const Layer& layer, const Recipe& proposed) {
    if (!layer.recipe) {
        sheet.recipes[layer.id] = proposed;
        return;
    }
    Settings needed = differences(proposed, {});
    needed.setFlag(Setting::Alpha, false);
    if (layer.recipe->rule == Rule::Key) {
        // Keys alone would make the transparent ground of this picture solid.
        needed |= Setting::Rule;
    }
    storeOwn(sheet.recipes, layer.id, proposed, needed & differences(proposed, *layer.recipe));
}

} // namespace hitmask::app
