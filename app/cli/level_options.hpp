#pragma once

#include "cli/source_options.hpp"

namespace hitmask::app::cli {

/// The project with --map-layer, --int-grid and --where applied to its maps. Each map takes the names that it
/// has, and a name that none has is refused.
Project withMapOptions(const Snapshot& snapshot, const SourceOptions& options);

/// Says where an option has picked nothing, or a proposal is not finished.
void warnOfIdleOptions(const Snapshot& snapshot, const SourceOptions& options);

} // namespace hitmask::app::cli
