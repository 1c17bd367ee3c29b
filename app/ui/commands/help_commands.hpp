#pragma once

#include "ui/window/window_parts.hpp"

namespace hitmask::app {

void addHelpCommands(WindowParts& parts);

} // namespace hitmask::app
