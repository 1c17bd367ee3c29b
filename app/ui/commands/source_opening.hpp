#pragma once

#include "ui/parts/window_parts.hpp"

namespace hitmask::app {

/// Adds sources to the project, asking only what their files leave open. Paths are absolute.
void openSources(WindowParts& parts, const QStringList& paths);

/// Shows the project's map at this place on the stage, if there is one.
void showFirstMap(WindowParts& parts, std::size_t place);

} // namespace hitmask::app
