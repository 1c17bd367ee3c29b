#pragma once

#include "model/snapshot/snapshot.hpp"

namespace hitmask::app {

/// The tags that can be filtered by, each once and in order.

/// Those of its frames and their shapes.
std::vector<TagTest> tagsIn(const Sheet& sheet);
/// Those of all its sheets and maps.
std::vector<TagTest> tagsIn(const Snapshot& snapshot);
/// Those of its objects and IntGrid values. Its tiles' are the sheets'.
std::vector<TagTest> tagsIn(const MapLayer& layer);

} // namespace hitmask::app
