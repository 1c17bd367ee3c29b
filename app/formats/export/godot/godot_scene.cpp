#include "formats/export/godot/godot_scene.hpp"

#include "formats/export/existing_file.hpp"
#include "formats/export/godot/godot_folder.hpp"
#include "formats/export/godot/godot_pictures.hpp"
#include "formats/export/godot/scene_animations.hpp"
#include "formats/export/godot/scene_nodes.hpp"
#include "formats/export/godot/scene_parts.hpp"
#include "formats/export/godot/scene_seal.hpp"
#include "formats/export/hitmask_export.hpp"
#include "formats/export/sheet_choice.hpp"

#include <numbers>
#include <set>

namespace hitmask::app {
namespace {

/// In the target's order, since the scene starts on the first one's frame. All, if it names none.
std::vector<Animation> chosenAnimations(const std::vector<Animation>& all, const Sheet& sheet,
                                        const ExportTarget& target) {
    QStringList known;
    std::ranges::transform(all, std::back_inserter(known), &Animation::name);
    // One name may itself have several lines.
    const QString whole = animationsOption.valueIn(target);
    QStringList names =
        whole.contains('\n') && known.contains(whole) ? QStringList{whole} : animationsOption.namesIn(target);
    names.removeDuplicates();
    std::vector<Animation> chosen;
    for (const QString& name : names) {
        if (!known.contains(name)) {
            throw Refusal{{target.path,
                           QObject::tr(R"("%1" has no animation named "%2".)").arg(sheet.name, name),
                           known.isEmpty() ? QObject::tr("It has none to choose from.")
                                           : QObject::tr("Choose among: %1.").arg(known.join(", "))}};
        }
        chosen.push_back(all[known.indexOf(name)]);
    }
    return names.isEmpty() ? all : chosen;
}

/// A sheet that has none gets one of all its frames.
std::vector<Animation> sceneAnimationsOf(const Sheet& sheet, const ExportTarget& target) {
    std::vector<Animation> animations = sheet.playableAnimations();
    std::erase_if(animations, [](const Animation& animation) { return animation.steps.empty(); });
    animations = chosenAnimations(animations, sheet, target);
    if (!animations.empty()) {
        return animations;
    }
    Animation all{"default", {}};
    for (int frame = 0; frame < sheet.frameCount(); ++frame) {
        const int duration = sheet.art->frames[frame].duration;
        all.steps.push_back({frame, duration > 0 ? duration : Animation::Step().duration});
    }
    if (all.steps.empty()) {
        throw Refusal{{target.path, QObject::tr("\"%1\" has no frames.").arg(sheet.name),
                       QObject::tr("Choose another sheet.")}};
    }
    return {all};
}

/// It reads the masks as a game loads them, so the scene cannot disagree with the library.
class SceneBuilder {
public:
    SceneBuilder(const Snapshot& snapshot, const Sheet& sheet, const ExportTarget& target,
                 const Progress& progress)
        : m_project(snapshot.project), m_sheet(sheet), m_target(target), m_progress(progress),
          m_scene(target.path, "gd_scene"), m_nodes(m_scene, sheet.name),
          m_animations(sceneAnimationsOf(sheet, target)),
          m_file(maskFileOfSheet(snapshot, sheet, target.path, progress)) {
        for (const Animation& animation : m_animations) {
            for (const Animation::Step& step : animation.steps) {
                m_frames.insert(step.frame);
            }
        }
        m_player = &m_nodes.add("AnimationPlayer", "AnimationPlayer");
    }

    void addSprite(const QString& picture) {
        constexpr int nearestFilter = 1;
        GodotSection& sprite = m_nodes.add("Sprite2D", "Sprite2D");
        sprite.set("texture_filter", GodotValue::number(nearestFilter));
        sprite.set("texture", m_scene.addTexture(picture));
        sprite.set("centered", GodotValue::flag(false));
        sprite.set("region_enabled", GodotValue::flag(true));
        SceneChannel region{&sprite, "region_rect"};
        SceneChannel offset{&sprite, "offset"};
        for (const int frame : m_frames) {
            const QRectF rect = m_sheet.frameRect(frame);
            region.byFrame[frame] =
                GodotValue::call("Rect2", {rect.x(), rect.y(), rect.width(), rect.height()});
            offset.byFrame[frame] = GodotValue::vector(cornerOf(frame));
        }
        m_channels.insert(m_channels.end(), {region, offset});
    }

    void addArea(const Layer& layer, bool evenIfEmpty) {
        const auto index = static_cast<std::uint32_t>(&layer - m_project.layers.data());
        std::map<int, std::vector<ScenePart>> parts;
        for (const int frame : m_frames) {
            m_progress.stopIfCancelled();
            parts[frame] = scenePartsOf(m_file, onlySheet, frame, index, chosenMaxError(m_target));
        }
        if (!evenIfEmpty &&
            std::ranges::all_of(parts, [](const auto& entry) { return entry.second.empty(); })) {
            return;
        }
        GodotSection& area = m_nodes.add(layer.name, "Area2D");
        area.set("collision_layer",
                 GodotValue::number(static_cast<double>(godotBitOf(m_project, layer, m_target))));
        area.set("collision_mask", GodotValue::number(static_cast<double>(godotProjectBits)));
        // Frames that have the same part share its node.
        QHash<QString, std::size_t> channels;
        for (const auto& [frame, ofFrame] : parts) {
            for (const ScenePart& part : ofFrame) {
                const QString key = geometryOf(part);
                if (!channels.contains(key)) {
                    channels.insert(key, m_channels.size());
                    m_channels.push_back(
                        {&addPart(part, area.attribute("name").word), "disabled", GodotValue::flag(true)});
                }
                m_channels[channels[key]].byFrame[frame] = GodotValue::flag(false);
            }
        }
    }

    void addPoints() {
        std::map<std::string, std::map<int, GodotValue>> places;
        for (const int frame : m_frames) {
            for (const NamedPoint& point : m_file.points(onlySheet, frame)) {
                places[point.name][frame] =
                    GodotValue::vector(cornerOf(frame) + QPointF(point.at.x, point.at.y));
            }
        }
        for (const auto& [name, byFrame] : places) {
            GodotSection& marker = m_nodes.add(QString::fromStdString(name), "Marker2D");
            SceneChannel visible{&marker, "visible", GodotValue::flag(false)};
            for (const auto& entry : byFrame) {
                visible.byFrame[entry.first] = GodotValue::flag(true);
            }
            m_channels.insert(m_channels.end(),
                              {visible, {&marker, "position", GodotValue::vector({}), byFrame}});
        }
    }

    GodotDocument& finish() {
        addSceneAnimations(m_scene, *m_player, std::move(m_channels), m_animations, m_progress);
        return m_scene;
    }

private:
    static constexpr std::uint32_t onlySheet = 0;

    QPoint cornerOf(int frame) const { return toQt(hitmask::Character(m_file, onlySheet, frame).corner()); }

    static QString geometryOf(const ScenePart& part) {
        return (part.kind ? keywordOf(shapeKindKeywords, *part.kind) : QString()) +
               GodotValue::points(part.polygon).spelling();
    }

    GodotSection& addPart(const ScenePart& part, const QString& area) {
        GodotSection& node =
            m_nodes.add(part.name, part.kind ? "CollisionShape2D" : "CollisionPolygon2D", area);
        if (!part.kind) {
            node.set("polygon", GodotValue::points(part.polygon));
            return node;
        }
        const QRectF rect = part.polygon.boundingRect();
        node.set("position", GodotValue::vector(rect.center()));
        // Godot's capsules stand upright.
        if (part.kind == ShapeKind::capsule && rect.width() > rect.height()) {
            node.set("rotation", GodotValue::number(std::numbers::pi / 2));
        }
        node.set("shape", addShape(*part.kind, rect.size()));
        return node;
    }

    GodotValue addShape(ShapeKind kind, QSizeF size) {
        if (kind == ShapeKind::box) {
            GodotSection& box = m_scene.addSubResource("RectangleShape2D");
            box.set("size", GodotValue::vector({size.width(), size.height()}));
            return referenceTo(box);
        }
        GodotSection& round =
            m_scene.addSubResource(kind == ShapeKind::circle ? "CircleShape2D" : "CapsuleShape2D");
        round.set("radius", GodotValue::measure(std::min(size.width(), size.height()) / 2));
        if (kind == ShapeKind::capsule) {
            round.set("height", GodotValue::measure(std::max(size.width(), size.height())));
        }
        return referenceTo(round);
    }

    const Project& m_project;
    const Sheet& m_sheet;
    const ExportTarget& m_target;
    const Progress& m_progress;
    GodotDocument m_scene;
    SceneNodes m_nodes;
    std::vector<Animation> m_animations;
    File m_file;
    /// Those that some animation shows.
    std::set<int> m_frames;
    GodotSection* m_player = nullptr;
    std::vector<SceneChannel> m_channels;
};

} // namespace

std::vector<FileData> renderGodotScene(const Snapshot& snapshot, const ExportTarget& target,
                                       const Progress& progress) {
    const Sheet& sheet = chosenCharacter(snapshot, target);
    const GodotFolder folder(target.path);
    const QString own = folder.ownPictureOf(*sheet.art);
    const QString picture = own.isEmpty() ? folder.copyPathFor(sheet.name) : own;

    SceneBuilder builder(snapshot, sheet, target, progress);
    builder.addSprite(folder.pathTo(picture));
    for (const Layer* layer : chosenLayersOrAll(snapshot, target)) {
        builder.addArea(*layer, !sceneLayersOption.valueIn(target).isEmpty());
    }
    builder.addPoints();
    std::vector<FileData> files = {{target.path, sealedScene(builder.finish(), existingFile(target.path))}};
    if (own.isEmpty()) {
        addPictureFile(files, picture, pictureForGodot(*sheet.art));
    }
    return files;
}

} // namespace hitmask::app
