#pragma once

#include "model/snapshot/snapshot.hpp"

namespace hitmask::app {

/// Names that have broken other tools' exports.
QStringList awkwardNames();

/// A project whose layers, animations and frames have those names, as has its one sheet. Frame n is a row of
/// n + 1 solid pixels, so the frames form no grid.
Snapshot awkwardlyNamedSnapshot();

} // namespace hitmask::app
