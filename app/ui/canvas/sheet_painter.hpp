#pragma once

#include "editing/editor.hpp"

#include <QPainter>
#include <QPalette>

namespace hitmask::app {

/// Paints an area of the current sheet as the view options say: art, masks, grids and the marks on frames.
void paintSheetView(QPainter& painter, const QRect& area, const Editor& editor, const QPalette& palette);

/// The outlines that shape exports write, on the frames that are shown large enough to see them.
void paintSheetShapes(QPainter& painter, const MaskStore& masks, const Sheet& sheet, LayerId layer,
                      const QRect& area, double maxError);
/// The error that the project's shape exports allow.
double shownMaxError(const Project& project);

/// A frame's art under the tint of its visible masks, as large as fits `box`.
void paintThumbnail(QPainter& painter, const QRect& box, const Editor& editor, const Sheet& sheet, int frame);

} // namespace hitmask::app
