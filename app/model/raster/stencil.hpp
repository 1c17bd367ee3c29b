#pragma once

#include <hitmask/hitmask.hpp>

#include <QImage>

namespace hitmask::app {

inline Point toCore(QPoint point) {
    return {point.x(), point.y()};
}

inline Rect toCore(const QRect& rect) {
    return {rect.x(), rect.y(), rect.width(), rect.height()};
}

inline Vector toCore(QPointF point) {
    return {static_cast<float>(point.x()), static_cast<float>(point.y())};
}

inline QPoint toQt(Point point) {
    return {point.x, point.y};
}

inline QRect toQt(Rect rect) {
    return {rect.x, rect.y, rect.width, rect.height};
}

/// The pixel that a position lies in.
inline QPoint pixelAt(QPointF position) {
    return toQt(to_pixel(position.x(), position.y()));
}

inline QSize sizeOf(const Bitmap& bitmap) {
    return {bitmap.width(), bitmap.height()};
}

Bitmap emptyBitmap(QSize size);
Bitmap fullBitmap(QSize size);
Bitmap inverted(Bitmap bitmap);

/// One bit a pixel, shown as `colour` where set and transparent elsewhere.
QImage imageOf(const Bitmap& bitmap, QRgb colour);

/// A set of pixels somewhere on a plane: what a stroke covers, a selection, a part of a mask.
struct Stencil {
    Bitmap bitmap;
    QPoint origin = {};

    static Stencil filled(const QRect& rect) { return {fullBitmap(rect.size()), rect.topLeft()}; }

    QRect rect() const { return {origin, sizeOf(bitmap)}; }
    bool isEmpty() const { return bitmap.count() == 0; }
    bool contains(QPoint pixel) const { return bitmap.get(pixel.x() - origin.x(), pixel.y() - origin.y()); }

    Stencil moved(QPoint by) const { return {bitmap, origin + by}; }
    /// Along x or along y, about the middle of `area`.
    Stencil mirroredIn(const QRect& area, Flip flip) const;
    /// The same pixels in exactly this rectangle, which may be larger or smaller.
    Stencil within(const QRect& area) const;
    /// The same pixels in the smallest rectangle that holds them.
    Stencil trimmed() const;

    /// Grows to hold `other` too.
    void unite(const Stencil& other);
    void intersect(const Stencil& other);
    void subtract(const Stencil& other);

    bool operator==(const Stencil&) const = default;
};

} // namespace hitmask::app
