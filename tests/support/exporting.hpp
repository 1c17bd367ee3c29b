#pragma once

#include "formats/export/exporting.hpp"

namespace hitmask::app {

/// Prepares the exports and writes them, as the editor and the command line do. Gives their paths.
inline Result<QStringList> writeExports(const Snapshot& snapshot, const std::vector<ExportTarget>& targets,
                                        const QStringList& inputs) {
    return attempt({}, [&] {
        const PreparedExports exports = orThrow(prepareExports(snapshot, targets, inputs));
        orThrow(exports.write());
        return exports.paths();
    });
}

} // namespace hitmask::app
