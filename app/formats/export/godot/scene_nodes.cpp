#include "formats/export/godot/scene_nodes.hpp"

namespace hitmask::app {
namespace {

constexpr QStringView notInNodeNames = u".:@/\"%";

} // namespace

QString nameForGodot(QString name, QStringView forbidden) {
    for (QChar& character : name) {
        character = character.unicode() < ' ' || forbidden.contains(character) ? '_' : character;
    }
    return name.isEmpty() ? "_" : name;
}

SceneNodes::SceneNodes(GodotDocument& scene, const QString& name) : m_scene(scene) {
    scene.add("node", {{"name", GodotValue::text(nameForGodot(name, notInNodeNames))},
                       {"type", GodotValue::text("Node2D")}});
}

GodotSection& SceneNodes::add(const QString& name, const QString& type, const QString& parent) {
    UniqueNames& siblings = m_names.try_emplace(parent, '_', Qt::CaseSensitive).first->second;
    return m_scene.add("node", {{"name", GodotValue::text(siblings.take(nameForGodot(name, notInNodeNames)))},
                                {"type", GodotValue::text(type)},
                                {"parent", GodotValue::text(parent)}});
}

} // namespace hitmask::app
