#include "editing/tools/drawing_tools.hpp"

#include "editing/tools/stroke.hpp"
#include "model/raster/drawing.hpp"

#include <cmath>

namespace hitmask::app {
namespace {

Stencil brushLine(const ToolOptions& options, QPoint from, QPoint to) {
    const Stencil tip = brushTip(options, {});
    Stencil line = Stencil().within(tip.rect().translated(from) | tip.rect().translated(to));
    for (const QPoint pixel : linePixels(from, to)) {
        const QPoint corner = pixel + tip.origin - line.origin;
        line.bitmap.draw(tip.bitmap, corner.x(), corner.y());
    }
    return line;
}

/// The nearest end of a level, upright, diagonal or two-to-one line, the slopes that pixel art is made of.
QPoint snappedLineEnd(QPoint from, QPoint to) {
    const QPoint distance = to - from;
    const int longer = std::max(std::abs(distance.x()), std::abs(distance.y()));
    const auto snapped = [longer](int length) {
        return longer == 0 ? 0 : static_cast<int>(std::lround(2.0 * length / longer)) * longer / 2;
    };
    return from + QPoint(snapped(distance.x()), snapped(distance.y()));
}

QRect spannedBox(QPoint from, const Pointer& pointer) {
    QPoint distance = pointer.pixel() - from;
    if (pointer.holds(Qt::ShiftModifier)) {
        const int side = std::min(std::abs(distance.x()), std::abs(distance.y()));
        distance = {distance.x() < 0 ? -side : side, distance.y() < 0 ? -side : side};
    }
    return QRect::span(from, from + distance);
}

/// What the drawing gestures share: a stroke that is committed at the end.
class Drawing : public Gesture {
public:
    Drawing(Editor& editor, const Pointer& start, Ink ink)
        : m_stroke(editor, start, ink), m_options(editor.workspace.toolOptions()) {}

    void finish() override { m_stroke.commit(); }

protected:
    Stroke m_stroke;
    ToolOptions m_options;
};

class Freehand : public Drawing {
public:
    Freehand(Editor& editor, const Pointer& start, Ink ink)
        : Drawing(editor, start, ink),
          m_last(start.holds(Qt::ShiftModifier) ? start.previous.value_or(start.pixel()) : start.pixel()) {}

    void move(const Pointer& pointer) override {
        m_stroke.add(brushLine(m_options, std::exchange(m_last, pointer.pixel()), pointer.pixel()));
    }

private:
    QPoint m_last;
};

class DraggedLine : public Drawing {
public:
    DraggedLine(Editor& editor, const Pointer& start, Ink ink)
        : Drawing(editor, start, ink), m_start(start.pixel()) {}

    void move(const Pointer& pointer) override {
        const QPoint end =
            pointer.holds(Qt::ShiftModifier) ? snappedLineEnd(m_start, pointer.pixel()) : pointer.pixel();
        m_stroke.replace(brushLine(m_options, m_start, end));
    }

private:
    QPoint m_start;
};

template <Bitmap (*shape)(QSize)>
class DraggedShape : public Drawing {
public:
    DraggedShape(Editor& editor, const Pointer& start, Ink ink)
        : Drawing(editor, start, ink), m_start(start.pixel()) {}

    void move(const Pointer& pointer) override {
        const QRect box = spannedBox(m_start, pointer);
        const Bitmap filled = shape(box.size());
        m_stroke.replace(
            {m_options.fillsShapes ? filled : borderOf(filled, m_options.brushSize), box.topLeft()});
    }

private:
    QPoint m_start;
};

class ClickedPolygon : public Drawing {
public:
    ClickedPolygon(Editor& editor, const Pointer& start, Ink ink)
        : Drawing(editor, start, ink), m_corners({start.pixel()}) {}

    void move(const Pointer& pointer) override { draw(QPolygon(m_corners) << pointer.pixel()); }
    bool release() override { return false; }

    bool press(const Pointer& pointer) override {
        if (pointer.pixel() == m_corners.front() || pointer.pixel() == m_corners.back()) {
            return true;
        }
        m_corners.append(pointer.pixel());
        draw(m_corners);
        return false;
    }

    void finish() override {
        draw(m_corners);
        Drawing::finish();
    }

private:
    void draw(const QPolygon& corners) {
        Stencil covered = m_options.fillsShapes ? polygonStencil(corners) : Stencil();
        for (qsizetype corner = 0; corner < corners.size() && !m_options.fillsShapes; ++corner) {
            covered.unite(brushLine(m_options, corners[corner], corners[(corner + 1) % corners.size()]));
        }
        m_stroke.replace(covered);
    }

    QPolygon m_corners;
};

template <typename Kind>
std::unique_ptr<Gesture> beginDrawing(Editor& editor, const Pointer& pointer, std::optional<Ink> ink = {}) {
    return editor.mayPaint()
               ? std::make_unique<Kind>(editor, pointer, ink.value_or(editor.workspace.toolOptions().ink))
               : nullptr;
}

} // namespace

std::unique_ptr<Gesture> beginBrush(Editor& editor, const Pointer& pointer) {
    return beginDrawing<Freehand>(editor, pointer);
}

std::unique_ptr<Gesture> beginEraser(Editor& editor, const Pointer& pointer) {
    return beginDrawing<Freehand>(editor, pointer, Ink::Erase);
}

std::unique_ptr<Gesture> beginLine(Editor& editor, const Pointer& pointer) {
    return beginDrawing<DraggedLine>(editor, pointer);
}

std::unique_ptr<Gesture> beginRectangle(Editor& editor, const Pointer& pointer) {
    return beginDrawing<DraggedShape<fullBitmap>>(editor, pointer);
}

std::unique_ptr<Gesture> beginEllipse(Editor& editor, const Pointer& pointer) {
    return beginDrawing<DraggedShape<ellipseBitmap>>(editor, pointer);
}

std::unique_ptr<Gesture> beginPolygon(Editor& editor, const Pointer& pointer) {
    return beginDrawing<ClickedPolygon>(editor, pointer);
}

} // namespace hitmask::app
