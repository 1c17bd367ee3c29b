#include "editing/document/source_watcher.hpp"

#include <QFileInfo>

namespace hitmask::app {

SourceWatcher::SourceWatcher(Document& document) : m_document(document) {
    m_settling.setSingleShot(true);
    m_settling.setInterval(150);
    connect(&m_settling, &QTimer::timeout, this, &SourceWatcher::check);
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
        m_update.reset();
        m_unwatchable.clear();
    });
}

const SourceLibrary& SourceWatcher::latestLibrary() const {
    return m_update ? m_update->library : m_document.library();
}

void SourceWatcher::followDocument() {
    if (m_update) {
        // Later, since the document may be in the middle of a step.
        QTimer::singleShot(0, this, &SourceWatcher::handOver);
    }
    if (std::exchange(m_watchedRevision, m_document.library().revision()) !=
        m_document.library().revision()) {
        watchFiles();
        // New art is watched only from now on, and may have changed since it was read.
        m_settling.start();
    }
}

void SourceWatcher::watchFiles() {
    // A save that replaces a file ends its watch, so the folder is watched too and both are renewed.
    QStringList paths;
    for (const QString& file : m_document.library().allFiles()) {
        QString folder = QFileInfo(file).path();
        while (!QFileInfo::exists(folder) && QFileInfo(folder).path() != folder) {
            folder = QFileInfo(folder).path();
        }
        paths << file << folder;
    }
    paths.removeDuplicates();
    paths.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    if (const QStringList old = m_watcher.files() + m_watcher.directories(); !old.isEmpty()) {
        m_watcher.removePaths(old);
    }
    QStringList refused = paths.isEmpty() ? paths : m_watcher.addPaths(paths);
    refused.removeIf(
        [this](const QString& path) { return m_unwatchable.contains(path) || !QFileInfo::exists(path); });
    if (!refused.isEmpty()) {
        m_unwatchable += refused;
        emit failed({refused.front(), tr("Changes to it cannot be watched."),
                     tr("They are still found when you come back to this window, export, or press F5.")});
    }
}

void SourceWatcher::check() {
    if (m_job.isBusy()) {
        m_settling.start();
        return;
    }
    watchFiles();
    if (const QStringList files = latestLibrary().outdatedFiles(); !files.isEmpty()) {
        reload(files);
    }
}

void SourceWatcher::reloadAll() {
    reload(m_document.library().allFiles());
}

void SourceWatcher::reload(const QStringList& files) {
    m_job.start(m_document.artReading(latestLibrary(), files), [this](Result<ArtUpdate> update) {
        if (update) {
            m_update = std::move(*update);
            handOver();
        } else {
            emit failed(update.error());
        }
    });
}

void SourceWatcher::handOver() {
    if (m_update && !m_document.hasDraft()) {
        m_document.takeArt(*std::exchange(m_update, std::nullopt));
        emit reloaded();
    }
}

} // namespace hitmask::app
