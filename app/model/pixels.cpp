#include "model/pixels.hpp"

#include <algorithm>

namespace hitmask::app {

QImage blankImage(QSize size) {
    QImage image(size, QImage::Format_ARGB32);
    image.fill(0);
    return image;
}

void copyPixels(const QImage& from, const QRect& area, QImage& to, QPoint at) {
    for (int y = 0; y < area.height(); ++y) {
        std::copy_n(pixelRow(from, area.y() + y) + area.x(), area.width(), pixelRow(to, at.y() + y) + at.x());
    }
}

} // namespace hitmask::app
