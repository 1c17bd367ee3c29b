#pragma once

#include "ui/parts/window_parts.hpp"

namespace hitmask::app {

/// The project's file name, or what stands in for one.
QString projectTitle(const WindowParts& parts);
/// The project's path without its extension, or a likely one for a project that has none yet.
QString projectStem(const WindowParts& parts);

} // namespace hitmask::app
