#pragma once

#include "ui/parts/window_parts.hpp"

namespace hitmask::app {

/// Undo, the clipboard, and the commands on the marquee or the selected frames.
void addEditCommands(WindowParts& parts);

} // namespace hitmask::app
