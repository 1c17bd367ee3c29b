#include "model/raster/stencil.hpp"

namespace hitmask::app {

Bitmap emptyBitmap(QSize size) {
    return size.isEmpty() ? Bitmap() : Bitmap(size.width(), size.height());
}

Bitmap fullBitmap(QSize size) {
    return inverted(emptyBitmap(size));
}

Bitmap inverted(Bitmap bitmap) {
    bitmap.invert();
    return bitmap;
}

QImage imageOf(const Bitmap& bitmap, QRgb colour) {
    QImage image(sizeOf(bitmap), QImage::Format_MonoLSB);
    if (!image.isNull()) {
        image.setColorTable({qRgba(0, 0, 0, 0), colour});
        bitmap.to_bits(image.bits(), image.bytesPerLine());
    }
    return image;
}

Stencil Stencil::mirroredIn(const QRect& area, Flip flip) const {
    const QPoint across = area.topLeft() + area.bottomRight() - rect().bottomRight();
    return {bitmap.flipped(flip),
            flip == Flip::x ? QPoint(across.x(), origin.y()) : QPoint(origin.x(), across.y())};
}

Stencil Stencil::within(const QRect& area) const {
    return {area.isEmpty() ? Bitmap() : bitmap.cropped(toCore(area.translated(-origin))), area.topLeft()};
}

Stencil Stencil::trimmed() const {
    return within(toQt(bitmap.bounds()).translated(origin));
}

void Stencil::unite(const Stencil& other) {
    if (other.rect().isEmpty()) {
        return;
    }
    if (const QRect both = rect() | other.rect(); both != rect()) {
        *this = within(both);
    }
    bitmap.draw(other.bitmap, other.origin.x() - origin.x(), other.origin.y() - origin.y());
}

void Stencil::intersect(const Stencil& other) {
    bitmap.intersect(other.bitmap, other.origin.x() - origin.x(), other.origin.y() - origin.y());
}

void Stencil::subtract(const Stencil& other) {
    bitmap.erase(other.bitmap, other.origin.x() - origin.x(), other.origin.y() - origin.y());
}

} // namespace hitmask::app
