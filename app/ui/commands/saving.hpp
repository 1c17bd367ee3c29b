#pragma once

#include "ui/parts/window_parts.hpp"

namespace hitmask::app {

/// These say whether the project is saved in the end.
bool saveProject(WindowParts& parts);
bool saveProjectAs(WindowParts& parts);

/// Asks about unsaved changes, if there are any. False if the user backs out or the save fails.
bool mayCloseProject(WindowParts& parts);

/// Takes in what something else has written to the project's file. With unsaved changes, it only says so.
void followProjectFile(WindowParts& parts);

} // namespace hitmask::app
