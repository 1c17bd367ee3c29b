#pragma once

#include "editing/tools/tools.hpp"

namespace hitmask::app {

/// Selects the frames of the tiles that are clicked or dragged over on a level.
std::unique_ptr<Gesture> beginTileSelection(Editor& editor, const Pointer& pointer);

} // namespace hitmask::app
