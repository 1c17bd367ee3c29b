#pragma once

#include "editing/document/document.hpp"

#include <QDateTime>
#include <QLockFile>
#include <QThreadPool>
#include <QTimer>

namespace hitmask::app {

/// Unsaved work that an editor has left behind. Holding this keeps other editors from offering it too.
struct AbandonedWork {
    /// An ordinary project file.
    QString copy;
    /// The file that the work would have been saved to.
    SavedFile origin;
    QDateTime time;
    std::shared_ptr<QLockFile> claim;

    void discard() const;
};

/// Keeps a copy of the document in a folder for as long as it has unsaved changes.
class Recovery : public QObject {
    Q_OBJECT

public:
    Recovery(const Document& document, const QString& folder);
    /// The copy stays, unless `forget` was called.
    ~Recovery() override;

    /// What editors that no longer run have left in the folder, the latest first.
    std::vector<AbandonedWork> findAbandoned() const;
    /// For work that the document now holds: its old copy goes once there is a new one.
    void takeOver(const AbandonedWork& work);
    /// Removes the copy, since the user has given the changes up.
    void forget();

signals:
    /// Comes once, until a copy has been written again.
    void failed(const hitmask::app::Error& error);

private:
    void followDocument();
    void keep(const std::function<void()>& afterwards);
    Result<> write(const Snapshot& snapshot, const SavedFile& origin);

    const Document& m_document;
    QString m_folder;
    QString m_copy;
    QTimer m_pause;
    /// Tells other editors that this one is alive.
    QLockFile m_lock;
    /// The writer's alone.
    bool m_hasFailed = false;
    /// One thread, so that writing and removing happen in the order in which they were asked for.
    QThreadPool m_writer;
};

} // namespace hitmask::app
