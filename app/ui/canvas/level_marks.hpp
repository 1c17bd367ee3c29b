#pragma once

#include "editing/level/play_test.hpp"

#include <QPainter>

namespace hitmask::app {

/// What is drawn over the level on the stage. The painter is in the level's pixels.

/// A box round every tile in `area` that shows a selected frame.
void paintSelectedTiles(QPainter& painter, const QRect& area, const Editor& editor);
void paintHero(QPainter& painter, const PlayTest& play);
void paintSnags(QPainter& painter, const std::vector<Snag>& snags);

/// Where a snag's mark lies, given the place of its pixel. Both are in the widget's pixels.
QRectF markOfSnag(QPointF pixel);

} // namespace hitmask::app
