#pragma once

#include "ui/parts/window_parts.hpp"

namespace hitmask::app {

/// Writes all of the project's exports, or says why it cannot.
void repeatExports(WindowParts& parts);
/// Lets the user change the project's exports, and then writes them.
void chooseExports(WindowParts& parts);

} // namespace hitmask::app
