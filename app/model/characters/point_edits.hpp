#pragma once

#include "model/edits/sheet_edit.hpp"

namespace hitmask::app {

/// Changes to named points and pivots. Places count from the frame's top-left corner.

/// Without a place, the frame loses the point.
void setPoint(SheetEdit& edit, int frame, const QString& name, std::optional<QPointF> place);
/// On every frame. Gives the name that it got: one that is taken gets a number.
QString renamePoint(SheetEdit& edit, const QString& name, const QString& wanted);
/// Of any frame, in order.
QStringList pointNames(const SheetEntry& sheet);

enum class PivotPreset { BottomCentre, Feet, Centre, TopLeft, BottomLeft, TopCentre };

/// `Feet` is under the middle of the art's lowest rows, by what `layer` takes for background.
QPointF presetPivot(const Sheet& sheet, LayerId layer, int frame, PivotPreset preset);

/// A frame without a place goes back to the art's pivot. A frame's own shapes stay on its art. So do shared
/// ones if all their frames' pivots move alike; otherwise they follow each pivot.
void setPivots(SheetEdit& edit, const std::map<int, std::optional<QPointF>>& pivots);

} // namespace hitmask::app
