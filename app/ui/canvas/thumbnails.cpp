#include "ui/canvas/thumbnails.hpp"

#include "model/snapshot/placed_tiles.hpp"
#include "ui/canvas/mask_painting.hpp"
#include "ui/canvas/pixel_painting.hpp"
#include "ui/look/theme.hpp"

namespace hitmask::app {
namespace {

/// Calls `paint` with the painter in the pixels of a picture of this size.
void paintFitted(QPainter& painter, const QRect& box, int border, QSize size, const QPalette& palette,
                 const std::function<void()>& paint) {
    painter.save();
    painter.fillRect(box, palette.color(roles::checkerEven));
    if (!size.isEmpty()) {
        painter.setClipRect(box, Qt::IntersectClip);
        const double zoom = zoomToFit(painter, box.marginsRemoved(QMargins() + border), size);
        painter.setRenderHint(QPainter::SmoothPixmapTransform, zoom < 1);
        paint();
    }
    painter.restore();
}

} // namespace

void paintThumbnail(QPainter& painter, const QRect& box, const Editor& editor, const Sheet& sheet, int frame,
                    LayerId layer, const QPalette& palette) {
    const QRect rect = sheet.hasFrame(frame) ? sheet.frameRect(frame) : QRect();
    paintFitted(painter, box, 1, rect.size(), palette, [&] {
        // The layer that was asked for shows even if it is hidden.
        ShownMasks masks;
        for (const Layer& each : editor.project().layers) {
            if (each.id == layer) {
                masks.current = {{editor.masks.mask(sheet, layer, frame)}, each.colour};
            } else if (each.isVisible && !editor.workspace.viewOptions().isSolo) {
                masks.others.push_back({{editor.masks.mask(sheet, each.id, frame)}, each.colour});
            }
        }
        paintMasked(painter, {QPoint(), rect.size()},
                    [&] { paintImage(painter, {}, sheet.art->image, rect); }, masks,
                    {.veil = withAlpha(veilOf(palette), 130), .weight = MaskLook::Weight::Thin});
    });
}

void paintMapThumbnail(QPainter& painter, const QRect& box, const Snapshot& snapshot, const TileMap& map,
                       const QPalette& palette) {
    constexpr int cellsShown = 24;
    const QRect extent = map.content->extent;
    const int side = std::min({extent.width(), extent.height(), cellsShown * map.content->cell.width()});
    QRect area(0, 0, side, side);
    area.moveCenter(extent.center());

    // With a whole number of pixels for each cell, no gaps open between them.
    const int cell = map.content->cell.width();
    const double scale = 1.0 * std::clamp(2 * box.width() * cell / std::max(side, 1), 1, cell) / cell;
    QImage picture((area.size() * scale).expandedTo({1, 1}), QImage::Format_ARGB32_Premultiplied);
    picture.fill(Qt::transparent);
    QPainter onPicture(&picture);
    onPicture.scale(scale, scale);
    onPicture.translate(-area.topLeft());
    paintTiles(onPicture, snapshot, [&](const auto& visit) {
        forEachPlacedTile(snapshot, map, snapshot.project.layers.front().id, area, visit);
    });
    paintPictureThumbnail(painter, box, picture, palette);
}

void paintPictureThumbnail(QPainter& painter, const QRect& box, const QImage& image,
                           const QPalette& palette) {
    paintFitted(painter, box, 0, image.size(), palette,
                [&] { paintImage(painter, {}, image, image.rect()); });
}

QPixmap pictureOf(QSize size, double pixelRatio, const std::function<void(QPainter&, const QRect&)>& paint) {
    QPixmap picture(size * pixelRatio);
    picture.setDevicePixelRatio(pixelRatio);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    paint(painter, {QPoint(), size});
    return picture;
}

} // namespace hitmask::app
