#pragma once

#include "ui/parts/window_parts.hpp"

/// Both first look at the files, so that a right export is never replaced by a stale one.
namespace hitmask::app {

/// Writes all of the project's exports, or says why it cannot. Without any, it lets the user choose some.
void exportProject(WindowParts& parts);
/// Lets the user change the project's exports, and then writes them.
void chooseExports(WindowParts& parts);

} // namespace hitmask::app
