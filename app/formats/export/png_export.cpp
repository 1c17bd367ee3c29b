#include "formats/export/png_export.hpp"

#include "formats/export/names.hpp"
#include "formats/sources/output_guard.hpp"
#include "model/base/limits.hpp"
#include "model/base/unique_names.hpp"
#include "model/masks/map_baking.hpp"
#include "model/masks/mask_generator.hpp"
#include "model/raster/pixels.hpp"

#include <QBuffer>

namespace hitmask::app {
namespace {

/// A true alpha channel, since some engines ignore a palette's transparency.
QImage alphaImage(const Bitmap& mask) {
    return imageOf(mask, qRgb(255, 255, 255)).convertToFormat(QImage::Format_ARGB32);
}

} // namespace

FileData pngFile(const QString& path, QImage image) {
    // The screen's resolution would end up in the file.
    image.setDotsPerMeterX(writtenDotsPerMetre);
    image.setDotsPerMeterY(writtenDotsPerMetre);
    QBuffer buffer;
    if (!image.save(&buffer, "png")) {
        throw Refusal{{path, QObject::tr("There is not enough memory to make it."),
                       QObject::tr("Export a .hitmask file instead.")}};
    }
    return {path, buffer.data()};
}

std::vector<FileData> renderSheetPng(const Snapshot& snapshot, const ExportTarget& target,
                                     const Progress& progress) {
    const Sheet& sheet = chosenSheet(snapshot, target);
    const QImage masks = alphaImage(sheetBitmap(snapshot, sheet, chosenLayer(snapshot, target).id, progress));
    return {pngFile(target.path, toSourceLayout(*sheet.art, masks))};
}

std::vector<FileData> renderFramePngs(const Snapshot& snapshot, const ExportTarget& target,
                                      const Progress& progress) {
    const Sheet& sheet = chosenSheet(snapshot, target);
    MaskGenerator generator(snapshot, sheet, chosenLayer(snapshot, target).id, progress);
    const bool usesNames = frameNamesOption.valueIn(target) == "name";
    // Some file systems take two names that differ in case for one.
    UniqueNames names('_', Qt::CaseInsensitive);
    std::vector<FileData> files;
    for (int frame = 0; frame < sheet.frameCount(); ++frame) {
        // A gap in a tileset has no size, and no picture can show that.
        if (sheet.frameRect(frame).isEmpty()) {
            continue;
        }
        QString name = usesNames ? sheet.art->frames[frame].name : QString();
        name.chop(name.endsWith(".png", Qt::CaseInsensitive) ? 4 : 0);
        name = plainWordsFrom(name);
        files.push_back(
            pngFile(pngBeside(target.path, names.take(name.isEmpty() ? QString::number(frame) : name)),
                    alphaImage(generator.mask(frame))));
    }
    return files;
}

std::vector<FileData> renderMapPng(const Snapshot& snapshot, const ExportTarget& target,
                                   const Progress& progress) {
    const TileMap& entry = chosenMap(snapshot, target);
    const Map map = orThrow(bakeMap(snapshot, entry, chosenLayer(snapshot, target).id, progress));
    const QRect area =
        toQt(map.extent()) | (mapAreaOption.valueIn(target) == "all" ? toQt(map.bounds()) : QRect());
    if (area.isEmpty() || isTooLargeForImage(area.size())) {
        throw Refusal{{target.path,
                       QObject::tr("A map of %1 x %2 pixels does not make a picture.")
                           .arg(area.width())
                           .arg(area.height()),
                       QObject::tr("Export a .hitmask file instead.")}};
    }
    QImage image = alphaImage(map.to_bitmap(toCore(area)));
    image.setOffset(area.topLeft());
    return {pngFile(target.path, std::move(image))};
}

} // namespace hitmask::app
