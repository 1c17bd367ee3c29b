#pragma once

#include "formats/export/exporting.hpp"

namespace hitmask::app::cli {

/// A rule in Make's syntax, which Ninja and CMake read too: the exports' files depend on the `inputs`.
/// It fails for a name that the syntax cannot hold.
Result<FileData> depfileFor(const QString& path, const PreparedExports& exports, const QStringList& inputs);

} // namespace hitmask::app::cli
