#include "model/masks/layer_transfer.hpp"

#include "model/characters/shape_edits.hpp"
#include "model/edits/recipe_edits.hpp"
#include "model/masks/painting.hpp"

namespace hitmask::app {

bool canCopyToLayer(const Sheet& sheet, int frame, LayerId from) {
    const Recipe recipe = sheet.recipe(from, frame);
    return !sheet.masksFrom && recipe.rule != Rule::Layer && recipe.fit != Fit::AnimationUnion;
}

void copyToLayer(SheetEdit& edit, int frame, LayerId from, LayerId to) {
    const Recipe recipe = edit.sheet().recipe(from, frame);
    const HandEdits* painted = edit.sheet().edits(from, frame);
    const HandEdits edits = painted != nullptr ? *painted : HandEdits();
    changeFrameRecipe(edit, to, frame, [&](Recipe& own) { own = recipe; });
    edit.changeNotes(frame, [&](FrameNotes& notes) { notes.edits[to] = edits; });
    setShapesOn(edit, to, frame, shapesOn(edit.sheet(), from, frame));
}

SheetEntry transferMasks(const Snapshot& snapshot, const Sheet& sheet, const std::vector<int>& frames,
                         LayerId from, LayerId to, Transfer transfer, const Progress& progress) {
    assert(from != to);
    MaskGenerator generator(snapshot, sheet, from, progress);
    MaskGenerator target(snapshot, sheet, to, progress);
    SheetEdit edit(sheet);
    std::int64_t done = 0;
    for (const int frame : frames) {
        progress.advance(done++, std::ssize(frames));
        Stencil mask = generator.whole(frame);
        if (mask.isEmpty()) {
            continue;
        }
        const Stencil present = target.whole(frame);
        if (present.isEmpty() && canCopyToLayer(sheet, frame, from)) {
            copyToLayer(edit, frame, from, to);
        } else {
            mask.unite(present);
            replaceMask(edit, to, frame, mask);
        }
        if (transfer == Transfer::Move) {
            replaceMask(edit, from, frame, {});
        }
    }
    return std::move(edit).finish();
}

} // namespace hitmask::app
