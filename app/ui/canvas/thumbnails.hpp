#pragma once

#include "editing/editor.hpp"

#include <QPainter>

namespace hitmask::app {

/// Small pictures for lists, each on the theme's ground and as large as fits its box.

/// A frame with its mask on this layer. The other visible layers are outlined.
void paintThumbnail(QPainter& painter, const QRect& box, const Editor& editor, const Sheet& sheet, int frame,
                    LayerId layer, const QPalette& palette);
/// The middle of a map.
void paintMapThumbnail(QPainter& painter, const QRect& box, const Snapshot& snapshot, const TileMap& map,
                       const QPalette& palette);
void paintPictureThumbnail(QPainter& painter, const QRect& box, const QImage& image, const QPalette& palette);
/// What `paint` draws in a box of this size, for an item view that wants an icon.
QPixmap pictureOf(QSize size, double pixelRatio, const std::function<void(QPainter&, const QRect&)>& paint);

} // namespace hitmask::app
