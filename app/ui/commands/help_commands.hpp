#pragma once

#include "ui/parts/window_parts.hpp"

namespace hitmask::app {

void addHelpCommands(WindowParts& parts);

} // namespace hitmask::app
