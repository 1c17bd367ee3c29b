#pragma once

#include "ui/parts/window_parts.hpp"

namespace hitmask::app {

/// How the user left a project's scenes is kept with their preferences, once the project has a file.
void keepScenes(WindowParts& parts);
/// False if nothing was kept for the open project.
bool restoreScenes(WindowParts& parts);

} // namespace hitmask::app
