#pragma once

#include "ui/parts/window_parts.hpp"

namespace hitmask::app {

/// New layers of the usual kinds, the kinds of shape, and whether masks may leave their frames.
void addCharacterCommands(WindowParts& parts);

} // namespace hitmask::app
