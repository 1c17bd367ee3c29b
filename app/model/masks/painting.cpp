#include "model/masks/painting.hpp"

#include "model/characters/shape_edits.hpp"
#include "model/masks/mask_generator.hpp"
#include "model/recipes/pixel_rules.hpp"

namespace hitmask::app {
namespace {

using EditGround = HandEdits::Ground;

bool fillsFrame(const Stencil& pixels, const QRect& frame) {
    return pixels.rect().contains(frame) &&
           pixels.within(frame).bitmap.count() == std::int64_t{frame.width()} * frame.height();
}

/// Paints, but leaves no mark that only repeats what an empty or a full ground says.
void paintOverGround(HandEdits& edits, const Stencil& covered, Ink ink, const QRect& frame,
                     const Stencil& shapes) {
    Stencil repeated;
    if (ink == Ink::Add && edits.ground() == EditGround::Full) {
        repeated = covered.within(covered.rect() & frame);
    } else if (ink == Ink::Erase && edits.ground() == EditGround::Empty) {
        repeated = covered;
        repeated.subtract(shapes);
    }
    Stencil marked = covered;
    marked.subtract(repeated);
    edits.paint(repeated, Ink::Reset);
    edits.paint(marked, ink);
}

/// The marks that lie outside the frame, over another ground.
HandEdits outsideOf(const Sheet& sheet, LayerId layer, int frame, EditGround ground) {
    HandEdits outside(ground);
    if (const HandEdits* edits = sheet.edits(layer, frame); edits != nullptr && sheet.overhangs) {
        outside.overlay(*edits, {}, sheet.reach(frame));
        outside.paint(Stencil::filled(sheet.frameArea(frame)), Ink::Reset);
    }
    return outside;
}

void setEdits(SheetEdit& edit, LayerId layer, int frame, const HandEdits& edits) {
    const FrameNotes* before = edit.sheet().notes(frame);
    // If nothing that was in doubt is left, the new edits are simply for the art that is there now. But a
    // far-fetched guess is probably another tile, whose edits would go unnoticed.
    const bool settlesDoubt = before != nullptr && before->edits.size() == 1 &&
                              before->edits.contains(layer) && before->edits.at(layer) != edits &&
                              before->hasOnlyEdits() && edit.sheet().hasChangedArt(frame) &&
                              !edit.sheet().isFarFetched(frame);
    if (settlesDoubt) {
        edit.approve(frame);
    }
    edit.changeNotes(frame, [&](FrameNotes& notes) { notes.edits[layer] = edits; });
}

} // namespace

void paintSheet(SheetEdit& edit, LayerId layer, const Stencil& covered, Ink ink) {
    for (const int frame : edit.sheet().art->framesIn(covered.rect())) {
        const QRect rect = edit.sheet().frameRect(frame);
        Stencil part = covered.within(rect & covered.rect());
        part.origin -= rect.topLeft();
        paintFrame(edit, layer, frame, part, ink);
    }
}

void paintFrame(SheetEdit& edit, LayerId layer, int frame, const Stencil& covered, Ink ink) {
    const Sheet& sheet = edit.sheet();
    const QRect area = sheet.frameArea(frame);
    const Stencil reached = covered.within(covered.rect() & sheet.reach(frame));
    if (reached.isEmpty()) {
        return;
    }
    const Stencil shapes =
        mayHaveShapes(sheet, layer, frame) ? shapePixels(sheet, layer, frame, sheet.reach(frame)) : Stencil();
    edit.changeNotes(frame, [&](FrameNotes& notes) {
        HandEdits& edits = notes.edits[layer];
        if (ink != Ink::Reset && fillsFrame(reached, area)) {
            edits = outsideOf(sheet, layer, frame, ink == Ink::Add ? EditGround::Full : EditGround::Empty);
        } else if (ink == Ink::Reset && edits.ground() != EditGround::Generated) {
            // Spelling out an empty ground erases the frame, but that ground never hid the shapes.
            Stencil shown = edits.ground() == EditGround::Empty ? shapes : Stencil();
            edits.forEachPatch([&](const Stencil& added, const Stencil& erased) {
                shown.subtract(added);
                shown.subtract(erased);
            });
            edits = edits.spelledOut(area.size());
            edits.paint(shown, Ink::Reset);
        }
        paintOverGround(edits, reached, ink, area, shapes);
    });
}

void replaceMask(SheetEdit& edit, LayerId layer, int frame, const Stencil& mask) {
    const QRect area = edit.sheet().frameArea(frame);
    // A gap in a tileset has no pixels to say anything about.
    if (area.isEmpty()) {
        return;
    }
    const Stencil solid = mask.within(mask.rect() & edit.sheet().reach(frame));
    HandEdits edits(fillsFrame(solid, area) ? EditGround::Full : EditGround::Empty);
    paintOverGround(edits, solid, Ink::Add, area, {});
    setEdits(edit, layer, frame, edits);
    if (mayHaveShapes(edit.sheet(), layer, frame)) {
        setShapesOn(edit, layer, frame, {});
    }
}

void resetMask(SheetEdit& edit, LayerId layer, int frame) {
    setEdits(edit, layer, frame, {});
    showSharedShapes(edit, layer, frame);
}

Result<SheetEntry> importMask(const Snapshot& snapshot, const Sheet& sheet, LayerId layer,
                              const QImage& picture, const QString& file, const Progress& progress) {
    return attempt(file, [&] {
        const QImage image = orThrow(inLayoutOf(*sheet.art, picture, file));
        MaskGenerator generator(snapshot, sheet, layer, progress);
        SheetEdit edit(sheet);
        for (int frame = 0; frame < sheet.frameCount(); ++frame) {
            progress.advance(frame, sheet.frameCount());
            const Stencil wanted{alphaAbove(image, sheet.frameRect(frame), 0)};
            const QRect area = sheet.frameArea(frame);
            Stencil generated = generator.generated(frame).within(area);
            generated.unite(shapePixels(sheet, layer, frame, area));
            // The picture says nothing of what lies outside the frame.
            HandEdits edits = outsideOf(sheet, layer, frame, EditGround::Generated);
            if (wanted != generated && edits.isEmpty() && (wanted.isEmpty() || fillsFrame(wanted, area))) {
                replaceMask(edit, layer, frame, wanted);
                continue;
            }
            Stencil added = wanted;
            Stencil erased = generated;
            added.subtract(generated);
            erased.subtract(wanted);
            edits.paint(added, Ink::Add);
            edits.paint(erased, Ink::Erase);
            setEdits(edit, layer, frame, edits);
        }
        return std::move(edit).finish();
    });
}

} // namespace hitmask::app
