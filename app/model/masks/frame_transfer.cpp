#include "model/masks/frame_transfer.hpp"

#include "model/characters/shape_edits.hpp"
#include "model/edits/recipe_edits.hpp"
#include "model/masks/painting.hpp"

namespace hitmask::app {

void copyToFrame(SheetEdit& edit, LayerId layer, int from, int to) {
    const Sheet& sheet = edit.sheet();
    if (from == to) {
        return;
    }
    const HandEdits* painted = sheet.edits(layer, from);
    HandEdits moved(painted != nullptr ? painted->ground() : HandEdits::Ground::Generated);
    if (painted != nullptr) {
        moved.overlay(*painted, sheet.anchor(to) - sheet.anchor(from), sheet.reach(to));
    }
    changeFrameRecipe(edit, layer, to, [recipe = sheet.recipe(layer, from)](Recipe& own) { own = recipe; });
    edit.changeNotes(to, [&](FrameNotes& notes) { notes.edits[layer] = moved; });
    setShapesOn(edit, layer, to, shapesOn(sheet, layer, from));
}

void takeFromFrame(SheetEdit& edit, LayerId layer, int frame) {
    if (edit.sheet().masksFrom || edit.sheet().recipe(layer).rule != Rule::None) {
        replaceMask(edit, layer, frame, {});
        return;
    }
    edit.changeNotes(frame, [&](FrameNotes& notes) {
        notes.edits.erase(layer);
        notes.recipes.erase(layer);
    });
    setShapesOn(edit, layer, frame, {});
}

} // namespace hitmask::app
