#pragma once

#include "model/base/progress.hpp"
#include "model/snapshot/problems.hpp"

namespace hitmask::app {

/// Maps that are solid everywhere or nowhere, walls with slits, and tags that are gone. Unlike other
/// problems, they are slow to find. It throws when it is cancelled.
std::vector<Problem> findLevelProblems(const Snapshot& snapshot, const Progress& progress = {});

/// The gravest first, as both lists are.
std::vector<Problem> joinedProblems(const std::vector<Problem>& some, const std::vector<Problem>& others);
std::vector<Problem> findAllProblems(const Snapshot& snapshot);

} // namespace hitmask::app
