#pragma once

#include "formats/export/godot/godot_document.hpp"

/// A scene is written whole, so one that was changed in Godot must not be replaced. Its root holds a
/// fingerprint of its content, which stays true when Godot merely saves it again.
namespace hitmask::app {

/// Seals the scene and gives its bytes; or the old file's, if that says the same. Throws `Refusal` if the old
/// one is not an export's, or was changed since.
QByteArray sealedScene(GodotDocument& scene, const std::optional<FileData>& old);

} // namespace hitmask::app
