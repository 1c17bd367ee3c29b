#pragma once

#include "model/characters/frame_shapes.hpp"
#include "model/edits/sheet_edit.hpp"

namespace hitmask::app {

/// Changes to shapes. Each names a shape as one frame sees it, and that frame has it.

struct ShapePlace {
    LayerId layer = {};
    int frame = 0;
    QString name = {};
};

/// The frame's own, under a name that the layer has nowhere on this sheet. Gives that name.
QString addShape(SheetEdit& edit, LayerId layer, int frame, const HitShape& shape);
/// A shared shape changes on all its frames. A slice is the artist's, so the frame overrides it.
void setShape(SheetEdit& edit, const ShapePlace& place, const HitShape& shape);
/// With its overrides. Gives the name that it got.
QString renameShape(SheetEdit& edit, const ShapePlace& place, const QString& wanted);
/// From every frame that shares it. An override alone gives way to no shape on its frame.
void removeShape(SheetEdit& edit, const ShapePlace& place);

/// Afterwards exactly the frames of that scope have it, as it is on this one. `animation` shows the frame.
void setShapeScope(SheetEdit& edit, const ShapePlace& place, ShapeScope scope, const QString& animation = {});
/// Gives the frame a copy of the shared shape, or takes that away.
void setShapeOverridden(SheetEdit& edit, const ShapePlace& place, bool isOverridden);

/// Gives the frame exactly these shapes. It goes on sharing those that it would have anyway.
void setShapesOn(SheetEdit& edit, LayerId layer, int frame, const std::vector<FrameShape>& shapes);
/// The frame has the shared shapes again that it had left out.
void showSharedShapes(SheetEdit& edit, LayerId layer, int frame);

} // namespace hitmask::app
