#include "editing/commands/character_edits.hpp"

#include "model/base/limits.hpp"
#include "model/base/unique_names.hpp"
#include "model/characters/point_edits.hpp"

namespace hitmask::app {

namespace {

qreal& coordinateOf(QPointF& place, Qt::Orientation axis) {
    return axis == Qt::Horizontal ? place.rx() : place.ry();
}

} // namespace

void changeSelectedShape(Editor& editor, const QString& name, const ShapeChange& change,
                         const QString& mergeKey) {
    const Workspace& workspace = editor.workspace;
    const std::optional<FrameShape> selected = workspace.selectedShape();
    if (!selected || !editor.mayChangeLayer()) {
        return;
    }
    const ShapePlace place{workspace.layer().id, *workspace.frame(), selected->name};
    const QString key = mergeKey.isEmpty()
                            ? QString()
                            : QString("%1 %2 %3").arg(mergeKey, QString::number(place.frame), place.name);
    editor.editSheet(
        name, [&](SheetEdit& edit) { change(edit, place); }, key);
}

void renameCurrentPoint(Editor& editor, const QString& typed) {
    const Sheet* sheet = editor.workspace.sheet();
    const QString old = editor.workspace.toolOptions().pointName;
    QString name = tidyName(typed, old);
    if (name != old && sheet != nullptr && pointNames(*sheet).contains(old)) {
        editor.editSheet(QObject::tr("Rename Point"),
                         [&](SheetEdit& edit) { name = renamePoint(edit, old, name); });
    }
    editor.workspace.set(&ToolOptions::pointName, name);
}

void startAnotherPoint(Workspace& workspace) {
    UniqueNames names;
    for (const QString& name : pointNames(*workspace.sheet())) {
        names.take(name);
    }
    workspace.set(&ToolOptions::pointName, names.take("point"));
}

void moveCurrentPoint(Editor& editor, Qt::Orientation axis, double fromPivot) {
    const Workspace& workspace = editor.workspace;
    const QString name = workspace.toolOptions().pointName;
    const int frame = *workspace.frame();
    QPointF pivot = workspace.sheet()->pivot(frame);
    QPointF place = workspace.sheet()->points(frame)[name];
    coordinateOf(place, axis) =
        std::clamp<double>(coordinateOf(pivot, axis) + fromPivot, -limits::imageSide, limits::imageSide);
    editor.editSheet(
        QObject::tr("Set Point: %1").arg(name), [&](SheetEdit& edit) { setPoint(edit, frame, name, place); },
        QString("point %1 %2").arg(frame).arg(name));
}

void setPivotsOf(Editor& editor, const std::vector<int>& frames,
                 const std::function<std::optional<QPointF>(int frame)>& place, const QString& mergeKey) {
    const auto change = [&](SheetEdit& edit) {
        std::map<int, std::optional<QPointF>> pivots;
        for (const int frame : frames) {
            // A gap in a tileset has no place for one.
            if (edit.sheet().hasFrame(frame) && !edit.sheet().frameRect(frame).isEmpty()) {
                pivots[frame] = place(frame);
            }
        }
        setPivots(edit, pivots);
    };
    editor.editSheet(QObject::tr("Set Pivot"), change, mergeKey);
}

void moveSelectedPivots(Editor& editor, Qt::Orientation axis, double value) {
    const Workspace& workspace = editor.workspace;
    const auto place = [&](int frame) {
        QPointF pivot = workspace.sheet()->pivot(frame);
        coordinateOf(pivot, axis) = value;
        return pivot;
    };
    setPivotsOf(editor, workspace.selectedFrames(), place, QString("pivot %1").arg(*workspace.frame()));
    if (workspace.selectedFrames().size() == 1 && workspace.sheet()->frameCount() > 1) {
        emit editor.notice(
            QObject::tr("Only this frame's pivot has moved. For every frame, select them all first."));
    }
}

} // namespace hitmask::app
