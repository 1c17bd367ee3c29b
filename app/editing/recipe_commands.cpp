#include "editing/recipe_commands.hpp"

#include "model/art/guesses.hpp"
#include "model/base/colour.hpp"
#include "model/snapshot/recipe_input.hpp"

namespace hitmask::app {
namespace {

std::optional<LayerId> firstPossibleBase(const Editor& editor) {
    for (const Layer& layer : editor.project().layers) {
        if (!layerDependsOn(*editor.workspace.sheet(), layer.id, editor.workspace.layer().id)) {
            return layer.id;
        }
    }
    return std::nullopt;
}

bool mayRefineRule(Editor& editor, const QString& rule) {
    if (!shownRecipe(editor).readsPixels()) {
        emit editor.notice(
            QObject::tr("The rule of \"%1\" does not go by the art's colours. Choose %2 under Rule first.")
                .arg(editor.workspace.layer().name, rule));
    }
    return shownRecipe(editor).readsPixels();
}

/// `change` may ask the edit for the ids of frames.
void changeRecipes(Editor& editor, const QString& name,
                   const std::function<void(Recipe&, SheetEdit&)>& change, const QString& mergeKey = {}) {
    if (!editor.mayChangeLayer()) {
        return;
    }
    const LayerId layer = editor.workspace.layer().id;
    const SheetEntry after =
        edited(*editor.document.committed().sheet(editor.workspace.sheet()->id), [&](SheetEdit& edit) {
            if (!editor.workspace.editsFrameRecipes()) {
                Recipe recipe = edit.sheet().recipe(layer);
                change(recipe, edit);
                edit.entry().recipes[layer] = recipe;
                return;
            }
            for (const int frame : editor.workspace.selectedFrames()) {
                Recipe recipe = edit.sheet().recipe(layer, frame);
                change(recipe, edit);
                edit.changeNotes(frame, [&](FrameNotes& notes) { notes.recipes[layer] = recipe; });
            }
        });
    if (hasCircularLayers(after)) {
        emit editor.notice(QObject::tr("A layer cannot start from one that is made from it."));
        return;
    }
    editor.document.edit(
        name, [&](Project& project) { replaceSheet(project, after); }, mergeKey);
}

} // namespace

const Recipe& shownRecipe(const Editor& editor) {
    const Workspace& workspace = editor.workspace;
    const std::optional<int> frame = workspace.editsFrameRecipes() ? workspace.frame() : std::nullopt;
    return frame ? workspace.sheet()->recipe(workspace.layer().id, *frame)
                 : workspace.sheet()->recipe(workspace.layer().id);
}

void changeRecipe(Editor& editor, const QString& name, const std::function<void(Recipe&)>& change,
                  const QString& mergeKey) {
    changeRecipes(
        editor, name, [&](Recipe& recipe, SheetEdit&) { change(recipe); }, mergeKey);
}

void chooseRule(Editor& editor, Rule rule) {
    std::optional<Recipe> proposal;
    const std::optional<LayerId> base = rule == Rule::Layer ? firstPossibleBase(editor) : std::nullopt;
    changeRecipe(editor, QObject::tr("Change Rule"), [&](Recipe& recipe) {
        if (rule == Rule::Floor) {
            recipe = asFloorRecipe(recipe);
            return;
        }
        recipe.rule = rule;
        if (recipe.usesKeys() && recipe.keys.empty() && !recipe.cornerIsKey) {
            if (!proposal) {
                proposal = proposeRecipe(*editor.workspace.sheet()->art);
            }
            recipe.keys = proposal->keys;
            recipe.tolerance = proposal->tolerance;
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
    if (!mayRefineRule(editor, QObject::tr("a rule with key colours"))) {
        return;
    }
    const Result<QImage> input = recipeInput(*editor.workspace.sheet(), shownRecipe(editor));
    if (!input || !input->valid(pixel) || qAlpha(input->pixel(pixel)) == 0) {
        emit editor.notice(QObject::tr("There is no colour to pick there."));
        return;
    }
    const QRgb colour = opaque(input->pixel(pixel));
    changeRecipe(editor, QObject::tr("Add Key Colour"), [colour](Recipe& recipe) {
        if (recipe.rule == Rule::Alpha) {
            // Keys that an earlier rule left behind would take more than this one colour.
            recipe.rule = Rule::AlphaAndKey;
            recipe.keys.clear();
            recipe.cornerIsKey = false;
        }
        if (std::ranges::count(recipe.keys, colour) == 0) {
            recipe.keys.push_back(colour);
        }
    });
}

void toggleFloorFrame(Editor& editor, int frame) {
    if (!mayRefineRule(editor, QObject::tr("the floor rule"))) {
        return;
    }
    const bool isFloor = editor.workspace.sheet()->isFloor(shownRecipe(editor), frame);
    changeRecipes(editor, QObject::tr("Change Floor"), [&](Recipe& recipe, SheetEdit& edit) {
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
}

void dropFrameRecipes(Editor& editor) {
    if (!editor.mayChangeLayer()) {
        return;
    }
    editor.editSheet(QObject::tr("Use Sheet's Recipe"), [&](SheetEdit& edit) {
        for (const int frame : editor.workspace.selectedFrames()) {
            edit.changeNotes(frame,
                             [&](FrameNotes& notes) { notes.recipes.erase(editor.workspace.layer().id); });
        }
    });
}

} // namespace hitmask::app
