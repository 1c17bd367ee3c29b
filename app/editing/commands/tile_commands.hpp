#pragma once

#include "editing/editor.hpp"

namespace hitmask::app {

/// Changes to what the selected frames are. Each is one undo step.

/// Sets a tag, after taking another away if `formerKey` names one. An empty value takes it away too.
void tagFrames(Editor& editor, const TagTest& tag, const QString& formerKey = {});

/// They then collide on that layer alone; see `giveTilesTo`. A layer with the name and role is added if there
/// is none.
void giveRole(Editor& editor, const QString& layerName, Role role);
/// They then collide on no layer.
void takeRoleAway(Editor& editor);

} // namespace hitmask::app
