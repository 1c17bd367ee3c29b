#include "editing/recipe_commands.hpp"

#include "model/art/guesses.hpp"
#include "model/base/colour.hpp"
#include "model/masks/prepared_rule.hpp"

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

} // namespace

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

const Recipe& shownRecipe(const Editor& editor) {
    const Workspace& workspace = editor.workspace;
    const std::optional<int> frame = workspace.editsFrameRecipes() ? workspace.frame() : std::nullopt;
    return frame ? workspace.sheet()->recipe(workspace.layer().id, *frame)
                 : workspace.sheet()->recipe(workspace.layer().id);
}

void changeRecipe(Editor& editor, const QString& name, const std::function<void(Recipe&)>& change,
                  const QString& mergeKey) {
    if (!editor.mayChangeLayer()) {
        return;
    }
    Recipe recipe = shownRecipe(editor);
    change(recipe);
    const LayerId layer = editor.workspace.layer().id;
    if (recipe.rule == Rule::Layer && recipe.baseLayer &&
        layerDependsOn(*editor.workspace.sheet(), *recipe.baseLayer, layer)) {
        emit editor.notice(QObject::tr("A layer cannot start from one that is made from it."));
        return;
    }
    const auto store = [&](Sheet& sheet) {
        if (!editor.workspace.editsFrameRecipes()) {
            sheet.recipes[layer] = recipe;
            return;
        }
        for (const int frame : editor.workspace.selectedFrames()) {
            sheet.changeNotes(frame, [&](FrameNotes& notes) { notes.recipes[layer] = recipe; });
        }
    };
    editor.editSheet(name, store, mergeKey);
}

void chooseRule(Editor& editor, Rule rule) {
    changeRecipe(editor, QObject::tr("Change Rule"), [&](Recipe& recipe) {
        if (rule == Rule::Floor) {
            recipe = asFloorRecipe(recipe);
            return;
        }
        recipe.rule = rule;
        if (recipe.usesKeys() && recipe.keys.empty() && !recipe.cornerIsKey) {
            const Recipe proposal = proposeRecipe(*editor.workspace.sheet()->art);
            recipe.keys = proposal.keys;
            recipe.tolerance = proposal.tolerance;
            recipe.cornerIsKey = recipe.keys.empty();
        }
        if (rule == Rule::Layer) {
            recipe.baseLayer = firstPossibleBase(editor);
        }
    });
    if (rule == Rule::Floor) {
        editor.workspace.set(&ToolOptions::tool, ToolId::Floor);
    }
}

void addKeyAt(Editor& editor, QPoint pixel) {
    const Sheet& sheet = *editor.workspace.sheet();
    const Result<QImage> input =
        shownRecipe(editor).readsPixels() ? recipeInput(sheet, shownRecipe(editor)) : sheet.art->image;
    if (!input || !input->valid(pixel) || qAlpha(input->pixel(pixel)) == 0) {
        emit editor.notice(QObject::tr("There is no colour to pick there."));
        return;
    }
    const QRgb colour = opaque(input->pixel(pixel));
    changeRecipe(editor, QObject::tr("Add Key Colour"), [colour](Recipe& recipe) {
        if (!recipe.usesKeys()) {
            recipe.rule = Rule::AlphaAndKey;
        }
        if (std::ranges::count(recipe.keys, colour) == 0) {
            recipe.keys.push_back(colour);
        }
    });
}

void toggleFloorFrame(Editor& editor, int frame) {
    changeRecipe(editor, QObject::tr("Change Floor"), [frame](Recipe& recipe) {
        recipe = asFloorRecipe(recipe);
        if (std::erase(recipe.floorFrames, frame) == 0) {
            recipe.floorFrames.insert(std::ranges::lower_bound(recipe.floorFrames, frame), frame);
        }
    });
}

void dropFrameRecipes(Editor& editor) {
    if (!editor.mayChangeLayer()) {
        return;
    }
    editor.editSheet(QObject::tr("Use Sheet's Recipe"), [&](Sheet& sheet) {
        for (const int frame : editor.workspace.selectedFrames()) {
            sheet.changeNotes(frame,
                              [&](FrameNotes& notes) { notes.recipes.erase(editor.workspace.layer().id); });
        }
    });
}

} // namespace hitmask::app
