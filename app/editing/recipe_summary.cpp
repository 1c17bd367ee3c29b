#include "editing/recipe_summary.hpp"

#include "model/project/layer_recipes.hpp"
#include "model/recipes/inheritance.hpp"

namespace hitmask::app {

Recipe shownRecipe(const Editor& editor) {
    const Workspace& workspace = editor.workspace;
    const LayerId layer = workspace.layer().id;
    if (workspace.recipeScope() == RecipeScope::Project) {
        return projectRecipe(editor.project(), layer);
    }
    return workspace.recipeScope() == RecipeScope::Frames && workspace.frame()
               ? workspace.sheet()->recipe(layer, *workspace.frame())
               : workspace.sheet()->recipe(layer);
}

RecipeSummary RecipeSummary::of(const Editor& editor) {
    const Workspace& workspace = editor.workspace;
    const LayerId layer = workspace.layer().id;
    RecipeSummary summary;
    summary.shown = shownRecipe(editor);
    const auto compare = [&](const Recipe& other) {
        summary.mixed |= differences(summary.shown, other);
        summary.hasMixedRules = summary.hasMixedRules || other.rule != summary.shown.rule;
        summary.hasMixedInputs = summary.hasMixedInputs || other.maskImage != summary.shown.maskImage ||
                                 other.artLayer != summary.shown.artLayer;
    };
    if (workspace.recipeScope() == RecipeScope::Project) {
        for (const Sheet& sheet : editor.snapshot().sheets) {
            Settings own = differences(sheet.recipe(layer), summary.shown);
            own.setFlag(Setting::KeepsEdges, own.testFlag(Setting::KeepsEdges) && summary.shown.grow < 0);
            summary.exceptions += own ? 1 : 0;
        }
    } else if (workspace.recipeScope() == RecipeScope::Sheets) {
        for (const SheetId id : workspace.selectedSheets()) {
            const Sheet& sheet = *editor.snapshot().sheet(id);
            compare(sheet.recipe(layer));
            if (workspace.layer().recipe && sheet.recipes.contains(layer)) {
                summary.own |= ownSettings(sheet.recipes.at(layer));
            }
            sheet.frames.forEach([&](FrameId, const FrameRecord& record) {
                summary.exceptions += record.notes.recipes.contains(layer) ? 1 : 0;
            });
        }
    } else {
        const Sheet& sheet = *workspace.sheet();
        bool someInherit = false;
        for (const int frame : workspace.selectedFrames()) {
            if (sheet.hasOwnRecipe(layer, frame)) {
                compare(sheet.recipe(layer, frame));
                summary.own |= ownSettings(sheet.notes(frame)->recipes.at(layer));
            } else if (!std::exchange(someInherit, true)) {
                compare(sheet.recipe(layer));
            }
        }
    }
    return summary;
}

} // namespace hitmask::app
