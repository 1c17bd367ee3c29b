#pragma once

#include "model/attaching/art_supply.hpp"
#include "model/snapshot/snapshot.hpp"

namespace hitmask::app {

/// Joins a project with its art. A tileset that has joined a map gets a sheet, and a source that cannot be
/// read is no error here: it shows in `findProblems`.
///
/// `before` is the state that the project comes from, by an edit or an undo. What the two have in common is
/// taken over without asking the supply, and frames are followed on from where `before` had them.
Snapshot attach(Project project, ArtSupply& supply, const Snapshot& before = {});

/// The same project with the supply's latest art. Hand edits follow their frames.
Snapshot withLatestArt(const Snapshot& before, ArtSupply& supply);

} // namespace hitmask::app
