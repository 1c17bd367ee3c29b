#pragma once

#include "model/project/project.hpp"

namespace hitmask::app {

/// Paints pixels given in the coordinates of the sheet's image, across any number of frames.
void paintSheet(Sheet& sheet, LayerId layer, const Stencil& covered, Ink ink);
/// Paints pixels given in the frame's coordinates, as far as they lie inside it.
void paintFrame(Sheet& sheet, LayerId layer, int frame, const Stencil& covered, Ink ink);

/// Paints the whole frame so that it has exactly this mask, whatever the recipe says.
void replaceMask(Sheet& sheet, LayerId layer, int frame, const Bitmap& mask);
/// Drops the frame's hand edits on this layer.
void resetMask(Sheet& sheet, LayerId layer, int frame);

/// Takes a picture in the sheet's layout, solid where its alpha is above 0, as the layer's masks. The hand
/// edits become the pixels where it differs from what is generated. `file` is where the picture came from.
Failure importMask(Project& project, SheetId sheet, LayerId layer, const QImage& picture,
                   const QString& file);

} // namespace hitmask::app
