#include "model/art/grid.hpp"

#include <algorithm>

namespace hitmask::app {

QSize Grid::tilesIn(QSize image) const {
    const auto fit = [this](int length, int side) {
        return std::max(0, (length - margin + spacing) / (side + spacing));
    };
    return {fit(image.width(), tile.width()), fit(image.height(), tile.height())};
}

QRect Grid::tileAt(int column, int row) const {
    return {QPoint(margin + column * (tile.width() + spacing), margin + row * (tile.height() + spacing)),
            tile};
}

QRect Grid::tilesNear(const QRect& area, QSize image) const {
    const auto cell = [this](QPoint pixel) {
        return QPoint(std::max(0, pixel.x() - margin) / (tile.width() + spacing),
                      std::max(0, pixel.y() - margin) / (tile.height() + spacing));
    };
    return QRect(cell(area.topLeft()), cell(area.bottomRight())) & QRect(QPoint(), tilesIn(image));
}

} // namespace hitmask::app
