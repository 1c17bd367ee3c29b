#pragma once

#include "editing/editor.hpp"

#include <QPainter>
#include <QPalette>

/// A frame's hand edits over a picture, as large as fits a box, so that two can be compared side by side.
namespace hitmask::app {

/// Over the art that they were made on. It is blurred where only the signature is left of that.
void paintEditsBefore(QPainter& painter, const QRect& box, const Project& project, const Sheet& sheet,
                      FrameId id, const QPalette& palette);
/// Over a frame of the present art; crossed out if there is no such frame.
void paintEditsAfter(QPainter& painter, const QRect& box, const Project& project, const Sheet& sheet,
                     FrameId id, int frame, const QPalette& palette);

} // namespace hitmask::app
