#pragma once

#include "formats/export/godot/godot_document.hpp"
#include "model/base/unique_names.hpp"

#include <map>

namespace hitmask::app {

/// The name with `_` for each character that Godot forbids in it.
QString nameForGodot(QString name, QStringView forbidden);

/// Adds the nodes of a new scene, under names that Godot allows and that no sibling has.
class SceneNodes {
public:
    /// Adds the root.
    SceneNodes(GodotDocument& scene, const QString& name);

    /// `parent` is its path from the root.
    GodotSection& add(const QString& name, const QString& type, const QString& parent = ".");

private:
    GodotDocument& m_scene;
    /// By the path of the parent.
    std::map<QString, UniqueNames> m_names;
};

} // namespace hitmask::app
