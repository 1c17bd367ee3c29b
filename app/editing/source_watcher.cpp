#include "editing/source_watcher.hpp"

#include <QFileInfo>

namespace hitmask::app {

SourceWatcher::SourceWatcher(Document& document) : m_document(document) {
    m_settling.setSingleShot(true);
    m_settling.setInterval(150);
    connect(&m_settling, &QTimer::timeout, this, &SourceWatcher::noticeChanges);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_settling, qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, [this] {
        // Other files in a busy folder must not put the look off for ever.
        if (!m_settling.isActive()) {
            m_settling.start();
        }
    });
    connect(&document, &Document::settled, this, &SourceWatcher::followDocument);
    connect(&document, &Document::opened, this, [this] {
        m_job.cancel();
        m_stamps.clear();
        m_changed.clear();
        watchFiles();
    });
}

SourceWatcher::Stamp SourceWatcher::stampOf(const QString& path) {
    const QFileInfo file(path);
    return {file.lastModified(), file.metadataChangeTime(), file.exists() ? file.size() : -1};
}

void SourceWatcher::followDocument() {
    // Files stay watched after their sheet is removed, since undo can bring it back.
    const std::size_t known = m_stamps.size();
    for (const QString& path : m_document.library().filesOf(m_document.project())) {
        if (!m_stamps.contains(path)) {
            m_stamps[path] = stampOf(path);
        }
    }
    if (m_stamps.size() != known) {
        watchFiles();
        // New art is watched only from now on, but may have waited in a dialog since it was read.
        m_changed += m_document.library().outdatedFiles();
        m_settling.start();
    }
}

void SourceWatcher::watchFiles() {
    // A save that replaces a file ends its watch, so the folder is watched too and both are renewed.
    QStringList paths;
    for (const auto& entry : m_stamps) {
        QString folder = QFileInfo(entry.first).path();
        while (!QFileInfo::exists(folder) && QFileInfo(folder).path() != folder) {
            folder = QFileInfo(folder).path();
        }
        paths << entry.first << folder;
    }
    paths.removeDuplicates();
    paths.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    if (const QStringList old = m_watcher.files() + m_watcher.directories(); !old.isEmpty()) {
        m_watcher.removePaths(old);
    }
    if (!paths.isEmpty()) {
        m_watcher.addPaths(paths);
    }
}

void SourceWatcher::noticeChanges() {
    watchFiles();
    for (auto& [path, stamp] : m_stamps) {
        if (const Stamp now = stampOf(path); now != stamp) {
            stamp = now;
            m_changed.append(path);
        }
    }
    if (!m_changed.isEmpty()) {
        reload();
    }
}

void SourceWatcher::reloadAll() {
    m_changed += m_document.library().filesOf(m_document.project());
    reload();
}

void SourceWatcher::reload() {
    m_job.start(
        [library = m_document.library(), changed = m_changed](Progress&) mutable {
            library.refresh(changed);
            return library;
        },
        [this](const SourceLibrary& library) {
            if (m_document.hasDraft()) {
                // New art would take the stroke from under the user's hand.
                m_settling.start();
                return;
            }
            m_changed.clear();
            m_document.takeArt(library);
            emit reloaded();
        });
}

} // namespace hitmask::app
