#pragma once

#include "model/project/project.hpp"

namespace hitmask::app {

/// Names that have broken other tools' exports.
QStringList awkwardNames();

/// A project whose layers, animations and frames have those names, as has its one sheet. Frame n is a row of
/// n + 1 solid pixels, so the frames form no grid.
Project awkwardlyNamedProject();

} // namespace hitmask::app
