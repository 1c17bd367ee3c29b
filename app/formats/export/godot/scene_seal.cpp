#include "formats/export/godot/scene_seal.hpp"

namespace hitmask::app {
namespace {

/// Godot keeps most numbers in single precision.
GodotValue roughly(GodotValue value) {
    if (const std::optional<double> number = value.toNumber(); number && std::abs(*number) < 1e9) {
        value.word = QString::number(static_cast<float>(*number), 'g', 5);
    }
    for (GodotValue& item : value.items) {
        item = roughly(std::move(item));
    }
    return value;
}

/// What Godot adds, drops or spells anew when it saves.
bool changesOnSaving(const QString& key, const QString& meaning) {
    static const QStringList usual = {"size=Vector2(20, 20)",
                                      "radius=10",
                                      "normal=Vector2(0, -1)",
                                      "height=30",
                                      "length=1",
                                      "position=Vector2(0, 0)",
                                      "offset=Vector2(0, 0)",
                                      "region_rect=Rect2(0, 0, 0, 0)",
                                      "disabled=false",
                                      "visible=true",
                                      "imported=false",
                                      "enabled=true",
                                      "interp=1",
                                      "loop_wrap=true"};
    return key == godotRecordKey || key == "texture" || key == "libraries" || key == "libraries/" ||
           usual.contains(key.section('/', -1) + '=' + meaning);
}

int contentFingerprint(const GodotDocument& scene) {
    QStringList facts;
    for (const GodotSection& section : scene.sections()) {
        const bool isOwnContent = section.tag() != "gd_scene" && section.tag() != "ext_resource";
        QString heading = section.tag();
        for (const auto& [name, value] : section.attributes()) {
            heading += isOwnContent && name != "unique_id" ? ' ' + name + '=' + value.meaning() : QString();
        }
        facts.append(heading);
        for (const GodotSection::Property& property : section.properties()) {
            if (const QString meaning = roughly(property.value).meaning();
                !changesOnSaving(property.key, meaning)) {
                facts.append(heading + ' ' + property.key + '=' + meaning);
            }
        }
    }
    facts.sort();
    return fingerprintOf(facts);
}

QString picturePathOf(GodotDocument& scene) {
    const GodotSection* picture = scene.find("ext_resource");
    return picture != nullptr ? picture->attribute("path").word : QString();
}

} // namespace

QByteArray sealedScene(GodotDocument& scene, const std::optional<FileData>& old) {
    const int fingerprint = contentFingerprint(scene);
    scene.find("node")->set(godotRecordKey, GodotValue::number(fingerprint));
    if (!old) {
        return scene.bytes();
    }
    GodotDocument before(*old);
    const GodotSection* root = before.find("node");
    const std::optional<qint64> seal = root != nullptr ? (*root)[godotRecordKey].toInteger() : std::nullopt;
    if (!seal) {
        throw Refusal{{old->path, QObject::tr("Hitmask did not write this scene, so it is not overwritten."),
                       QObject::tr("Export under another name, and put that scene into yours.")}};
    }
    if (*seal != contentFingerprint(before)) {
        throw Refusal{{old->path,
                       QObject::tr("It was changed after it was exported, and those changes would be lost."),
                       QObject::tr("Make them in a scene that holds this one or inherits from it. Then "
                                   "delete this file, and export again.")}};
    }
    // Other scenes know this one by its id.
    if (const GodotValue& id = before.sections().front().attribute("uid"); !id.isNull()) {
        scene.sections().front().setAttribute("uid", id);
    }
    return *seal == fingerprint && picturePathOf(before) == picturePathOf(scene) ? old->bytes : scene.bytes();
}

} // namespace hitmask::app
