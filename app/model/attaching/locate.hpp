#pragma once

#include "model/snapshot/snapshot.hpp"

namespace hitmask::app {

/// Answers an error that has `missing` set: every sheet and map that lacks that file uses `replacement` from
/// now on. The file may be a source itself, a file that a source refers to, or a mask image.
Project withFileLocated(const Snapshot& snapshot, const QString& missing, const QString& replacement);

/// Makes every sheet and map that is read from `from` read `to` instead.
void repointSource(Project& project, const QString& from, const QString& to);

} // namespace hitmask::app
