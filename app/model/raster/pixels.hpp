#pragma once

#include <QImage>

#include <span>

/// Plain access to `Format_ARGB32` images. QPainter is no use here: it premultiplies, which changes colours.
namespace hitmask::app {

inline const QRgb* pixelRow(const QImage& image, int y) {
    return reinterpret_cast<const QRgb*>(image.constScanLine(y));
}

inline QRgb* pixelRow(QImage& image, int y) {
    return reinterpret_cast<QRgb*>(image.scanLine(y));
}

/// Whether no pixel is wholly transparent.
bool isOpaque(const QImage& image);
/// Whether a picture or a bitmap of this size is past the limits.
bool isTooLargeForImage(QSize size);

/// Transparent all over; null if there is not enough memory.
QImage blankImage(QSize size);
/// Both images must hold what is copied.
void copyPixels(const QImage& from, const QRect& area, QImage& to, QPoint at);

} // namespace hitmask::app
