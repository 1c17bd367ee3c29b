#include "formats/sources/source_library.hpp"

#include "formats/import/source_files.hpp"

#include <QObject>
#include <QSet>

#include <algorithm>

namespace hitmask::app {

SourceReference referenceOf(const Art& art, const QStringList& paths, const Source& source) {
    SourceReference reference{paths, source.sheets.size() > 1 || !source.maps.empty() ? art.name : QString()};
    for (const SharedMap& map : source.maps) {
        const auto found = std::ranges::find(map->tilesets, art.name, &MapTileset::name);
        if (found != map->tilesets.end()) {
            reference = found->source;
            break;
        }
    }
    reference.replacements = source.replacements;
    return reference;
}

Result<Source> SourceLibrary::read(const QStringList& paths, const Replacements& replacements) {
    Entry& entry = m_entries[{paths, replacements}];
    entry.readAt = m_latestReading = std::chrono::steady_clock::now();
    for (auto& [path, stamp] : entry.stamps) {
        stamp = FileStamp(path);
    }
    SourceFiles files(replacements);
    Result<Source> source = attempt(paths.value(0), [&] { return importSource(paths, files); });
    entry.failure = source.failure();
    if (source) {
        entry.source = *source;
        entry.stamps.clear();
        // A tileset in a file of its own has an entry of its own, however many maps use it.
        std::erase_if(entry.source.sheets,
                      [&](const SharedArt& art) { return referenceOf(*art, paths, *source).paths != paths; });
    }
    entry.stamps.insert(files.stamps().begin(), files.stamps().end());
    return source;
}

bool SourceLibrary::merge(const SourceLibrary& copy) {
    bool isNewer = false;
    for (const auto& [key, entry] : copy.m_entries) {
        if (Entry& own = m_entries[key]; entry.readAt > own.readAt) {
            own = entry;
            isNewer = true;
            m_latestReading = std::chrono::steady_clock::now();
        }
    }
    return isNewer;
}

void SourceLibrary::refresh(const QStringList& changedFiles, const Progress& progress) {
    const QSet<QString> changed(changedFiles.begin(), changedFiles.end());
    const auto hasChanged = [&](const auto& file) { return changed.contains(file.first); };
    for (const auto& [key, entry] : m_entries) {
        progress.stopIfCancelled();
        if (entry.failure || std::ranges::any_of(entry.stamps, hasChanged)) {
            static_cast<void>(read(key.first, key.second));
        }
    }
}

const SourceLibrary::Entry& SourceLibrary::entryFor(const SourceReference& reference) {
    const Key key(reference.paths, reference.replacements);
    if (!m_entries.contains(key)) {
        static_cast<void>(read(reference.paths, reference.replacements));
    }
    return m_entries.at(key);
}

LoadedArt SourceLibrary::artOf(const SourceReference& reference) {
    const Entry& entry = entryFor(reference);
    for (const SharedArt& art : entry.source.sheets) {
        if (reference.part.isEmpty() || art->name == reference.part) {
            return {art, entry.failure};
        }
    }
    return {nullptr, entry.failure.value_or(Error{
                         reference.paths.value(0),
                         QObject::tr("It no longer has a sheet named \"%1\".").arg(reference.part),
                         QObject::tr("Restore it. Removing the sheet instead removes its edits too.")})};
}

LoadedMap SourceLibrary::mapOf(const SourceReference& reference) {
    const Entry& entry = entryFor(reference);
    for (const SharedMap& content : entry.source.maps) {
        if (reference.part.isEmpty() || content->name == reference.part) {
            return {content, entry.failure};
        }
    }
    const QString cause = reference.part.isEmpty()
                              ? QObject::tr("It is no longer a map.")
                              : QObject::tr("It no longer has the map \"%1\".").arg(reference.part);
    return {.failure = entry.failure.value_or(
                Error{reference.paths.value(0), cause,
                      QObject::tr("Restore it, or remove the map from the project.")})};
}

std::vector<SharedMap> SourceLibrary::mapsOf(const SourceReference& reference) {
    return entryFor(reference).source.maps;
}

QStringList SourceLibrary::filesOf(const Snapshot& snapshot) const {
    return filesOf(snapshot, false);
}

QStringList SourceLibrary::filesNamedBy(const Snapshot& snapshot) const {
    return filesOf(snapshot, true);
}

QStringList SourceLibrary::filesOf(const Snapshot& snapshot, bool alsoUnread) const {
    std::set<QString> files;
    const auto add = [&](const SourceReference& reference) {
        files.insert(reference.paths.begin(), reference.paths.end());
        if (const auto found = m_entries.find({reference.paths, reference.replacements});
            found != m_entries.end()) {
            for (const auto& file : found->second.stamps) {
                files.insert(file.first);
            }
            const QStringList unread = alsoUnread ? found->second.source.unreadFiles : QStringList();
            files.insert(unread.begin(), unread.end());
        }
    };
    for (const Sheet& sheet : snapshot.sheets) {
        add(sheet.source);
        for (const auto& entry : sheet.maskImages) {
            add({{entry.first}});
        }
    }
    for (const TileMap& map : snapshot.maps) {
        add(map.source);
    }
    return {files.begin(), files.end()};
}

QStringList SourceLibrary::allFiles() const {
    QStringList files;
    for (const auto& [key, entry] : m_entries) {
        for (const auto& file : entry.stamps) {
            files.append(file.first);
        }
    }
    files.removeDuplicates();
    return files;
}

QStringList SourceLibrary::outdatedFiles() const {
    QStringList files;
    for (const auto& [key, entry] : m_entries) {
        for (const auto& [path, stamp] : entry.stamps) {
            if (FileStamp(path) != stamp) {
                files.append(path);
            }
        }
    }
    return files;
}

} // namespace hitmask::app
