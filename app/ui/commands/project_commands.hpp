#pragma once

#include "ui/window/window_parts.hpp"

/// Opening, saving and exporting the project.
namespace hitmask::app {

void addProjectCommands(WindowParts& parts);

/// Projects replace what is open, and sources join it.
void openFiles(WindowParts& parts, const QStringList& paths);
void openSample(WindowParts& parts);
/// Asks about unsaved changes, if there are any. False if the user backs out or the save fails.
bool mayCloseProject(WindowParts& parts);

/// The project's file name, or what stands in for one.
QString projectTitle(const WindowParts& parts);

} // namespace hitmask::app
