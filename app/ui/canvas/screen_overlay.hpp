#pragma once

#include "model/raster/stencil.hpp"

#include <QPainter>

namespace hitmask::app {

/// A picture in the screen's own pixels over an area of the scene. What is drawn through it costs as much as
/// the pixels on show, however many the scene has, and its lines are as wide at any zoom.
class ScreenOverlay {
public:
    /// The painter is in the scene's pixels. The picture reaches a little beyond `area`, for lines round it.
    ScreenOverlay(QPainter& painter, const QRect& area);

    /// The screen's pixels that show any of these. All such bitmaps have the same size.
    Bitmap onScreen(const Stencil& pixels) const;
    Bitmap onScreen(const QRect& area) const;
    /// Slanting stripes that lie still as the view is repainted in parts. Those of `count` indices fill all.
    Bitmap stripes(int index, int count) const;
    /// How many of the screen's pixels make a line of this width.
    int thickness(double width) const;

    /// Replaces what earlier calls put there.
    void fill(const Bitmap& pixels, const QColor& colour);
    void draw();

private:
    QPainter& m_painter;
    double m_ratio;
    QTransform m_toScreen;
    QRect m_rect;
    QImage m_image;
};

} // namespace hitmask::app
