#pragma once

#include "editing/editor.hpp"
#include "model/characters/shape_edits.hpp"

namespace hitmask::app {

/// What the inspector does to shapes, points and pivots. Each is one undo step. Numbers that are stepped
/// through merge into one.

using ShapeChange = std::function<void(SheetEdit&, const ShapePlace&)>;
/// Nothing happens without a selected shape, or on a locked layer.
void changeSelectedShape(Editor& editor, const QString& name, const ShapeChange& change,
                         const QString& mergeKey = {});

/// These three concern the point that the Point tool places. A name that no frame has yet only chooses which
/// point the next click places.
void renameCurrentPoint(Editor& editor, const QString& typed);
void startAnotherPoint(Workspace& workspace);
/// On the current frame.
void moveCurrentPoint(Editor& editor, Qt::Orientation axis, double fromPivot);

/// `place` gives each frame's pivot, or nothing for the one that its art has.
void setPivotsOf(Editor& editor, const std::vector<int>& frames,
                 const std::function<std::optional<QPointF>(int frame)>& place, const QString& mergeKey = {});
void moveSelectedPivots(Editor& editor, Qt::Orientation axis, double value);

} // namespace hitmask::app
