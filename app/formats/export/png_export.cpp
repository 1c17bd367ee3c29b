#include "formats/export/png_export.hpp"

#include "model/mask_generator.hpp"

#include <QBuffer>

namespace hitmask::app {

Result<std::vector<FileData>> renderPng(const Project& project, const ExportTarget& target) {
    const Result<const Sheet*> sheet = chooseSheet(project, target.options.value("sheet"), target.path);
    const Result<const Layer*> layer = chooseLayer(project, target.options.value("layer"), target.path);
    if (!sheet || !layer) {
        return sheet ? layer.error() : sheet.error();
    }
    // A true alpha channel, since some engines ignore a palette's transparency.
    QImage image = imageOf(sheetBitmap(project, **sheet, (*layer)->id), qRgb(255, 255, 255))
                       .convertToFormat(QImage::Format_ARGB32);
    // The screen's resolution would end up in the file, and make it differ between computers.
    constexpr int dotsPerMetre = 2835;
    image.setDotsPerMeterX(dotsPerMetre);
    image.setDotsPerMeterY(dotsPerMetre);
    QBuffer buffer;
    if (!image.save(&buffer, "png")) {
        return Error{target.path, QObject::tr("There is not enough memory to make it."),
                     QObject::tr("Export a .hitmask file instead.")};
    }
    return std::vector<FileData>{{target.path, buffer.data()}};
}

} // namespace hitmask::app
