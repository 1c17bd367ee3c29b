#include "formats/export/hitmask_export.hpp"

#include "model/masks/map_baking.hpp"
#include "model/masks/mask_generator.hpp"

#include <QObject>

namespace hitmask::app {
namespace {

void addSheetToFile(FileWriter& writer, const Snapshot& snapshot, const Sheet& sheet,
                    const Progress& progress) {
    writer.add_sheet(sheet.name.toStdString());
    std::vector<MaskGenerator> generators;
    generators.reserve(snapshot.project.layers.size());
    for (const Layer& layer : snapshot.project.layers) {
        generators.emplace_back(snapshot, sheet, layer.id, progress);
    }
    std::vector<Bitmap> masks(generators.size());
    for (int frame = 0; frame < sheet.frameCount(); ++frame) {
        std::ranges::transform(generators, masks.begin(),
                               [frame](MaskGenerator& each) { return each.mask(frame); });
        writer.add_frame(sheet.art->frameName(frame).toStdString(), masks, toCore(sheet.pivot(frame)),
                         sheet.art->frames[frame].duration);
    }
    for (const Animation& animation : sheet.playableAnimations()) {
        std::vector<AnimationStep> steps;
        steps.reserve(animation.steps.size());
        for (const Animation::Step& step : animation.steps) {
            steps.push_back(
                {static_cast<std::uint32_t>(step.frame), static_cast<std::uint32_t>(step.duration)});
        }
        writer.add_animation(animation.name.toStdString(), steps, animation.loops);
    }
}

} // namespace

Result<QByteArray> hitmaskBytes(const Snapshot& snapshot, const QString& path, const Progress& progress) {
    return attempt(path, [&] {
        FileWriter writer;
        for (const Layer& layer : snapshot.project.layers) {
            writer.add_layer(layer.name.toStdString(), layer.colour & RGB_MASK);
        }
        for (const Sheet& sheet : snapshot.sheets) {
            addSheetToFile(writer, snapshot, sheet, progress);
        }
        for (const TileMap& map : snapshot.maps) {
            std::vector<Map> layers;
            for (const Layer& layer : snapshot.project.layers) {
                layers.push_back(orThrow(bakeMap(snapshot, map, layer.id, progress)));
            }
            writer.add_map(map.name.toStdString(), layers);
        }
        const std::vector<std::uint8_t> bytes = writer.bytes();
        return QByteArray(reinterpret_cast<const char*>(bytes.data()), static_cast<qsizetype>(bytes.size()));
    });
}

File maskFileOf(const QByteArray& bytes, const QString& path) {
    Status status = HM_OK;
    std::optional<File> file = File::load(bytes.constData(), bytes.size(), &status);
    if (!file) {
        throw Refusal{{path, QObject::tr("The masks cannot be stored: %1.").arg(message(status)),
                       QObject::tr("Split the project into smaller ones.")}};
    }
    return std::move(*file);
}

std::vector<FileData> renderHitmask(const Snapshot& snapshot, const ExportTarget& target,
                                    const Progress& progress) {
    return {{target.path, orThrow(hitmaskBytes(snapshot, target.path, progress))}};
}

} // namespace hitmask::app
