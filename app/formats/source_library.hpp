#pragma once

#include "formats/import/importers.hpp"
#include "model/project.hpp"

namespace hitmask::app {

/// The latest good reading of every source that a project has used. A plain value, cheap to copy, so a
/// background thread can read files into a copy.
class SourceLibrary {
public:
    /// Reads the source afresh. If that fails, the last good reading stays.
    Result<Source> read(const QStringList& paths);
    /// Reads afresh each source that is made from one of these files, and each that failed last time.
    void refresh(const QStringList& changedFiles);

    /// Gives each sheet the latest art, reading sources that are new. Hand edits follow their frames.
    /// A source that cannot be read is no error here: it shows in `findProblems`.
    void attach(Project& project);

    /// Every file that the project's masks are made from, sorted.
    QStringList filesOf(const Project& project) const;

private:
    struct Entry {
        Source source;
        Failure failure;
    };

    LoadedArt artOf(const SourceReference& reference);

    std::map<QStringList, Entry> m_entries;
};

/// How a source is to be used when it joins a project.
struct SourceSettings {
    Slicing slicing = {};
    Recipe recipe = {};
};

/// Adds each sheet of a source, with the recipe on `layer`.
/// On failure the project stays as it was.
Result<std::vector<SheetId>> addSource(Project& project, const QStringList& paths, const Source& source,
                                       const SourceSettings& settings, LayerId layer);

} // namespace hitmask::app
