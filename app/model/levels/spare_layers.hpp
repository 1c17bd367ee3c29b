#pragma once

#include "model/project/project.hpp"

namespace hitmask::app {

/// With a layer for each usual role that the project lacks, which nothing feeds yet.
Project withSpareLayers(Project project);
/// Without the layers that nothing feeds, unless `before` has them.
Project withoutSpareLayers(Project project, const Project& before);

} // namespace hitmask::app
