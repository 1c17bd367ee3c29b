#include "formats/export/hitmask_export.hpp"

#include "model/masks/mask_generator.hpp"

#include <QObject>

namespace hitmask::app {
namespace {

Error storageError(const QString& path, const char* reason) {
    return {path, QObject::tr("The masks cannot be stored: %1.").arg(reason),
            QObject::tr("Split the project into smaller ones.")};
}

void addSheetToFile(FileWriter& writer, const Project& project, const Sheet& sheet) {
    writer.add_sheet(sheet.name.toStdString());
    std::vector<MaskGenerator> generators;
    generators.reserve(project.layers.size());
    for (const Layer& layer : project.layers) {
        generators.emplace_back(project, sheet, layer.id);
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

Result<QByteArray> hitmaskBytes(const Project& project, const QString& path) {
    try {
        FileWriter writer;
        for (const Layer& layer : project.layers) {
            writer.add_layer(layer.name.toStdString(), layer.colour & RGB_MASK);
        }
        for (const Sheet& sheet : project.sheets) {
            addSheetToFile(writer, project, sheet);
        }
        for (const MapEntry& map : project.maps) {
            std::vector<Map> layers;
            for (const Layer& layer : project.layers) {
                Result<Map> baked = bakeMap(project, map, layer.id);
                if (!baked) {
                    return baked.error();
                }
                layers.push_back(std::move(*baked));
            }
            writer.add_map(map.name.toStdString(), layers);
        }
        const std::vector<std::uint8_t> bytes = writer.bytes();
        return QByteArray(reinterpret_cast<const char*>(bytes.data()), static_cast<qsizetype>(bytes.size()));
    } catch (const hitmask::Error& refusal) {
        return storageError(path, refusal.what());
    }
}

File maskFileOf(const QByteArray& bytes, const QString& path) {
    Status status = HM_OK;
    std::optional<File> file = File::load(bytes.constData(), bytes.size(), &status);
    if (!file) {
        throw ReadError{storageError(path, message(status))};
    }
    return std::move(*file);
}

std::vector<FileData> renderHitmask(const Project& project, const ExportTarget& target) {
    return {{target.path, orThrow(hitmaskBytes(project, target.path))}};
}

} // namespace hitmask::app
