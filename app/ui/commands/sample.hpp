#pragma once

#include "ui/parts/window_parts.hpp"

namespace hitmask::app {

/// Opens the built-in sample as an unsaved project, with two sprites ready to drag.
Result<> loadSample(WindowParts& parts);
/// The same for the sample level, which is ready to play.
Result<> loadSampleLevel(WindowParts& parts);
/// Whether the document is a sample, not yet saved under a name.
bool isSample(const WindowParts& parts);

} // namespace hitmask::app
