#pragma once

#include "ui/parts/window_parts.hpp"

/// Keeping up with what other programs do to the project's file and its art.
namespace hitmask::app {

/// Returns once a save in the background has ended, so that the file is as the document believes.
void waitForSave(WindowParts& parts);

/// Takes what the project's file holds now, as a step that can be undone.
Result<> reloadProject(WindowParts& parts);

/// Takes in what something else has written to the project's file. With unsaved changes, it only says so.
void followProjectFile(WindowParts& parts);

/// These make sure that the document has what is on disk, or what the user wants instead. False if they back
/// out.
bool catchUpWithProjectFile(WindowParts& parts);
bool catchUpWithArt(WindowParts& parts);

} // namespace hitmask::app
