#include "editing/commands/recipe_commands.hpp"

#include "model/art/guesses.hpp"
#include "model/base/colour.hpp"
#include "model/edits/recipe_edits.hpp"
#include "model/project/layer_recipes.hpp"
#include "model/recipes/inheritance.hpp"
#include "model/snapshot/recipe_input.hpp"

namespace hitmask::app {
namespace {

std::optional<LayerId> firstPossibleBase(const Editor& editor) {
    const Sheet& sheet = *editor.workspace.sheet();
    for (const Layer& layer : editor.project().layers) {
        if (!layerDependsOn(sheet, sheet.layerRecipes, layer.id, editor.workspace.layer().id)) {
            return layer.id;
        }
    }
    return std::nullopt;
}

bool mayRefineRule(Editor& editor, const Recipe& recipe, const QString& rule) {
    if (!recipe.readsPixels()) {
        emit editor.notice(
            QObject::tr("The rule of \"%1\" does not go by the art's colours. Choose %2 under Rule first.")
                .arg(editor.workspace.layer().name, rule));
    }
    return recipe.readsPixels();
}

void editRecipes(Editor& editor, const QString& name, const Document::Change& change,
                 const QString& mergeKey = {}) {
    if (!editor.mayChangeLayer()) {
        return;
    }
    Project after = editor.document.committed().project;
    change(after);
    if (after.hasCircularLayers()) {
        emit editor.notice(QObject::tr("A layer cannot start from one that is made from it."));
        return;
    }
    const Workspace& workspace = editor.workspace;
    const std::size_t sheets = workspace.selectedSheets().size();
    const QString place = workspace.recipeScope() == RecipeScope::Project ? QObject::tr("project")
                          : sheets == 1                                   ? workspace.sheet()->name
                                        : QObject::tr("%1 sheets").arg(sheets);
    editor.document.edit(
        workspace.recipeScope() == RecipeScope::Frames
            ? editor.stepName(name, workspace.selectedFrames())
            : QString("%1: %2, %3").arg(name, workspace.layer().name, place),
        [&](Project& project) { project = after; }, mergeKey);
}

/// Under the scope of frames, that is the current sheet alone.
Document::Change inSelectedSheets(const Editor& editor, const SheetChange& change) {
    return [&editor, change](Project& project) {
        const Workspace& workspace = editor.workspace;
        for (const SheetId sheet : workspace.recipeScope() == RecipeScope::Frames
                                       ? std::vector{workspace.sheet()->id}
                                       : workspace.selectedSheets()) {
            replaceSheet(project, edited(*editor.document.committed().sheet(sheet), change));
        }
    };
}

void changeInSheet(const Workspace& workspace, SheetEdit& edit, const RecipeChange& change) {
    if (workspace.recipeScope() != RecipeScope::Frames) {
        changeSheetRecipe(edit, workspace.layer().id, change);
        return;
    }
    for (const int frame : workspace.selectedFrames()) {
        changeFrameRecipe(edit, workspace.layer().id, frame, change);
    }
}

/// `change` is also told whose art the recipe is for.
void changeRecipes(Editor& editor, const QString& name,
                   const std::function<void(Recipe&, const Art&)>& change, const QString& mergeKey = {}) {
    const Workspace& workspace = editor.workspace;
    const Document::Change inProject = [&](Project& project) {
        changeProjectRecipe(project, workspace.layer().id,
                            [&](Recipe& recipe) { change(recipe, *workspace.sheet()->art); });
    };
    const Document::Change inSheets = inSelectedSheets(editor, [&](SheetEdit& edit) {
        changeInSheet(workspace, edit, [&](Recipe& recipe) { change(recipe, *edit.sheet().art); });
    });
    editRecipes(editor, name, workspace.recipeScope() == RecipeScope::Project ? inProject : inSheets,
                mergeKey);
}

} // namespace

void changeRecipe(Editor& editor, const QString& name, const RecipeChange& change, const QString& mergeKey) {
    changeRecipes(
        editor, name, [&](Recipe& recipe, const Art&) { change(recipe); }, mergeKey);
}

void chooseRule(Editor& editor, Rule rule) {
    std::map<const Art*, Recipe> proposals;
    const std::optional<LayerId> base = rule == Rule::Layer ? firstPossibleBase(editor) : std::nullopt;
    changeRecipes(editor, QObject::tr("Change Rule"), [&](Recipe& recipe, const Art& art) {
        if (rule == Rule::Floor) {
            recipe = asFloorRecipe(recipe);
            return;
        }
        recipe.rule = rule;
        if (recipe.usesKeys() && recipe.allKeys().empty()) {
            if (!proposals.contains(&art)) {
                proposals[&art] = proposeRecipe(art);
            }
            recipe.keys = proposals[&art].keys;
            recipe.tolerance = proposals[&art].tolerance;
            recipe.cornerIsKey = recipe.keys.empty();
        }
        if (rule == Rule::Layer) {
            recipe.baseLayer = base;
        }
    });
    if (rule == Rule::Floor) {
        editor.workspace.set(&ToolOptions::tool, ToolId::Floor);
    }
}

void addKeyAt(Editor& editor, QPoint pixel) {
    // The key must reach the art that was clicked, and the project's rule does not if the sheet has its own.
    Workspace& workspace = editor.workspace;
    const Recipes& own = workspace.sheet()->recipes;
    if (const auto found = own.find(workspace.layer().id); workspace.recipeScope() == RecipeScope::Project &&
                                                           found != own.end() &&
                                                           !found->second.inherited.testFlag(Setting::Rule)) {
        workspace.setRecipeScope(RecipeScope::Sheets);
    }
    if (!mayRefineRule(editor, shownRecipe(editor), QObject::tr("a rule with key colours"))) {
        return;
    }
    const Result<QImage> input = recipeInput(*editor.workspace.sheet(), shownRecipe(editor));
    if (!input || !editor.workspace.stageRect().contains(pixel) || qAlpha(input->pixel(pixel)) == 0) {
        emit editor.notice(QObject::tr("There is no colour to pick there."));
        return;
    }
    const QRgb colour = opaque(input->pixel(pixel));
    changeRecipe(editor, QObject::tr("Add Key Colour"), [colour](Recipe& recipe) {
        if (recipe.rule == Rule::Alpha) {
            // Keys that an earlier rule left behind would take more than this one colour.
            recipe.rule = Rule::AlphaAndKey;
            std::ranges::for_each(recipe.allKeys(), [&](QRgb key) { recipe.removeKey(key); });
        }
        if (recipe.readsPixels() && std::ranges::count(recipe.keys, colour) == 0) {
            recipe.keys.push_back(colour);
        }
    });
}

void toggleFloorFrame(Editor& editor, int frame) {
    Workspace& workspace = editor.workspace;
    if (workspace.recipeScope() != RecipeScope::Frames) {
        workspace.setSheet(workspace.sheet()->id);
        workspace.setRecipeScope(RecipeScope::Sheets);
    }
    if (!mayRefineRule(editor, shownRecipe(editor), QObject::tr("the floor rule"))) {
        return;
    }
    const bool isFloor = workspace.sheet()->isFloor(shownRecipe(editor), frame);
    editRecipes(editor, QObject::tr("Change Floor"), inSelectedSheets(editor, [&](SheetEdit& edit) {
                    changeInSheet(workspace, edit, [&](Recipe& recipe) {
                        if (!recipe.readsPixels()) {
                            return;
                        }
                        recipe = asFloorRecipe(recipe);
                        if (isFloor) {
                            recipe.floorFrames.erase(edit.idOf(frame));
                        } else {
                            recipe.floorFrames.insert(edit.idOf(frame));
                        }
                    });
                }));
}

void inheritSettings(Editor& editor, Settings settings) {
    const Workspace& workspace = editor.workspace;
    editRecipes(editor, QObject::tr("Inherit"), inSelectedSheets(editor, [&](SheetEdit& edit) {
                    if (workspace.recipeScope() != RecipeScope::Frames) {
                        inheritInSheet(edit, workspace.layer().id, settings);
                        return;
                    }
                    for (const int frame : workspace.selectedFrames()) {
                        inheritInFrame(edit, workspace.layer().id, frame, settings);
                    }
                }));
}

void dropExceptions(Editor& editor) {
    const LayerId layer = editor.workspace.layer().id;
    const Document::Change inProject = [&](Project& project) {
        changeProjectRecipe(project, layer, [](Recipe&) {});
        project.sheets.changeEach([&](SheetEntry& sheet) {
            sheet.recipes.erase(layer);
            sheet.dropUnusedFrames();
        });
    };
    const Document::Change inSheets = inSelectedSheets(editor, [&](SheetEdit& edit) {
        for (int frame = 0; frame < edit.sheet().frameCount(); ++frame) {
            inheritInFrame(edit, layer, frame, ownSettings({}));
        }
    });
    editRecipes(editor, QObject::tr("Reset Own Settings"),
                editor.workspace.recipeScope() == RecipeScope::Project ? inProject : inSheets);
}

} // namespace hitmask::app
