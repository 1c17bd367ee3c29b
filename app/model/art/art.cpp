#include "model/art/art.hpp"

#include "model/raster/pixels.hpp"

#include <QObject>

#include <mutex>

namespace hitmask::app {
namespace {

/// Where a pixel of a frame's kept part lies in the packed image.
QPoint storedPixel(const Packing::Place& place, int x, int y) {
    switch (place.turns) {
    case 1: return place.rect.topRight() + QPoint(-y, x);
    case 2: return place.rect.bottomRight() - QPoint(x, y);
    case 3: return place.rect.bottomLeft() + QPoint(y, -x);
    default: return place.rect.topLeft() + QPoint(x, y);
    }
}

/// Calls `visit` with each kept pixel's place in the art's image and in the packed one.
template <typename Visit>
void forEachPackedPixel(const Art& art, Visit visit) {
    for (int index = 0; index < art.frameCount(); ++index) {
        const Frame& frame = art.frames[index];
        const Packing::Place& place = art.packing->places[index];
        const QRect whole(QPoint(), frame.rect.size());
        const QRect kept = frame.kept.value_or(whole);
        const QRect shown =
            kept.isEmpty() || whole.isEmpty() ? QRect() : (kept & whole).translated(-kept.topLeft());
        for (int y = shown.top(); y <= shown.bottom(); ++y) {
            for (int x = shown.left(); x <= shown.right(); ++x) {
                visit(frame.rect.topLeft() + kept.topLeft() + QPoint(x, y), storedPixel(place, x, y));
            }
        }
    }
}

} // namespace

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
        if (frame < frameCount() && frames[frame].rect.intersects(area)) {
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

QRect ArtSlice::boxOn(int frame) const {
    const auto later = keys.upper_bound(frame);
    return later == keys.begin() ? QRect() : std::prev(later)->second;
}

Animation::Step stepOf(const Art& art, int frame) {
    const int duration = art.frames[frame].duration;
    return duration > 0 ? Animation::Step{frame, duration} : Animation::Step{frame};
}

Art artFromImage(const QString& name, const QImage& image) {
    Art art;
    art.name = name;
    art.image = image.convertToFormat(QImage::Format_ARGB32);
    art.frames = {Frame{image.rect()}};
    art.isSliceable = true;
    return art;
}

void unpackInto(QImage& unpacked, const Art& art, const QImage& packed) {
    forEachPackedPixel(art, [&](QPoint upright, QPoint stored) {
        pixelRow(unpacked, upright.y())[upright.x()] = pixelRow(packed, stored.y())[stored.x()];
    });
}

Result<QImage> inLayoutOf(const Art& art, const QImage& picture, const QString& file) {
    const QSize expected = art.packing ? art.packing->size : art.image.size();
    if (art.packing && picture.size() == expected) {
        const QImage packed = picture.convertToFormat(QImage::Format_ARGB32);
        QImage unpacked = blankImage(art.image.size());
        if (unpacked.isNull()) {
            return outOfMemory(file);
        }
        unpackInto(unpacked, art, packed);
        return unpacked;
    }
    if (picture.size() != art.image.size()) {
        return Error{file,
                     QObject::tr("It is %1 x %2 pixels, but the art is %3 x %4.")
                         .arg(picture.width())
                         .arg(picture.height())
                         .arg(expected.width())
                         .arg(expected.height()),
                     QObject::tr("Export it again at the size of the art.")};
    }
    return picture;
}

QImage toSourceLayout(const Art& art, const QImage& picture) {
    if (!art.packing) {
        return picture;
    }
    const QImage unpacked = picture.convertToFormat(QImage::Format_ARGB32);
    QImage packed = blankImage(art.packing->size);
    if (packed.isNull() || unpacked.isNull()) {
        return {};
    }
    // Frames may share a place, which then shows what any of them has.
    forEachPackedPixel(art, [&](QPoint upright, QPoint stored) {
        if (const QRgb pixel = pixelRow(unpacked, upright.y())[upright.x()]; qAlpha(pixel) != 0) {
            pixelRow(packed, stored.y())[stored.x()] = pixel;
        }
    });
    return packed;
}

} // namespace hitmask::app
