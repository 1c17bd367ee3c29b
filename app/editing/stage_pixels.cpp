#include "editing/stage_pixels.hpp"

#include "model/masks/painting.hpp"

namespace hitmask::app {

Stencil wholeMaskOnStage(const Editor& editor, LayerId layer) {
    const Workspace& workspace = editor.workspace;
    return editor.masks.whole(*workspace.sheet(), layer, *workspace.frame()).moved(workspace.frameCorner());
}

Stencil placedBy(const QTransform& transform, const Stencil& pixels) {
    return {transform.m11() < 0 ? pixels.bitmap.flipped(Flip::x) : pixels.bitmap,
            transform.mapRect(QRectF(pixels.rect())).topLeft().toPoint()};
}

Stencil masksOnStage(const Editor& editor, LayerId layer, const QRect& area) {
    return editor.workspace.showsFrame() ? wholeMaskOnStage(editor, layer).within(area)
                                         : editor.masks.masksIn(*editor.workspace.sheet(), layer, area);
}

void paintOnStage(const Workspace& workspace, SheetEdit& edit, LayerId layer, const Stencil& covered,
                  Ink ink) {
    if (workspace.showsFrame()) {
        paintFrame(edit, layer, *workspace.frame(), covered.moved(-workspace.frameCorner()), ink);
    } else {
        paintSheet(edit, layer, covered, ink);
    }
}

} // namespace hitmask::app
