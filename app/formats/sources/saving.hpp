#pragma once

#include "formats/sources/source_library.hpp"

#include <QLockFile>

/// Opening and saving a project so that no two programs undo each other's changes. Whoever writes a project
/// holds its lock, and makes sure that the file is still the one that they read.
namespace hitmask::app {

/// A project's file, as it was last read or written.
struct SavedFile {
    /// Absolute; empty for a project that was never saved.
    QString path;
    /// Empty to write over whichever project is there.
    QByteArray digest = {};

    static SavedFile of(const FileData& file);
    /// Whether something else has written other bytes there since. A file that is gone has nothing to lose.
    bool hasChangedOnDisk() const;
};

/// A project with its art. Opening takes a while, so any thread may do it.
struct OpenedProject {
    Snapshot snapshot = {};
    SourceLibrary library = {};
    SavedFile file = {};

    /// Reads the art that `library` has not read yet.
    static OpenedProject of(Project project, SourceLibrary library = {}, SavedFile file = {});
    static Result<OpenedProject> read(const QString& path, SourceLibrary library = {});
};

/// Keeps other Hitmask programs from writing the project until it is destroyed. It waits a while for one
/// that does. It is null where no lock can be made, since no project can be written there either.
Result<std::shared_ptr<QLockFile>> lockProject(const QString& path);

/// The file that takes the place of `old`, checked and ready to be written by one who holds the lock.
Result<FileData> projectReplacing(const SavedFile& old, const Snapshot& snapshot,
                                  const SourceLibrary& library);

/// Locks, checks and writes. Any thread may call it, and it throws nothing.
Result<SavedFile> saveProject(const SavedFile& old, const Snapshot& snapshot, const SourceLibrary& library);

} // namespace hitmask::app
