#include "model/art.hpp"

#include <QObject>

#include <mutex>

namespace hitmask::app {

LazyImage drawnOnce(LazyImage draw) {
    struct Drawing {
        std::once_flag once;
        QImage image;
    };
    return [draw = std::move(draw), drawing = std::make_shared<Drawing>()] {
        std::call_once(drawing->once, [&] { drawing->image = draw(); });
        return drawing->image;
    };
}

std::vector<int> Art::framesIn(const QRect& area) const {
    std::vector<int> found;
    const auto consider = [&](int frame) {
        if (frames[frame].rect.intersects(area)) {
            found.push_back(frame);
        }
    };
    if (!grid) {
        for (int frame = 0; frame < frameCount(); ++frame) {
            consider(frame);
        }
        return found;
    }
    const int columns = grid->tilesIn(image.size()).width();
    const QRect tiles = grid->tilesNear(area, image.size());
    for (int row = tiles.top(); row <= tiles.bottom(); ++row) {
        for (int column = tiles.left(); column <= tiles.right(); ++column) {
            consider(row * columns + column);
        }
    }
    return found;
}

std::optional<int> Art::frameAt(QPoint pixel) const {
    const std::vector<int> found = framesIn(QRect(pixel, QSize(1, 1)));
    return found.empty() ? std::nullopt : std::optional(found.front());
}

QString Art::frameName(int frame) const {
    return frames[frame].name.isEmpty() ? QString::number(frame) : frames[frame].name;
}

std::optional<int> Art::findFrame(const QString& nameOrNumber) const {
    for (int frame = 0; frame < frameCount() && !nameOrNumber.isEmpty(); ++frame) {
        if (frames[frame].name == nameOrNumber) {
            return frame;
        }
    }
    bool isNumber = false;
    const int frame = nameOrNumber.toInt(&isNumber);
    return isNumber && frame >= 0 && frame < frameCount() ? std::optional(frame) : std::nullopt;
}

Art artFromImage(const QString& name, const QImage& image) {
    Art art;
    art.name = name;
    art.image = image.convertToFormat(QImage::Format_ARGB32);
    art.frames = {Frame{image.rect()}};
    art.isSliceable = true;
    return art;
}

Result<QImage> inLayoutOf(const Art& art, const QImage& picture, const QString& file) {
    if (picture.size() != art.image.size()) {
        return Error{file,
                     QObject::tr("It is %1 x %2 pixels, but the art is %3 x %4.")
                         .arg(picture.width())
                         .arg(picture.height())
                         .arg(art.image.width())
                         .arg(art.image.height()),
                     QObject::tr("Export it again at the size of the art.")};
    }
    return picture;
}

} // namespace hitmask::app
