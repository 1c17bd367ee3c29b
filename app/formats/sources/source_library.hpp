#pragma once

#include "formats/disk/file_stamp.hpp"
#include "formats/import/importers.hpp"
#include "model/attaching/art_supply.hpp"
#include "model/base/progress.hpp"
#include "model/snapshot/snapshot.hpp"

#include <chrono>

namespace hitmask::app {

/// The latest good reading of every source that a project has used. A plain value, cheap to copy, so a
/// background thread can read files into a copy.
class SourceLibrary : public ArtSupply {
public:
    using Time = std::chrono::steady_clock::time_point;
    using Revision = std::pair<std::size_t, Time>;

    /// Reads the source afresh. If that fails, the last good reading stays.
    /// After an error with `missing` set, try again with a replacement for that file; `addSource` keeps it.
    Result<Source> read(const QStringList& paths, const Replacements& replacements = {});
    /// Reads afresh each source that is made from one of these files, and each that failed last time.
    void refresh(const QStringList& changedFiles, const Progress& progress = {});
    /// Takes in what a copy has read, except where this one has a later reading. False if that is nothing.
    bool merge(const SourceLibrary& copy);

    /// These read a source that is new.
    LoadedArt artOf(const SourceReference& reference) override;
    LoadedMap mapOf(const SourceReference& reference) override;
    std::vector<SharedMap> mapsOf(const SourceReference& reference) override;

    /// Every file that the masks are made from, sorted. That includes folders of frames, and files that are
    /// missing.
    QStringList filesOf(const Snapshot& snapshot) const;
    /// Those, and the files that they refer to without being read, such as a map's background.
    QStringList filesNamedBy(const Snapshot& snapshot) const;
    /// The files of every source, also of those that only an undo would bring back.
    QStringList allFiles() const;
    /// The files that are no longer as they were when they were read. It asks the file system.
    QStringList outdatedFiles() const;
    /// Changes whenever something is read.
    Revision revision() const { return {m_entries.size(), m_latestReading}; }

private:
    using Key = std::pair<QStringList, Replacements>;
    struct Entry {
        Source source;
        std::optional<Error> failure;
        /// Of the last good reading's files and the latest one's, from just before they were read.
        std::map<QString, FileStamp> stamps = {};
        Time readAt = {};
    };

    const Entry& entryFor(const SourceReference& reference);
    QStringList filesOf(const Snapshot& snapshot, bool alsoUnread) const;

    std::map<Key, Entry> m_entries;
    Time m_latestReading = {};
};

/// Where a sheet of a source is read from: a map's tileset may have a file of its own.
SourceReference referenceOf(const Art& art, const QStringList& paths, const Source& source);

} // namespace hitmask::app
