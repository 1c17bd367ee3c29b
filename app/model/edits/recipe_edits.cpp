#include "model/edits/recipe_edits.hpp"

#include "model/recipes/inheritance.hpp"

namespace hitmask::app {
namespace {

Settings ownIn(const Recipes& recipes, LayerId layer) {
    const auto found = recipes.find(layer);
    return found == recipes.end() ? Settings() : ownSettings(found->second);
}

/// A setting that is changed back to the inherited value is inherited again.
void storeChange(Recipes& recipes, LayerId layer, const Recipe& above, const Recipe& before,
                 const Recipe& after) {
    const Settings changed = differences(before, after);
    storeOwn(recipes, layer, after,
             (ownIn(recipes, layer) & ~changed) | (changed & differences(after, above)));
}

void dropOwn(Recipes& recipes, LayerId layer, Settings settings) {
    if (const auto found = recipes.find(layer); found != recipes.end()) {
        storeOwn(recipes, layer, Recipe(found->second), ownSettings(found->second) & ~settings);
    }
}

} // namespace

void changeSheetRecipe(SheetEdit& edit, LayerId layer, const RecipeChange& change) {
    const Recipe before = edit.sheet().recipe(layer);
    Recipe after = before;
    change(after);
    if (const auto above = edit.sheet().layerRecipes.find(layer); above != edit.sheet().layerRecipes.end()) {
        storeChange(edit.entry().recipes, layer, above->second, before, after);
    } else if (after != before) {
        edit.entry().recipes[layer] = after;
    }
}

void changeFrameRecipe(SheetEdit& edit, LayerId layer, int frame, const RecipeChange& change) {
    const Recipe before = edit.sheet().recipe(layer, frame);
    Recipe after = before;
    change(after);
    edit.changeNotes(frame, [&](FrameNotes& notes) {
        storeChange(notes.recipes, layer, edit.sheet().recipe(layer), before, after);
    });
}

void inheritInSheet(SheetEdit& edit, LayerId layer, Settings settings) {
    dropOwn(edit.entry().recipes, layer, settings);
}

void inheritInFrame(SheetEdit& edit, LayerId layer, int frame, Settings settings) {
    edit.changeNotes(frame, [&](FrameNotes& notes) { dropOwn(notes.recipes, layer, settings); });
}

} // namespace hitmask::app
