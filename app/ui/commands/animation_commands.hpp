#pragma once

#include "ui/parts/window_parts.hpp"

namespace hitmask::app {

/// Making animations of the selected frames, and playing them.
void addAnimationCommands(WindowParts& parts);

} // namespace hitmask::app
