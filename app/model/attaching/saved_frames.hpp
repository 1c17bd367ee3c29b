#pragma once

#include "model/snapshot/snapshot.hpp"

namespace hitmask::app {

/// The project as a file should hold it: with what is known by now of where each frame is, so that whoever
/// opens it next starts from there.
Project projectToSave(const Snapshot& snapshot);
/// Whether edits were followed to frames where nobody would find them from the project and the art alone.
bool knowsMoreThanItsProject(const Snapshot& snapshot);

} // namespace hitmask::app
