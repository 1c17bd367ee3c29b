#pragma once

#include "ui/parts/window_parts.hpp"

namespace hitmask::app {

/// These say whether the project is saved in the end.
bool saveProject(WindowParts& parts);
bool saveProjectAs(WindowParts& parts);
/// Lets the user work on while the file is written.
void saveProjectInBackground(WindowParts& parts);

/// Asks about unsaved changes, if there are any. False if the user backs out or the save fails.
bool mayCloseProject(WindowParts& parts);

} // namespace hitmask::app
