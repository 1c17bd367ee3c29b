#pragma once

#include "editing/editor.hpp"

#include <QPainter>
#include <QPalette>

namespace hitmask::app {

/// What is drawn over a frame beside its masks. `toStage` takes the coordinates of the sheet's image, or for
/// `paintPoints` those of the frame, to the painter's.

/// The steps before and after the current one, faint, pivot on pivot.
void paintOnionSkin(QPainter& painter, const Editor& editor, const QTransform& toStage);

/// The current frame's shapes on the current layer, with the selected one's handles.
void paintEditableShapes(QPainter& painter, const Editor& editor, const QTransform& toStage);

/// With their names. The one called `current` stands out.
void paintPoints(QPainter& painter, const std::map<QString, QPointF>& points, const QTransform& toStage,
                 const QString& current = {});

/// What the current frame loses on the current layer, because its masks stay inside it.
void paintCutPixels(QPainter& painter, const Editor& editor, const QTransform& toStage);

/// What the user added and erased in one frame, as far as `area` of the sheet's image.
void paintHandEdits(QPainter& painter, const Sheet& sheet, LayerId layer, int frame, const QRect& area,
                    const QTransform& toStage);

} // namespace hitmask::app
