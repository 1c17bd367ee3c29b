#pragma once

#include "model/polygons/outlines.hpp"
#include "model/snapshot/placed_tiles.hpp"

#include <QPainter>

/// Drawing on a plane of pixels. The painter is in the scene's pixels; lines are sized in the widget's, and
/// lie on whole pixels of the screen.
namespace hitmask::app {

/// The widget's pixels for each of the scene's.
double zoomOf(const QPainter& painter);

void paintChecker(QPainter& painter, const QRect& area, const QPalette& palette);
/// A part of an image, with its corner at `corner`.
void paintImage(QPainter& painter, QPoint corner, const QImage& image, const QRect& part);

void paintFill(QPainter& painter, const Stencil& pixels, const QColor& colour);
void paintOutline(QPainter& painter, const Stencil& pixels, const QColor& colour, double width = 1);
/// The art of the tiles that `forEach` visits.
void paintTiles(QPainter& painter, const Snapshot& snapshot,
                const std::function<void(const std::function<void(const PlacedTile&)>&)>& forEach);

/// Level and upright lines, centred on their coordinates.
void paintLines(QPainter& painter, const QList<QLineF>& lines, const QColor& colour, double width = 1);
void paintBox(QPainter& painter, const QRect& box, const QColor& colour, double width = 1);
void paintDashedBox(QPainter& painter, const QRect& box, const QColor& colour, const QColor& gaps = {});
/// The borders of the frames that touch `area`, unless they are too small to tell apart.
void paintFrameGrid(QPainter& painter, const Art& art, const QRect& area, const QColor& colour,
                    double width = 1);
/// Polygons with a dot on each vertex.
void paintShapes(QPainter& painter, const std::vector<Shape>& shapes, QPoint corner);
void paintPivot(QPainter& painter, QPointF pivot);

/// Switches a painter to the widget's pixels for as long as it lives, for marks that do not grow with the
/// zoom.
class Unzoomed {
public:
    explicit Unzoomed(QPainter& painter);
    ~Unzoomed() { m_painter.restore(); }
    Unzoomed(const Unzoomed&) = delete;
    Unzoomed& operator=(const Unzoomed&) = delete;

    /// Where a part of the scene lies in the widget.
    QPointF operator()(QPointF scenePosition) const { return m_scene.map(scenePosition); }
    QRectF operator()(const QRect& sceneArea) const { return m_scene.mapRect(QRectF(sceneArea)); }

private:
    QPainter& m_painter;
    QTransform m_scene;
};

/// The zoom at which to show what would just fit at `exact`, both in the screen's pixels. It is a whole
/// number, so that all pixels are of one size, unless that would leave much of the room unused.
double fittingZoom(double exact);
/// Makes the painter draw a picture of this size as large as fits `box`.
/// Gives how many of the screen's pixels one pixel takes.
double zoomToFit(QPainter& painter, const QRect& box, QSize size);

} // namespace hitmask::app
