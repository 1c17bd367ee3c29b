#include "editing/tools/character_tools.hpp"

#include "model/characters/point_edits.hpp"
#include "model/characters/shape_edits.hpp"

#include <QLineF>

namespace hitmask::app {

namespace {

/// The pointer from the current frame's corner, on a pixel's corner, or if `takesHalves` also on its middle.
QPointF placeInFrame(const Workspace& workspace, const Pointer& pointer, bool takesHalves) {
    const double steps = takesHalves ? 2 : 1;
    const QPointF place = QPointF(((pointer.position - workspace.frameCorner()) * steps).toPoint()) / steps;
    const auto confined = [](double value) {
        return std::clamp<double>(value, -limits::imageSide, limits::imageSide);
    };
    return {confined(place.x()), confined(place.y())};
}

/// The pointer from the current frame's anchor, as shapes count.
QPointF placeFromAnchor(const Workspace& workspace, const Pointer& pointer) {
    return pointer.position - workspace.frameCorner() - workspace.sheet()->anchor(*workspace.frame());
}

/// The largest square in the rectangle that shares the corner, or the middle of the side, opposite `edges`.
QRect squareWithin(QRect rect, Qt::Edges edges) {
    const bool isAcross = edges.testAnyFlags(Qt::LeftEdge | Qt::RightEdge);
    const bool isDown = edges.testAnyFlags(Qt::TopEdge | Qt::BottomEdge);
    const int side = isAcross && isDown ? std::min(rect.width(), rect.height())
                     : isAcross         ? rect.width()
                                        : rect.height();
    const auto shift = [side](int length, bool isMoved, bool isFirst) {
        return !isMoved ? (length - side) / 2 : isFirst ? length - side : 0;
    };
    return {rect.x() + shift(rect.width(), isAcross, edges.testFlag(Qt::LeftEdge)),
            rect.y() + shift(rect.height(), isDown, edges.testFlag(Qt::TopEdge)), side, side};
}

/// What both gestures of the Shape tool share.
class ShapeGesture : public Gesture {
public:
    ShapeGesture(Editor& editor, const Pointer& start, QString step)
        : m_editor(editor), m_start(start),
          m_step(std::move(step)), m_place{editor.workspace.layer().id, *editor.workspace.frame()} {}

    void finish() override {
        if (!m_editor.document.hasDraft()) {
            return;
        }
        m_editor.document.commitDraft(m_editor.stepName(m_step, {m_place.frame}));
        const Sheet& sheet = *m_editor.workspace.sheet();
        if (const std::optional<FrameShape> made = m_editor.workspace.selectedShape();
            made &&
            !sheet.reach(m_place.frame).contains(made->shape.rect.translated(sheet.anchor(m_place.frame)))) {
            m_editor.tellOfCut();
        }
    }

protected:
    Editor& m_editor;
    Pointer m_start;
    QString m_step;
    ShapePlace m_place;
};

class NewShape : public ShapeGesture {
public:
    NewShape(Editor& editor, const Pointer& start) : ShapeGesture(editor, start, QObject::tr("New Shape")) {
        editor.workspace.selectShape({});
    }

    void move(const Pointer& pointer) override {
        // A click that does not move only deselects.
        if (pointer.pixel() == m_start.pixel() && !m_editor.document.hasDraft()) {
            return;
        }
        Workspace& workspace = m_editor.workspace;
        const QPoint from = pixelAt(placeFromAnchor(workspace, m_start));
        const QPoint to = pixelAt(placeFromAnchor(workspace, pointer));
        HitShape shape{workspace.toolOptions().shapeKind, QRect::span(from, to)};
        if (shape.kind == ShapeKind::circle || pointer.holds(Qt::ShiftModifier)) {
            shape.rect = squareWithin(shape.rect, (to.x() < from.x() ? Qt::LeftEdge : Qt::RightEdge) |
                                                      (to.y() < from.y() ? Qt::TopEdge : Qt::BottomEdge));
        }
        m_editor.document.redraft(workspace.sheet()->id, [&](SheetEdit& edit) {
            m_place.name = addShape(edit, m_place.layer, m_place.frame, shape);
        });
        workspace.selectShape(m_place.name);
    }
};

class ShapeDrag : public ShapeGesture {
public:
    ShapeDrag(Editor& editor, const Pointer& start, const ShapeGrip& grip)
        : ShapeGesture(editor, start, grip.edges ? QObject::tr("Resize Shape") : QObject::tr("Move Shape")),
          m_shape(grip.shape.shape), m_edges(grip.edges) {
        m_place.name = grip.shape.name;
        editor.workspace.selectShape(m_place.name);
    }

    void move(const Pointer& pointer) override {
        const QPoint by = (pointer.position - m_start.position).toPoint();
        if (!by.isNull() || m_editor.document.hasDraft()) {
            const HitShape shape = m_edges ? resized(by) : m_shape.moved(by);
            m_editor.document.redraft(m_editor.workspace.sheet()->id,
                                      [&](SheetEdit& edit) { setShape(edit, m_place, shape); });
        }
    }

private:
    /// A side stops at the one across from it.
    HitShape resized(QPoint by) const {
        const QRect old = m_shape.rect;
        const auto moved = [&](Qt::Edge edge, int distance) { return m_edges.testFlag(edge) ? distance : 0; };
        const QRect rect(QPoint(std::min(old.left() + moved(Qt::LeftEdge, by.x()), old.right()),
                                std::min(old.top() + moved(Qt::TopEdge, by.y()), old.bottom())),
                         QPoint(std::max(old.right() + moved(Qt::RightEdge, by.x()), old.left()),
                                std::max(old.bottom() + moved(Qt::BottomEdge, by.y()), old.top())));
        return {m_shape.kind, m_shape.kind == ShapeKind::circle ? squareWithin(rect, m_edges) : rect};
    }

    HitShape m_shape;
    Qt::Edges m_edges;
};

class PointDrag : public Gesture {
public:
    explicit PointDrag(Editor& editor) : m_editor(editor) {}

    void move(const Pointer& pointer) override {
        const Workspace& workspace = m_editor.workspace;
        const QPointF place = placeInFrame(workspace, pointer, pointer.holds(Qt::ShiftModifier));
        m_isRemoving = pointer.isSecondary;
        m_editor.document.redraft(workspace.sheet()->id, [&](SheetEdit& edit) {
            setPoint(edit, *workspace.frame(), workspace.toolOptions().pointName,
                     m_isRemoving ? std::nullopt : std::optional(place));
        });
    }

    void finish() override {
        const QString step = m_isRemoving ? QObject::tr("Remove Point: %1") : QObject::tr("Set Point: %1");
        m_editor.document.commitDraft(step.arg(m_editor.workspace.toolOptions().pointName));
    }

private:
    Editor& m_editor;
    bool m_isRemoving = false;
};

class PivotDrag : public Gesture {
public:
    explicit PivotDrag(Editor& editor) : m_editor(editor) {}

    void move(const Pointer& pointer) override {
        const Workspace& workspace = m_editor.workspace;
        const QPointF pivot = placeInFrame(workspace, pointer, pointer.holds(Qt::ShiftModifier));
        std::map<int, std::optional<QPointF>> pivots;
        for (const int frame : workspace.selectedFrames()) {
            pivots[frame] = pointer.isSecondary ? std::nullopt : std::optional(pivot);
        }
        m_editor.document.redraft(workspace.sheet()->id, [&](SheetEdit& edit) { setPivots(edit, pivots); });
    }

    void finish() override { m_editor.document.commitDraft(QObject::tr("Set Pivot")); }

private:
    Editor& m_editor;
};

} // namespace

std::vector<std::pair<Qt::Edges, QPointF>> handlesOf(const QRect& rect) {
    const QRectF box(rect);
    return {{Qt::RightEdge | Qt::BottomEdge, box.bottomRight()},
            {Qt::LeftEdge | Qt::TopEdge, box.topLeft()},
            {Qt::RightEdge | Qt::TopEdge, box.topRight()},
            {Qt::LeftEdge | Qt::BottomEdge, box.bottomLeft()},
            {Qt::RightEdge, {box.right(), box.center().y()}},
            {Qt::LeftEdge, {box.left(), box.center().y()}},
            {Qt::TopEdge, {box.center().x(), box.top()}},
            {Qt::BottomEdge, {box.center().x(), box.bottom()}}};
}

std::optional<ShapeGrip> shapeGripAt(const Workspace& workspace, const Pointer& pointer) {
    if (!workspace.frame() || pointer.holds(Qt::ControlModifier)) {
        return std::nullopt;
    }
    const QPointF place = placeFromAnchor(workspace, pointer);
    std::optional<ShapeGrip> grip;
    if (const std::optional<FrameShape> selected = workspace.selectedShape()) {
        double nearest = pointer.grabDistance;
        for (const auto& [edges, handle] : handlesOf(selected->shape.rect)) {
            if (const double distance = QLineF(place, handle).length(); distance < nearest) {
                nearest = distance;
                grip = {*selected, edges};
            }
        }
    }
    if (grip) {
        return grip;
    }
    const auto areaOf = [](const FrameShape& each) {
        return std::int64_t{each.shape.rect.width()} * each.shape.rect.height();
    };
    for (const FrameShape& each : shapesOn(*workspace.sheet(), workspace.layer().id, *workspace.frame())) {
        if (each.shape.rect.contains(pixelAt(place)) && (!grip || areaOf(each) < areaOf(grip->shape))) {
            grip = {each};
        }
    }
    return grip;
}

std::unique_ptr<Gesture> beginShape(Editor& editor, const Pointer& pointer) {
    if (!editor.mayPaint()) {
        return nullptr;
    }
    // What reaches out of the current frame lies over its neighbours, and comes first.
    std::optional<ShapeGrip> grip = shapeGripAt(editor.workspace, pointer);
    if (const std::optional<int> frame = editor.workspace.frameOnStage(pointer.pixel()); frame && !grip) {
        editor.workspace.setFrame(*frame);
        grip = shapeGripAt(editor.workspace, pointer);
    }
    if (grip) {
        return std::make_unique<ShapeDrag>(editor, pointer, *grip);
    }
    return std::make_unique<NewShape>(editor, pointer);
}

std::optional<QString> pointNameAt(const Workspace& workspace, const Pointer& pointer) {
    std::optional<QString> found;
    double nearest = pointer.grabDistance;
    for (const auto& [name, place] : workspace.sheet()->points(*workspace.frame())) {
        if (const double distance = QLineF(pointer.position, place + workspace.frameCorner()).length();
            distance < nearest) {
            nearest = distance;
            found = name;
        }
    }
    return found;
}

std::unique_ptr<Gesture> beginPoint(Editor& editor, const Pointer& pointer) {
    Workspace& workspace = editor.workspace;
    if (const std::optional<QString> name = pointNameAt(workspace, pointer)) {
        workspace.set(&ToolOptions::pointName, *name);
    } else if (const std::optional<int> frame = workspace.frameOnStage(pointer.pixel())) {
        workspace.setFrame(*frame);
    }
    return std::make_unique<PointDrag>(editor);
}

std::unique_ptr<Gesture> beginPivot(Editor& editor, const Pointer& /*pointer*/) {
    return std::make_unique<PivotDrag>(editor);
}

} // namespace hitmask::app
