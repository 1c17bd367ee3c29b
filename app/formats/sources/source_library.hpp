#pragma once

#include "formats/import/importers.hpp"
#include "model/project/project.hpp"

#include <chrono>

namespace hitmask::app {

/// The latest good reading of every source that a project has used. A plain value, cheap to copy, so a
/// background thread can read files into a copy.
class SourceLibrary {
public:
    /// Reads the source afresh. If that fails, the last good reading stays.
    /// After an error with `missing` set, try again with a replacement for that file; `addSource` keeps it.
    Result<Source> read(const QStringList& paths, const Replacements& replacements = {});
    /// Reads afresh each source that is made from one of these files, and each that failed last time.
    void refresh(const QStringList& changedFiles);
    /// Takes in what a copy has read, except where this one has a later reading.
    void merge(const SourceLibrary& copy);

    /// Gives each sheet and map its latest content, reading sources that are new. Hand edits follow their
    /// frames, and a tileset that has joined a map gets a sheet.
    /// A source that cannot be read is no error here: it shows in `findProblems`.
    void attach(Project& project);

    /// Every file that the project's masks are made from, sorted. That includes folders of frames, and files
    /// that are missing.
    QStringList filesOf(const Project& project) const;
    /// The files that were written to after they were read.
    QStringList outdatedFiles() const;

private:
    using Key = std::pair<QStringList, Replacements>;
    struct Entry {
        Source source;
        Failure failure;
        std::chrono::steady_clock::time_point readAt = {};
    };

    const Entry& entryFor(const SourceReference& reference);
    LoadedArt artOf(const SourceReference& reference);
    void attachMap(Project& project, MapEntry& map);

    std::map<Key, Entry> m_entries;
};

/// How a source is to be used when it joins a project.
struct SourceSettings {
    Slicing slicing = {};
    Recipe recipe = {};
    /// For each map; unset for its visible tile layers.
    std::optional<MapChoice> mapChoice = {};
};

/// Adds each sheet and map of a source, with the recipe and the choice of map layers on `layer`, and gives
/// the sheets. A map or a tileset that the project has already is not added again, and stays as it is. On
/// failure the project stays as it was.
Result<std::vector<SheetId>> addSource(Project& project, const QStringList& paths, const Source& source,
                                       const SourceSettings& settings, LayerId layer);

} // namespace hitmask::app
