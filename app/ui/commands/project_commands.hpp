#pragma once

#include "ui/parts/window_parts.hpp"

/// The File menu.
namespace hitmask::app {

void addProjectCommands(WindowParts& parts);

/// Projects replace what is open, and sources join it.
void openFiles(WindowParts& parts, const QStringList& paths);
/// What a new window begins with: recovered work, the files that it was started on, or on the first run the
/// sample.
void startWith(WindowParts& parts, QStringList paths, bool wantsSample);

} // namespace hitmask::app
