#pragma once

#include "formats/files.hpp"
#include "model/project.hpp"

#include <span>

namespace hitmask::app {

/// A choice that an exporter offers. It becomes a flag on the command line and a row in the dialog.
struct ExportOption {
    enum class Kind {
        /// The name of a sheet.
        Sheet,
        /// The name of a layer.
        Layer,
    };

    /// The flag without its dashes, and the key in `ExportTarget::options`.
    const char* name;
    const char* label;
    const char* help;
    Kind kind;
};

/// One kind of file that can be written. To add one, write its function and a row in `exporters()`.
struct Exporter {
    const char* format;
    const char* label;
    const char* extension;
    std::span<const ExportOption> options;
    /// Makes the files in memory. The same project always gives the same bytes.
    Result<std::vector<FileData>> (*render)(const Project&, const ExportTarget&);
};

std::span<const Exporter> exporters();
/// These give null when there is none.
const Exporter* exporterNamed(const QString& format);
const Exporter* exporterForPath(const QString& path);

/// Makes the targets' files in memory. It fails while a problem prevents export.
Result<std::vector<FileData>> renderExports(const Project& project, const std::vector<ExportTarget>& targets);

/// Writes the targets' files, all or none, and never over one of the `inputs`. Gives their paths.
Result<QStringList> writeExports(const Project& project, const std::vector<ExportTarget>& targets,
                                 const QStringList& inputs);

/// The first of the project's exports whose file is missing or differs from what would be written.
Failure findStaleExport(const Project& project);

} // namespace hitmask::app
