#include "model/raster/pixels.hpp"

#include <algorithm>
#include <cassert>

#include "model/base/limits.hpp"

namespace hitmask::app {

bool isTooLargeForImage(QSize size) {
    return std::max(size.width(), size.height()) > limits::imageSide ||
           std::int64_t{size.width()} * size.height() > limits::imagePixels;
}

QImage blankImage(QSize size) {
    QImage image(size, QImage::Format_ARGB32);
    image.fill(0);
    return image;
}

void copyPixels(const QImage& from, const QRect& area, QImage& to, QPoint at) {
    assert(area.isEmpty() || (from.rect().contains(area) && to.rect().contains(QRect(at, area.size()))));
    for (int y = 0; y < area.height(); ++y) {
        std::copy_n(pixelRow(from, area.y() + y) + area.x(), area.width(), pixelRow(to, at.y() + y) + at.x());
    }
}

bool isOpaque(const QImage& image) {
    for (int y = 0; y < image.height(); ++y) {
        if (std::any_of(pixelRow(image, y), pixelRow(image, y) + image.width(),
                        [](QRgb pixel) { return qAlpha(pixel) == 0; })) {
            return false;
        }
    }
    return true;
}

} // namespace hitmask::app
