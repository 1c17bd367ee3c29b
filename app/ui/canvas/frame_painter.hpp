#pragma once

#include "editing/frame/frame_scene.hpp"

#include <QPainter>
#include <QPalette>

namespace hitmask::app {

/// The Frame view. The painter is in the stage's pixels, and only `area` needs painting.
void paintFrameView(QPainter& painter, const QRect& area, const Editor& editor, const FrameScene& scene,
                    const QPalette& palette);

/// The tag by which sprite B can always be dragged, given where its body lies in the widget.
QRectF tagOfOpponent(const QRectF& body);

} // namespace hitmask::app
