#include "editing/document/recovery.hpp"

#include "formats/project/project_file.hpp"
#include "model/attaching/saved_frames.hpp"

#include <QDir>
#include <QUuid>

namespace hitmask::app {
namespace {

/// Holds the digest of the project's own file, a line break, and its path.
QString originFileOf(const QString& copy) {
    return copy + ".origin";
}

QString lockFileOf(const QString& copy) {
    return copy + ".lock";
}

SavedFile readOrigin(const QString& copy) {
    const Result<FileData> file = readFile(originFileOf(copy));
    const qsizetype end = file ? file->bytes.indexOf('\n') : -1;
    return end < 0 ? SavedFile()
                   : SavedFile{QString::fromUtf8(file->bytes.mid(end + 1)), file->bytes.left(end)};
}

void removeCopy(const QString& copy) {
    QFile::remove(copy);
    QFile::remove(originFileOf(copy));
}

} // namespace

void AbandonedWork::discard() const {
    removeCopy(copy);
}

Recovery::Recovery(const Document& document, const QString& folder)
    : m_document(document), m_folder(absolutePath(folder)),
      m_copy(m_folder + '/' + QUuid::createUuid().toString(QUuid::Id128) + ".hmproj"),
      m_lock(lockFileOf(m_copy)) {
    m_writer.setMaxThreadCount(1);
    m_pause.setSingleShot(true);
    m_pause.setInterval(1000);
    connect(&m_pause, &QTimer::timeout, this, [this] { keep({}); });
    connect(&document, &Document::settled, this, &Recovery::followDocument);
    connect(&document, &Document::fileStateChanged, this, &Recovery::followDocument);
}

Recovery::~Recovery() {
    m_writer.waitForDone();
}

void Recovery::followDocument() {
    if (!m_document.isModified()) {
        forget();
    }
    // A running pause is left alone, or steady painting would put the copy off for ever.
    if (!m_pause.isActive()) {
        m_pause.start();
    }
}

void Recovery::keep(const std::function<void()>& afterwards) {
    m_pause.stop();
    if (!m_document.isModified()) {
        return;
    }
    m_writer.clear();
    m_writer.start([this, afterwards, snapshot = m_document.committed(), origin = m_document.file()] {
        const Result<> written = attempt(m_copy, [&] { return write(snapshot, origin); });
        if (written && afterwards) {
            afterwards();
        }
        if (!std::exchange(m_hasFailed, !written) && !written) {
            emit failed(written.error());
        }
    });
}

void Recovery::takeOver(const AbandonedWork& work) {
    keep([work] { work.discard(); });
}

void Recovery::forget() {
    m_pause.stop();
    m_writer.clear();
    m_writer.start([this] {
        removeCopy(m_copy);
        m_lock.unlock();
    });
}

Result<> Recovery::write(const Snapshot& snapshot, const SavedFile& origin) {
    QDir().mkpath(m_folder);
    if (!m_lock.isLocked()) {
        m_lock.tryLock();
    }
    return writeFiles({{m_copy, projectText(projectToSave(snapshot), m_copy)},
                       {originFileOf(m_copy), origin.digest + '\n' + origin.path.toUtf8()}});
}

std::vector<AbandonedWork> Recovery::findAbandoned() const {
    std::vector<AbandonedWork> found;
    for (const QFileInfo& file : QDir(m_folder).entryInfoList({"*.hmproj"}, QDir::Files, QDir::Time)) {
        const QString copy = file.filePath();
        auto claim = std::make_shared<QLockFile>(lockFileOf(copy));
        // A lock is stale when its editor has died, however long that one has been open.
        claim->setStaleLockTime(0);
        if (copy != m_copy && claim->tryLock()) {
            found.push_back({copy, readOrigin(copy), file.lastModified(), std::move(claim)});
        }
    }
    return found;
}

} // namespace hitmask::app
