#pragma once

#include "formats/disk/files.hpp"
#include "formats/export/export_option.hpp"

namespace hitmask::app {

/// One kind of file that can be written. To add one, write its function and a row in `exporters()`.
struct Exporter {
    const char* format;
    const char* label;
    /// One sentence on what it is for.
    const char* help;
    /// Several formats may share one.
    const char* extension;
    std::span<const ExportOption> options;
    /// Makes the files in memory. The same project always gives the same bytes. Throws `ReadError`.
    std::vector<FileData> (*render)(const Project&, const ExportTarget&);
    /// It changes only its own part of a file that exists, so that file may be a source, and nobody need be
    /// asked before it is written.
    bool amendsFile = false;

    bool hasOption(const QString& name) const;
    /// Whether it writes `shapesOf` each mask, within the target's `maxErrorOption`.
    bool writesShapes() const { return hasOption(maxErrorOption.name); }
};

std::span<const Exporter> exporters();
/// These give null when there is none.
const Exporter* exporterNamed(const QString& format);
/// The first with the path's extension; but a Tiled tileset that exists is one under any name.
const Exporter* exporterForPath(const QString& path);

/// Makes the targets' files in memory. It fails while a problem prevents export.
Result<std::vector<FileData>> renderExports(const Project& project, const std::vector<ExportTarget>& targets);

/// Exports that are made and checked, and need only be written.
struct PreparedExports {
    std::vector<FileData> files;
    /// Those to make if they are missing.
    QStringList folders;
    /// Every file of the exports, also those that need no writing.
    QStringList paths;

    Failure write() const { return writeFiles(files, folders); }
};

/// The first half of `writeExports`, which takes the time and changes nothing.
Result<PreparedExports> prepareExports(const Project& project, const std::vector<ExportTarget>& targets,
                                       const QStringList& inputs);

/// Writes the targets' files together with the `others`, and never over one of the `inputs`. Gives their
/// paths. The project's own exports get their folders made, since a fresh clone may lack them.
Result<QStringList> writeExports(const Project& project, const std::vector<ExportTarget>& targets,
                                 const QStringList& inputs, std::vector<FileData> others = {});

/// A file that exists, and that the target would write over. Empty if there is none.
QString fileInTheWay(const ExportTarget& target);

/// The first of the project's exports whose file is missing or differs from what would be written.
Failure findStaleExport(const Project& project);

} // namespace hitmask::app
