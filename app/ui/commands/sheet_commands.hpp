#pragma once

#include "ui/parts/window_parts.hpp"

/// Commands on the current sheet's source, and on the map of the Map view.
namespace hitmask::app {

void addSheetCommands(WindowParts& parts);
} // namespace hitmask::app
