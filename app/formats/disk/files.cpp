#include "formats/disk/files.hpp"

#include "model/base/limits.hpp"

#include <QDir>
#include <QFileInfo>
#include <QRandomGenerator>
#include <QSaveFile>

#include <csignal>
#include <filesystem>

namespace hitmask::app {
namespace {

Error writeError(const QString& path, const QString& reason) {
    if (!QFileInfo(path).dir().exists()) {
        return {path, QObject::tr("It cannot be written, since its folder does not exist."),
                QObject::tr("Create the folder, or choose another place.")};
    }
    return {path, QObject::tr("It cannot be written: %1.").arg(reason),
            QObject::tr("Choose another place, or check the permissions and the free space.")};
}

/// Puts the file's bytes safely on disk at `place`, which is its own path or one beside it.
Result<> saveAt(const QString& place, const FileData& data) {
    const QFileInfo old(data.path);
    if (old.exists() && !(old.isFile() && old.isWritable())) {
        return writeError(data.path, old.isFile() ? QObject::tr("it is read-only")
                                                  : QObject::tr("it is a folder or a device"));
    }
    QSaveFile file(place);
    if (!file.open(QIODevice::WriteOnly)) {
        return writeError(data.path, file.errorString());
    }
    // A full disk may show only when the buffer is flushed, and commit() does not check that.
    if (file.write(data.bytes) != data.bytes.size() || !file.flush()) {
        // Qt keeps no cause for a write that got part of the way.
        return writeError(data.path,
                          file.error() != QFileDevice::NoError ? file.errorString() : qt_error_string());
    }
    if (old.exists()) {
        file.setPermissions(old.permissions());
    }
    return file.commit() ? Result<>() : writeError(data.path, file.errorString());
}

/// Files that wait beside their places, closed, since a process may hold only so many open.
/// What has not been moved in when it ends is cleared away.
class Staging {
public:
    Staging() = default;
    Q_DISABLE_COPY_MOVE(Staging)

    ~Staging() {
        for (const QString& place : m_places) {
            QFile::remove(place + m_suffix);
        }
        // The deepest go first, and only empty ones.
        for (const QString& folder : m_newFolders) {
            QDir().rmdir(folder);
        }
    }

    /// A folder that cannot be made shows as a file that cannot be written.
    void makeFolder(const QString& folder) {
        if (const QFileInfo place(folder); !place.exists() && place.absolutePath() != folder) {
            makeFolder(place.absolutePath());
            if (QDir().mkdir(folder)) {
                m_newFolders.prepend(folder);
            }
        }
    }

    Result<> add(const FileData& file) {
        m_places.append(realPath(file.path));
        return saveAt(m_places.back() + m_suffix, file);
    }

    Result<> moveIn() {
        for (; !m_places.isEmpty(); m_places.removeLast()) {
            // Unlike Qt's, this rename replaces the old file in one step.
            std::error_code error;
            std::filesystem::rename(QString(m_places.back() + m_suffix).toStdU16String(),
                                    m_places.back().toStdU16String(), error);
            if (error) {
                return writeError(m_places.back(), QString::fromStdString(error.message()));
            }
        }
        return {};
    }

private:
    QString m_suffix = '.' + QString::number(QRandomGenerator::global()->generate(), 36) + ".part";
    QStringList m_places;
    QStringList m_newFolders;
};

} // namespace

QString absolutePath(const QString& path) {
    return QDir::cleanPath(QFileInfo(path).absoluteFilePath());
}

QString realPath(const QString& path) {
    const QFileInfo place(absolutePath(path));
    if (place.exists()) {
        return place.canonicalFilePath();
    }
    return place.fileName().isEmpty() ? place.filePath()
                                      : QDir(realPath(place.absolutePath())).filePath(place.fileName());
}

QString followedLink(const QString& path) {
    return QFileInfo(path).isSymLink() ? realPath(path) : absolutePath(path);
}

QString pathFrom(const QDir& folder, const QString& way) {
    const bool leadsUp = QDir::cleanPath(way).startsWith("..");
    return QDir::cleanPath((leadsUp ? QDir(realPath(folder.path())) : folder).absoluteFilePath(way));
}

QString wayFrom(const QDir& folder, const QString& path) {
    QString way = folder.relativeFilePath(path);
    if (way.startsWith("..") && !isSameFile(pathFrom(folder, way), path)) {
        const QFileInfo file(path);
        way = QDir(realPath(folder.path()))
                  .relativeFilePath(QDir(realPath(file.path())).filePath(file.fileName()));
    }
    return way.isEmpty() ? "." : way;
}

bool isSameFile(const QString& first, const QString& second) {
    // Only the file system knows whether two spellings are one name.
    std::error_code unknown;
    return realPath(first) == realPath(second) ||
           std::filesystem::equivalent(first.toStdU16String(), second.toStdU16String(), unknown);
}

Result<FileData> readFile(const QString& path) {
    const QFileInfo place(path);
    if (!place.exists()) {
        return Error{path, QObject::tr("There is no such file."), QObject::tr("Check its name and folder."),
                     absolutePath(path)};
    }
    if (!place.isFile()) {
        return Error{path, QObject::tr("It is a folder or a device, not a file."),
                     QObject::tr("Choose a file.")};
    }
    if (place.size() > limits::fileBytes) {
        return Error{path, QObject::tr("It is larger than %1 MiB.").arg(limits::fileBytes >> 20),
                     QObject::tr("Check that it is the right file.")};
    }
    QFile file(path);
    const QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    if (file.error() != QFileDevice::NoError) {
        return Error{path, QObject::tr("It cannot be read: %1.").arg(file.errorString()),
                     QObject::tr("Check its permissions.")};
    }
    return FileData{path, bytes};
}

Result<> writeFiles(const std::vector<FileData>& files, const QStringList& folders) {
    Staging staging;
    for (const QString& folder : folders) {
        staging.makeFolder(absolutePath(folder));
    }
    for (const FileData& file : files) {
        // The last one has nothing to wait for.
        if (Result<> saved = &file == &files.back() ? saveAt(file.path, file) : staging.add(file); !saved) {
            return saved;
        }
    }
    return staging.moveIn();
}

void surviveFileSizeLimit() {
#ifdef SIGXFSZ
    static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
#endif
}

} // namespace hitmask::app
