#pragma once

#include "editing/document.hpp"
#include "editing/job.hpp"

#include <QDateTime>
#include <QFileSystemWatcher>
#include <QTimer>

namespace hitmask::app {

/// Reads the document's art again when its files change, once the writing has settled.
class SourceWatcher : public QObject {
    Q_OBJECT

public:
    explicit SourceWatcher(Document& document);

    /// Reads everything again, for file systems that give no notice of changes.
    void reloadAll();

signals:
    void reloaded();

private:
    struct Stamp {
        QDateTime modified;
        /// A copy or a checkout can keep a file's size and time, but not this.
        QDateTime touched;
        qint64 size = 0;

        bool operator==(const Stamp&) const = default;
    };

    static Stamp stampOf(const QString& path);

    void followDocument();
    void watchFiles();
    void noticeChanges();
    void reload();

    Document& m_document;
    QFileSystemWatcher m_watcher;
    QTimer m_settling;
    std::map<QString, Stamp> m_stamps;
    QStringList m_changed;
    Job m_job;
};

} // namespace hitmask::app
