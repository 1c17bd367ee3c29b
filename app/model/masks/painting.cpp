#include "model/masks/painting.hpp"

#include "model/masks/mask_generator.hpp"

namespace hitmask::app {

void paintSheet(Sheet& sheet, LayerId layer, const Stencil& covered, Ink ink) {
    for (const int frame : sheet.art->framesIn(covered.rect())) {
        const QRect rect = sheet.frameRect(frame);
        Stencil part = covered.within(rect & covered.rect());
        part.origin -= rect.topLeft();
        paintFrame(sheet, layer, frame, part, ink);
    }
}

void paintFrame(Sheet& sheet, LayerId layer, int frame, const Stencil& covered, Ink ink) {
    const Stencil inside = covered.within(covered.rect() & QRect(QPoint(), sheet.frameRect(frame).size()));
    if (!inside.isEmpty()) {
        sheet.changeNotes(frame, [&](FrameNotes& notes) { notes.edits[layer].paint(inside, ink); });
    }
}

void replaceMask(Sheet& sheet, LayerId layer, int frame, const Bitmap& mask) {
    const Stencil solid = Stencil{mask}.within({QPoint(), sheet.frameRect(frame).size()});
    HandEdits edits;
    edits.paint(solid, Ink::Add);
    edits.paint({inverted(solid.bitmap)}, Ink::Erase);
    sheet.changeNotes(frame, [&](FrameNotes& notes) { notes.edits[layer] = edits; });
}

void resetMask(Sheet& sheet, LayerId layer, int frame) {
    sheet.changeNotes(frame, [layer](FrameNotes& notes) { notes.edits.erase(layer); });
}

Failure importMask(Project& project, SheetId sheet, LayerId layer, const QImage& picture,
                   const QString& file) {
    Sheet changed = *project.sheet(sheet);
    const Result<QImage> image = inLayoutOf(*changed.art, picture, file);
    if (!image) {
        return image.error();
    }
    MaskGenerator generator(project, *project.sheet(sheet), layer);
    for (int frame = 0; frame < changed.frameCount(); ++frame) {
        const Stencil wanted{alphaAbove(*image, changed.frameRect(frame), 0)};
        Stencil added = wanted;
        Stencil erased{generator.generated(frame)};
        added.subtract(erased);
        erased.subtract(wanted);
        resetMask(changed, layer, frame);
        paintFrame(changed, layer, frame, added, Ink::Add);
        paintFrame(changed, layer, frame, erased, Ink::Erase);
    }
    *project.sheet(sheet) = std::move(changed);
    return std::nullopt;
}

} // namespace hitmask::app
