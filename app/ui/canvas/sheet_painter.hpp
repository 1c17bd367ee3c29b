#pragma once

#include "editing/editor.hpp"

#include <QPainter>
#include <QPalette>

namespace hitmask::app {

/// Paints an area of the current sheet as the view options say: art, masks, grids and the marks on frames.
void paintSheetView(QPainter& painter, const QRect& area, const Editor& editor, const QPalette& palette);

/// The outlines that shape exports write, on the frames that are shown large enough to see them.
void paintSheetShapes(QPainter& painter, const MaskStore& masks, const Sheet& sheet, LayerId layer,
                      const std::vector<int>& frames, double maxError);
/// The error that the project's shape exports allow.
double shownMaxError(const Project& project);

} // namespace hitmask::app
