#pragma once

#include "formats/disk/files.hpp"
#include "formats/sources/source_library.hpp"

namespace hitmask::app {

/// A project's file, as the editor last read or wrote it.
struct SavedFile {
    /// Absolute; empty for a project that was never saved.
    QString path;
    QByteArray digest;

    static SavedFile of(const FileData& file);
    /// Whether something else has written other bytes there since. A file that is gone has nothing to lose.
    bool hasChangedOnDisk() const;
};

/// A project with its art. Opening takes a while, so any thread may do it.
struct OpenedProject {
    Project project;
    SourceLibrary library;
    SavedFile file;

    /// Art that `library` has read already is not read again.
    static Result<OpenedProject> read(const QString& path, SourceLibrary library = {});
};

} // namespace hitmask::app
