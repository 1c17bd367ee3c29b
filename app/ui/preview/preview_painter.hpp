#pragma once

#include "editing/preview/preview_scene.hpp"

#include <QPainter>
#include <QPalette>

namespace hitmask::app {

void paintPreview(QPainter& painter, const QRect& area, const Editor& editor, const PreviewScene& scene,
                  const QPalette& palette);

/// Whether so much of a map can be drawn at an interactive pace.
bool showsMapCollision(const QRect& area);

QColor colourOfState(HitReport::State state);

} // namespace hitmask::app
