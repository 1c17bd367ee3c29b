#include "model/art/grid.hpp"

#include <QObject>

#include <algorithm>

namespace hitmask::app {

QString Gutter::text() const {
    return isUniform() ? QString::number(x) : QString("%1,%2").arg(x).arg(y);
}

QSize Grid::tilesIn(QSize image) const {
    return {std::max(0, (image.width() - margin.x + spacing.x) / step().width()),
            std::max(0, (image.height() - margin.y + spacing.y) / step().height())};
}

QRect Grid::tileAt(int column, int row) const {
    return {QPoint(margin.x + column * step().width(), margin.y + row * step().height()), tile};
}

QRect Grid::tilesNear(const QRect& area, QSize image) const {
    const auto cell = [this](QPoint pixel) {
        return QPoint(std::max(0, pixel.x() - margin.x) / step().width(),
                      std::max(0, pixel.y() - margin.y) / step().height());
    };
    return QRect(cell(area.topLeft()), cell(area.bottomRight())) & QRect(QPoint(), tilesIn(image));
}

QString gridInWords(const Grid& grid) {
    QString text = QString("%1 × %2").arg(grid.tile.width()).arg(grid.tile.height());
    if (grid.margin != Gutter() || grid.spacing != Gutter()) {
        text += QObject::tr(", margin %1, spacing %2").arg(grid.margin.text(), grid.spacing.text());
    }
    return text;
}

} // namespace hitmask::app
