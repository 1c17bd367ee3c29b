#include "formats/export/godot/godot_pictures.hpp"

#include "formats/export/png_export.hpp"
#include "formats/import/importers.hpp"
#include "formats/sources/output_guard.hpp"
#include "model/raster/pixels.hpp"

#include <QFileInfo>

namespace hitmask::app {

QImage pictureForGodot(const Art& art, const std::optional<FrameGrid>& grid) {
    QImage picture = grid ? framesInGrid(art, *grid) : blankImage(art.image.size());
    if (!grid && !picture.isNull()) {
        copyPixels(art.image, art.image.rect(), picture, {});
        picture.setText("Software", "Hitmask");
    }
    const std::optional<QRgb> key = art.tilesetLook.transparent;
    for (int y = 0; key && y < picture.height(); ++y) {
        std::ranges::replace(std::span(pixelRow(picture, y), picture.width()), *key | ~RGB_MASK, 0);
    }
    return picture;
}

void addPictureFile(std::vector<FileData>& files, const QString& path, const QImage& picture) {
    if (QFileInfo::exists(path) && !isPictureByHitmask(path)) {
        if (const Result<QImage> theirs = readPicture(path); theirs && looksTheSame(*theirs, picture)) {
            return;
        }
    }
    files.push_back(pngFile(path, picture));
}

} // namespace hitmask::app
