#pragma once

#include "editing/document/document.hpp"
#include "editing/document/job.hpp"

#include <QFileSystemWatcher>
#include <QTimer>

namespace hitmask::app {

/// Reads the document's art again when its files change, once the writing has settled.
class SourceWatcher : public QObject {
    Q_OBJECT

public:
    explicit SourceWatcher(Document& document);

    /// Looks for changes now. Not all give notice: a folder far up may be swapped, or a link repointed.
    void check();
    /// Reads everything again, for file systems whose dates cannot be trusted.
    void reloadAll();
    /// Busy while art is being read.
    const Job& job() const { return m_job; }

signals:
    void reloaded();
    /// The art could not be read again, or its files cannot be watched. The latter comes once for a file.
    void failed(const hitmask::app::Error& error);

private:
    const SourceLibrary& latestLibrary() const;
    void followDocument();
    void watchFiles();
    void reload(const QStringList& files);
    void handOver();

    Document& m_document;
    QFileSystemWatcher m_watcher;
    QTimer m_settling;
    SourceLibrary::Revision m_watchedRevision;
    QStringList m_unwatchable;
    /// New art would take a stroke from under the user's hand, so it waits here for the draft to end.
    std::optional<ArtUpdate> m_update;
    Job m_job;
};

} // namespace hitmask::app
