#pragma once

#include "driver.hpp"

#include "ui/timeline/timeline_view.hpp"

#include <QComboBox>
#include <QSpinBox>

namespace hitmask::app {

/// Works the Frame view on a small character: frames of 8 x 8 with a figure in the middle.
class FighterDriver : public Driver {
public:
    /// The frames lie in one row, and each has a colour of its own.
    explicit FighterDriver(int frameCount = 4);

    /// The canvas's pixel for one of the current frame, unmirrored.
    QPoint at(QPoint inFrame) { return workspace().frameCorner() + inFrame; }
    void drag(QPoint from, QPoint to) { canvas().drag(at(from), at(to)); }
    /// The current layer's solid pixels on a frame: their box, in the frame's coordinates.
    QRect bounds(int frame);
    void addLayer(const QString& kind);
    /// Of all the frames, named "combo".
    void animate();

    /// Rows are those of `TimelineLayout`.
    void dragCell(int row, int from, int to);
    void clickCell(int row, int step, Qt::KeyboardModifiers modifiers = {});
    QList<int> steps();
    FrameScene& scene() { return window().parts().frame; }
    File exported();
};

} // namespace hitmask::app
