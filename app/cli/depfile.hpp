#pragma once

#include "formats/export/exporting.hpp"

namespace hitmask::app::cli {

/// A depfile replaces nothing but a depfile, and takes no name that one of the project's exports has.
/// `inputs` are as for an `OutputGuard`.
Result<> checkDepfilePath(const QString& path, const Project& project, const QStringList& inputs);

/// A rule in Make's syntax, which Ninja and CMake read too: the exports' files depend on the `inputs`.
/// `givenOutput` is the output as the user spelled it, if they did. It fails for a name that the syntax
/// cannot hold.
Result<FileData> depfileFor(const QString& path, const PreparedExports& exports, const QStringList& inputs,
                            const QString& givenOutput);

} // namespace hitmask::app::cli
