#include "formats/export/hitmask_export.hpp"

#include "model/characters/frame_shapes.hpp"
#include "model/masks/map_baking.hpp"
#include "model/masks/mask_generator.hpp"

#include <QObject>

namespace hitmask::app {
namespace {

/// `wholes` has a mask for each layer.
void addCharacterToFrame(FileWriter& writer, const Project& project, const Sheet& sheet, int frame,
                         const std::vector<Stencil>& wholes) {
    for (std::uint32_t layer = 0; layer < wholes.size(); ++layer) {
        if (!wholes[layer].isEmpty() && wholes[layer].rect() != sheet.frameArea(frame)) {
            writer.set_whole_mask(layer, wholes[layer].bitmap, toCore(wholes[layer].origin));
        }
        for (const FrameShape& each : shapesOn(sheet, project.layers[layer].id, frame)) {
            writer.add_shape(layer, {each.name.toStdString(), each.shape.kind,
                                     toCore(each.shape.rect.translated(sheet.anchor(frame)))});
        }
    }
    for (const auto& [name, place] : sheet.points(frame)) {
        writer.add_point({name.toStdString(), toCore(place)});
    }
}

void addSheetToFile(FileWriter& writer, const Snapshot& snapshot, const Sheet& sheet,
                    const Progress& progress) {
    writer.add_sheet(sheet.name.toStdString());
    std::vector<MaskGenerator> generators;
    generators.reserve(snapshot.project.layers.size());
    for (const Layer& layer : snapshot.project.layers) {
        generators.emplace_back(snapshot, sheet, layer.id, progress);
    }
    std::vector<Stencil> wholes(generators.size());
    std::vector<Bitmap> masks(generators.size());
    for (int frame = 0; frame < sheet.frameCount(); ++frame) {
        for (std::size_t layer = 0; layer < generators.size(); ++layer) {
            wholes[layer] = generators[layer].whole(frame);
            masks[layer] = wholes[layer].within(sheet.frameArea(frame)).bitmap;
        }
        writer.add_frame(sheet.art->frameName(frame).toStdString(), masks, toCore(sheet.pivot(frame)),
                         sheet.art->frames[frame].duration);
        addCharacterToFrame(writer, snapshot.project, sheet, frame, wholes);
        for (const Property& property :
             propertiesOf(snapshot.project.keepsTiles ? sheet.tags(frame) : Tags())) {
            writer.add_frame_property(property.name, property.text);
        }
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

void addMapToFile(FileWriter& writer, const Snapshot& snapshot, const TileMap& map, const Progress& progress,
                  const std::function<void(Piles)>& takeTiles) {
    const Project& project = snapshot.project;
    std::vector<Map> layers;
    std::vector<Piles> tiles;
    for (const Layer& layer : project.layers) {
        if (project.keepsTiles) {
            MapWithTiles baked = orThrow(bakeMapWithTiles(snapshot, map, layer.id, progress));
            layers.push_back(std::move(baked.map));
            tiles.push_back(std::move(baked.tiles));
        } else {
            layers.push_back(orThrow(bakeMap(snapshot, map, layer.id, progress)));
        }
    }
    writer.add_map(map.name.toStdString(), layers);
    // An LDtk level has always had a place, and an export that asks for nothing new keeps its bytes.
    if (project.keepsTiles || map.content->isInTiledWorld) {
        writer.set_map_place(toCore(map.content->place));
    }
    for (std::uint32_t layer = 0; layer < layers.size(); ++layer) {
        writer.set_map_sides(layer, layers[layer].sides());
        if (project.keepsTiles) {
            writer.add_map_piles(layer, tiles[layer]);
            takeTiles(std::move(tiles[layer]));
        }
    }
}

FileWriter writerWithLayersOf(const Project& project) {
    FileWriter writer;
    for (const Layer& layer : project.layers) {
        writer.add_layer(layer.name.toStdString(), layer.colour & RGB_MASK, layer.role);
    }
    return writer;
}

QByteArray bytesOfWriter(FileWriter& writer) {
    const std::vector<std::uint8_t> bytes = writer.bytes();
    return {reinterpret_cast<const char*>(bytes.data()), static_cast<qsizetype>(bytes.size())};
}

} // namespace

Result<QByteArray> hitmaskBytes(const Snapshot& snapshot, const QString& path, const Progress& progress) {
    return hitmaskBytes(snapshot, path, progress, [](const Piles&) {});
}

Result<QByteArray> hitmaskBytes(const Snapshot& snapshot, const QString& path, const Progress& progress,
                                const std::function<void(Piles)>& takeTiles) {
    return attempt(path, [&] {
        FileWriter writer = writerWithLayersOf(snapshot.project);
        for (const Sheet& sheet : snapshot.sheets) {
            addSheetToFile(writer, snapshot, sheet, progress);
        }
        for (const TileMap& map : snapshot.maps) {
            addMapToFile(writer, snapshot, map, progress, takeTiles);
        }
        return bytesOfWriter(writer);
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

File maskFileOfSheet(const Snapshot& snapshot, const Sheet& sheet, const QString& path,
                     const Progress& progress) {
    FileWriter writer = writerWithLayersOf(snapshot.project);
    addSheetToFile(writer, snapshot, sheet, progress);
    return maskFileOf(bytesOfWriter(writer), path);
}

std::vector<FileData> renderHitmask(const Snapshot& snapshot, const ExportTarget& target,
                                    const Progress& progress) {
    return {{target.path, orThrow(hitmaskBytes(snapshot, target.path, progress))}};
}

} // namespace hitmask::app
