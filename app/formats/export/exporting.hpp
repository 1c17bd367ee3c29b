#pragma once

#include "formats/export/exporters.hpp"

/// Carrying out a list of exports. Any thread may call these, and they throw nothing.
namespace hitmask::app {

/// Exports that are made and checked, and need only be written.
struct PreparedExports {
    struct Output {
        FileData file;
        /// Only what changes is written where that saves much: frames may be thousands, and Tiled and the
        /// editor would both reload a tileset. A build tool, though, expects a new date.
        bool needsWriting = true;
        /// It is what the target stands for, and no mere companion such as a tileset's picture.
        bool isMain = true;
    };

    std::vector<Output> outputs;
    /// Those to make if they are missing. A fresh clone may lack the folders of the project's own exports.
    QStringList folders;
    /// For each export that only a newer Hitmask can write. The others go ahead.
    std::vector<Error> unknown;
    /// For each file that stays out of date, since it may not be replaced.
    std::vector<Error> staleFiles;
    /// What is written, but perhaps not as the user means, such as a mask without its overhang.
    std::vector<Error> doubts;

    QStringList paths() const;
    /// All or nothing, together with the `others`.
    Result<> write(std::vector<FileData> others = {}) const;
};

/// Takes the time and changes nothing. It fails while a problem prevents export, and where an `OutputGuard`
/// of the `inputs` objects.
Result<PreparedExports> prepareExports(const Snapshot& snapshot, const std::vector<ExportTarget>& targets,
                                       const QStringList& inputs, const Progress& progress = {});

/// Fails with the first of the project's exports whose file is missing or differs from what would be written.
Result<> checkExportsAreCurrent(const Snapshot& snapshot, const Progress& progress = {});

/// Whether the user should be asked first, since the target's own file exists and would be written over.
bool replacesFile(const ExportTarget& target);

} // namespace hitmask::app
