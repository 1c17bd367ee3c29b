#pragma once

#include "model/base/progress.hpp"
#include "model/snapshot/problems.hpp"

namespace hitmask::app {

/// Warnings for the maps that nothing could move in. Unlike other problems, they take masks to find.
/// It throws when it is cancelled.
std::vector<Problem> findSolidLevels(const Snapshot& snapshot, const Progress& progress = {});

/// Those among the others, the gravest first.
std::vector<Problem> findAllProblems(const Snapshot& snapshot);

} // namespace hitmask::app
