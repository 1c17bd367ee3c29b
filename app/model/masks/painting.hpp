#pragma once

#include "model/base/progress.hpp"
#include "model/edits/sheet_edit.hpp"
#include "model/snapshot/snapshot.hpp"

namespace hitmask::app {

/// Paints pixels given in the coordinates of the sheet's image, across any number of frames.
void paintSheet(SheetEdit& edit, LayerId layer, const Stencil& covered, Ink ink);
/// Paints pixels given in the frame's coordinates, as far as its masks may reach.
void paintFrame(SheetEdit& edit, LayerId layer, int frame, const Stencil& covered, Ink ink);

/// Gives the frame exactly this mask, whatever the recipe and the shapes say.
void replaceMask(SheetEdit& edit, LayerId layer, int frame, const Stencil& mask);
/// Drops the frame's hand edits on this layer, and brings back the shared shapes that it left out.
void resetMask(SheetEdit& edit, LayerId layer, int frame);

/// Takes a picture in the sheet's layout, solid where its alpha is above 0, as the layer's masks. The hand
/// edits become the pixels where it differs from what is generated; a frame that it clears or fills stays so
/// under any art. `file` is where the picture came from.
Result<SheetEntry> importMask(const Snapshot& snapshot, const Sheet& sheet, LayerId layer,
                              const QImage& picture, const QString& file, const Progress& progress = {});

} // namespace hitmask::app
