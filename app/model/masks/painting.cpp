#include "model/masks/painting.hpp"

#include "model/masks/mask_generator.hpp"
#include "model/recipes/pixel_rules.hpp"

namespace hitmask::app {
namespace {

using EditGround = HandEdits::Ground;

bool fillsFrame(const Stencil& pixels, QSize frame) {
    return pixels.bitmap.count() == std::int64_t{frame.width()} * frame.height();
}

void setEdits(SheetEdit& edit, LayerId layer, int frame, const HandEdits& edits) {
    const FrameNotes* before = edit.sheet().notes(frame);
    // If nothing that was in doubt is left, the new edits are simply for the art that is there now. But a
    // far-fetched guess is probably another tile, whose edits would go unnoticed.
    const bool settlesDoubt = before != nullptr && before->edits.size() == 1 &&
                              before->edits.contains(layer) && before->edits.at(layer) != edits &&
                              before->recipes.empty() && !before->pivot && before->tags.isEmpty() &&
                              edit.sheet().needsReview(frame) && !edit.sheet().isFarFetched(frame);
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
    const QSize size = edit.sheet().frameRect(frame).size();
    const Stencil inside = covered.within(covered.rect() & QRect(QPoint(), size));
    if (inside.isEmpty()) {
        return;
    }
    edit.changeNotes(frame, [&](FrameNotes& notes) {
        HandEdits& edits = notes.edits[layer];
        if (ink == Ink::Reset) {
            edits = edits.spelledOut(size);
        } else if (fillsFrame(inside, size)) {
            edits = HandEdits(ink == Ink::Add ? EditGround::Full : EditGround::Empty);
            return;
        }
        edits.paint(inside, ink);
    });
}

void replaceMask(SheetEdit& edit, LayerId layer, int frame, const Bitmap& mask) {
    const QSize size = edit.sheet().frameRect(frame).size();
    // A gap in a tileset has no pixels to say anything about.
    if (size.isEmpty()) {
        return;
    }
    const Stencil solid = Stencil{mask}.within({QPoint(), size});
    HandEdits edits(fillsFrame(solid, size) ? EditGround::Full : EditGround::Empty);
    if (edits.ground() == EditGround::Empty) {
        edits.paint(solid, Ink::Add);
    }
    setEdits(edit, layer, frame, edits);
}

void resetMask(SheetEdit& edit, LayerId layer, int frame) {
    setEdits(edit, layer, frame, {});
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
            const Stencil generated{generator.generated(frame)};
            if (wanted != generated && (wanted.isEmpty() || fillsFrame(wanted, sizeOf(wanted.bitmap)))) {
                replaceMask(edit, layer, frame, wanted.bitmap);
                continue;
            }
            Stencil added = wanted;
            Stencil erased = generated;
            added.subtract(generated);
            erased.subtract(wanted);
            HandEdits edits;
            edits.paint(added, Ink::Add);
            edits.paint(erased, Ink::Erase);
            setEdits(edit, layer, frame, edits);
        }
        return std::move(edit).finish();
    });
}

} // namespace hitmask::app
