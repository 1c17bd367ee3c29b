#include "model/raster/tagged_shape.hpp"

#include "model/raster/filling.hpp"

#include <QLineF>

namespace hitmask::app {
namespace {

Stencil stencilOfPixels(const QPolygon& pixels) {
    const QRect box = pixels.boundingRect();
    Stencil stencil{emptyBitmap(box.size()), box.topLeft()};
    for (const QPoint pixel : pixels) {
        stencil.bitmap.set(pixel.x() - box.x(), pixel.y() - box.y());
    }
    return stencil;
}

/// The part of the segment near the frame. Designers draw far past a tile, and walking there would be slow.
QLineF clippedTo(const QLineF& segment, const QRectF& room) {
    double enters = 0;
    double leaves = 1;
    for (const auto& [start, change, least, most] :
         {std::tuple(segment.x1(), segment.dx(), room.left(), room.right()),
          std::tuple(segment.y1(), segment.dy(), room.top(), room.bottom())}) {
        if (change != 0) {
            enters = std::max(enters, std::min((least - start) / change, (most - start) / change));
            leaves = std::min(leaves, std::max((least - start) / change, (most - start) / change));
        } else if (start < least || start > most) {
            return {};
        }
    }
    return enters < leaves ? QLineF(segment.pointAt(enters), segment.pointAt(leaves)) : QLineF();
}

} // namespace

QRectF TaggedShape::bounds() const {
    return isLine ? outline.boundingRect().adjusted(-1, -1, 1, 1) : outline.boundingRect();
}

double TaggedShape::length() const {
    double sum = 0;
    for (qsizetype corner = 1; corner < outline.size(); ++corner) {
        sum += (outline[corner] - outline[corner - 1]).manhattanLength();
    }
    return sum;
}

void traceLine(const QPolygonF& line, const std::function<void(const Stencil&)>& take) {
    constexpr qsizetype partLength = 64;
    QPolygon part;
    for (qsizetype corner = 1; corner < line.size(); ++corner) {
        const QPoint from = pixelAt(line[corner - 1]);
        const QPoint span = pixelAt(line[corner]) - from;
        const std::int64_t width = std::abs(span.x());
        const std::int64_t height = std::abs(span.y());
        // Of the two steps, take the one whose middle comes first along the line. At a tie the lower way
        // wins, so that a slope is as high as it was drawn and no higher.
        for (std::int64_t x = 0, y = 0; x + y <= width + height;) {
            part.append(from + QPoint(static_cast<int>(span.x() < 0 ? -x : x),
                                      static_cast<int>(span.y() < 0 ? -y : y)));
            const std::int64_t lead = (2 * x + 1) * height - (2 * y + 1) * width;
            ++(lead < 0 || (lead == 0 && span.y() < 0) ? x : y);
            if (part.size() == partLength) {
                take(stencilOfPixels(std::exchange(part, {})));
            }
        }
    }
    if (!part.isEmpty()) {
        take(stencilOfPixels(part));
    }
}

Bitmap shapeInFrame(const TaggedShape& shape, QSize frame) {
    const QRectF room(QPointF(), frame);
    Bitmap solid = emptyBitmap(frame);
    const auto draw = [&](const Stencil& part) { solid.draw(part.bitmap, part.origin.x(), part.origin.y()); };
    if (!shape.isLine) {
        const QRect area = pixelsIn(shape.outline.boundingRect() & room);
        draw(area.isEmpty() ? Stencil() : filledPolygon(shape.outline, area));
        return solid;
    }
    const auto inside = [&](QPointF point) {
        return QPointF(std::clamp(point.x(), 0.0, room.width() - 1),
                       std::clamp(point.y(), 0.0, room.height() - 1));
    };
    for (qsizetype corner = 1; corner < shape.outline.size(); ++corner) {
        if (const QLineF part = clippedTo({shape.outline[corner - 1], shape.outline[corner]},
                                          room.marginsAdded(QMarginsF() + 0.5));
            !part.isNull()) {
            traceLine({{inside(part.p1()), inside(part.p2())}}, draw);
        }
    }
    return solid;
}

} // namespace hitmask::app
