#pragma once

#include "ui/parts/window_parts.hpp"

namespace hitmask::app {

/// Adds sources to the project, asking only what their files leave open. Paths are absolute.
void openSources(WindowParts& parts, const QStringList& paths);

} // namespace hitmask::app
