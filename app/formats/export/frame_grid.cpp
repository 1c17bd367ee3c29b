#include "formats/export/frame_grid.hpp"

#include "model/raster/pixels.hpp"

#include <QObject>

#include <cmath>

namespace hitmask::app {

FrameGrid gridForFrames(const Art& art, int columns) {
    QSize tile(1, 1);
    for (const Frame& frame : art.frames) {
        tile = tile.expandedTo(frame.rect.size());
    }
    const int count = std::max(1, art.frameCount());
    columns = columns > 0 ? columns : static_cast<int>(std::ceil(std::sqrt(count)));
    const int rows = (count + columns - 1) / columns;
    return {{tile}, {columns * tile.width(), rows * tile.height()}};
}

QImage framesInGrid(const Art& art, const FrameGrid& layout) {
    QImage image = blankImage(layout.pictureSize);
    image.setText("Software", "Hitmask");
    for (int frame = 0; frame < art.frameCount() && !image.isNull(); ++frame) {
        copyPixels(art.image, art.frames[frame].rect, image, layout.cornerOf(frame));
    }
    return image;
}

bool looksTheSame(const QImage& first, const QImage& second) {
    return first.size() == second.size() && first.convertToFormat(QImage::Format_ARGB32_Premultiplied) ==
                                                second.convertToFormat(QImage::Format_ARGB32_Premultiplied);
}

} // namespace hitmask::app
