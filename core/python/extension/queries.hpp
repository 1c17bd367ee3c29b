// The methods that masks and maps share. `self` is a in the library's terms, and the other is b.
#pragma once

#include "objects.hpp"

#include <vector>

namespace hitmask::python {

/// Those of a Mask, a Pose and a TileMap, followed by its own and the end of the table.
std::vector<PyMethodDef> with_overlaps(std::vector<PyMethodDef> own_methods);
/// With the further ones that need real pixels, and that a Pose therefore lacks.
std::vector<PyMethodDef> with_all_queries(std::vector<PyMethodDef> own_methods);

} // namespace hitmask::python
