#pragma once

#include "ui/panels/project_tree.hpp"

namespace hitmask::app {

/// The project without the sheets, animations and maps that the nodes stand for.
Project withoutNodes(Snapshot snapshot, const std::vector<ProjectNode>& nodes);

} // namespace hitmask::app
