#include "formats/export/export_cuts.hpp"

#include "model/masks/mask_generator.hpp"
#include "model/snapshot/stranded_tiles.hpp"

namespace hitmask::app {

namespace {

/// Such as "12 px on frames 3, 4"; empty if nothing lies outside.
QString outsideInWords(const Snapshot& snapshot, const Sheet& sheet, LayerId layer,
                       const std::set<int>& frames, const Progress& progress) {
    constexpr int mostNamed = 6;
    MaskGenerator generator(snapshot, sheet, layer, progress);
    std::int64_t pixels = 0;
    QStringList names;
    for (const int frame : frames) {
        const Stencil whole = sheet.hasFrame(frame) ? generator.whole(frame) : Stencil();
        if (sheet.hasFrame(frame) && whole.rect() != sheet.frameArea(frame)) {
            pixels += whole.bitmap.count() - whole.within(sheet.frameArea(frame)).bitmap.count();
            names.append(sheet.art->frameName(frame));
        }
    }
    return pixels == 0                ? QString()
           : names.size() > mostNamed ? QObject::tr("%1 px on %2 frames").arg(pixels).arg(names.size())
           : names.size() > 1         ? QObject::tr("%1 px on frames %2").arg(pixels).arg(names.join(", "))
                                      : QObject::tr("%1 px on frame %2").arg(pixels).arg(names.front());
}

/// Without `only`, in all the maps.
std::vector<Error> cutsInCells(const Snapshot& snapshot, const ExportTarget& target, const TileMap* only,
                               const std::vector<const Layer*>& layers, const Progress& progress) {
    std::vector<Error> cuts;
    for (const Sheet& sheet : snapshot.sheets) {
        const std::set<int> tiles = sheet.overhangs ? framesInUse(snapshot, sheet.id, only) : std::set<int>();
        for (const Layer* layer : layers) {
            if (const QString cut = outsideInWords(snapshot, sheet, layer->id, tiles, progress);
                !cut.isEmpty()) {
                const QString cause =
                    QObject::tr(R"(Maps leave out what "%1" has outside the tiles of "%2": %3.)");
                cuts.push_back({target.path, cause.arg(layer->name, sheet.name, cut),
                                QObject::tr("Keep the masks of a tileset inside its tiles.")});
            }
        }
    }
    return cuts;
}

} // namespace

std::vector<Error> cutsInMaps(const Snapshot& snapshot, const ExportTarget& target,
                              const Progress& progress) {
    return cutsInCells(snapshot, target, nullptr, chosenLayersOrAll(snapshot, target), progress);
}

std::vector<Error> cutsInLevel(const Snapshot& snapshot, const ExportTarget& target,
                               const Progress& progress) {
    return cutsInCells(snapshot, target, &chosenMap(snapshot, target), chosenLayersOrAll(snapshot, target),
                       progress);
}

std::vector<Error> cutsInMapPicture(const Snapshot& snapshot, const ExportTarget& target,
                                    const Progress& progress) {
    return cutsInCells(snapshot, target, &chosenMap(snapshot, target), {&chosenLayer(snapshot, target)},
                       progress);
}

std::vector<Error> cutsInPicture(const Snapshot& snapshot, const ExportTarget& target,
                                 const Progress& progress) {
    const Sheet& sheet = chosenSheet(snapshot, target);
    const Layer& layer = chosenLayer(snapshot, target);
    std::set<int> frames;
    for (int frame = 0; sheet.overhangs && frame < sheet.frameCount(); ++frame) {
        frames.insert(frames.end(), frame);
    }
    const QString cut = outsideInWords(snapshot, sheet, layer.id, frames, progress);
    if (cut.isEmpty()) {
        return {};
    }
    const QString cause = QObject::tr(R"(It leaves out what "%1" has outside the frames of "%2": %3.)");
    return {Error{target.path, cause.arg(layer.name, sheet.name, cut),
                  QObject::tr("A .hitmask or JSON file holds whole masks.")}};
}

} // namespace hitmask::app
