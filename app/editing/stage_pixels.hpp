#pragma once

#include "editing/editor.hpp"

#include <QTransform>

namespace hitmask::app {

/// Masks in the coordinates of the sheet's image, as the stage has them. Round the one frame of the Frame
/// view lies what reaches out of it, and not its neighbours.

Stencil masksOnStage(const Editor& editor, LayerId layer, const QRect& area);
void paintOnStage(const Workspace& workspace, SheetEdit& edit, LayerId layer, const Stencil& covered,
                  Ink ink);

/// The current frame's whole mask.
Stencil wholeMaskOnStage(const Editor& editor, LayerId layer);
/// Pixels under a transform that only moves and mirrors them.
Stencil placedBy(const QTransform& transform, const Stencil& pixels);

} // namespace hitmask::app
