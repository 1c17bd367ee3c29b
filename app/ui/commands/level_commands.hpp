#pragma once

#include "ui/parts/window_parts.hpp"

namespace hitmask::app {

class StageCanvas;

/// Collision layers, roles, and playing a level on the canvas.
void addLevelCommands(WindowParts& parts, StageCanvas& canvas);

} // namespace hitmask::app
