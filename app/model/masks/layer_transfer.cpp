#include "model/masks/layer_transfer.hpp"

#include "model/characters/shape_edits.hpp"
#include "model/edits/recipe_edits.hpp"
#include "model/masks/painting.hpp"

namespace hitmask::app {

SheetEntry transferMasks(const Snapshot& snapshot, const Sheet& sheet, const std::vector<int>& frames,
                         LayerId from, LayerId to, Transfer transfer, const Progress& progress) {
    assert(from != to);
    MaskGenerator generator(snapshot, sheet, from, progress);
    MaskGenerator target(snapshot, sheet, to, progress);
    SheetEdit edit(sheet);
    std::int64_t done = 0;
    for (const int frame : frames) {
        progress.advance(done++, std::ssize(frames));
        const Recipe recipe = sheet.recipe(from, frame);
        Stencil mask = generator.whole(frame);
        if (mask.isEmpty()) {
            continue;
        }
        const Stencil present = target.whole(frame);
        if (!present.isEmpty() || sheet.masksFrom || recipe.rule == Rule::Layer ||
            recipe.fit == Fit::AnimationUnion) {
            mask.unite(present);
            replaceMask(edit, to, frame, mask);
        } else {
            const HandEdits* edits = sheet.edits(from, frame);
            changeFrameRecipe(edit, to, frame, [&](Recipe& own) { own = recipe; });
            edit.changeNotes(
                frame, [&](FrameNotes& notes) { notes.edits[to] = edits != nullptr ? *edits : HandEdits(); });
            setShapesOn(edit, to, frame, shapesOn(sheet, from, frame));
        }
        if (transfer == Transfer::Move) {
            replaceMask(edit, from, frame, {});
        }
    }
    return std::move(edit).finish();
}

} // namespace hitmask::app
