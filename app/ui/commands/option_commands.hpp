#pragma once

#include "ui/parts/window_parts.hpp"

/// Commands that change how the editor behaves and looks, not the project.
namespace hitmask::app {

class StageCanvas;

void addToolCommands(WindowParts& parts);
void addViewCommands(WindowParts& parts, StageCanvas& canvas);

} // namespace hitmask::app
