#pragma once

#include "ui/parts/window_parts.hpp"

namespace hitmask::app {

/// Opens the built-in sample as an unsaved project, with two sprites ready to drag.
Result<> loadSample(WindowParts& parts);
/// Whether the document is the sample, not yet saved under a name.
bool isSample(const WindowParts& parts);

} // namespace hitmask::app
