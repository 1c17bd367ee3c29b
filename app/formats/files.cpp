#include "formats/files.hpp"

#include "model/limits.hpp"

#include <QDir>
#include <QFileInfo>
#include <QSaveFile>

#include <memory>

namespace hitmask::app {
namespace {

Error writeError(const QFileDevice& file) {
    const QFileInfo place(file.fileName());
    if (!place.dir().exists()) {
        return {file.fileName(), QObject::tr("It cannot be written, since its folder does not exist."),
                QObject::tr("Create the folder, or choose another place.")};
    }
    const QString reason = place.isDir() ? QObject::tr("it is a folder") : file.errorString();
    return {file.fileName(), QObject::tr("It cannot be written: %1.").arg(reason),
            QObject::tr("Choose another place, or check the permissions and the free space.")};
}

} // namespace

QString absolutePath(const QString& path) {
    return QDir::cleanPath(QFileInfo(path).absoluteFilePath());
}

bool isSameFile(const QString& first, const QString& second) {
    const QString real = QFileInfo(first).canonicalFilePath();
    return absolutePath(first) == absolutePath(second) ||
           (!real.isEmpty() && real == QFileInfo(second).canonicalFilePath());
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

Failure writeFiles(const std::vector<FileData>& files) {
    std::vector<std::unique_ptr<QSaveFile>> staged;
    for (const FileData& data : files) {
        QSaveFile& file = *staged.emplace_back(std::make_unique<QSaveFile>(data.path));
        // A full disk may show only when the buffer is flushed, and commit() does not check that.
        if (!file.open(QIODevice::WriteOnly) || file.write(data.bytes) != data.bytes.size() ||
            !file.flush()) {
            return writeError(file);
        }
    }
    for (const std::unique_ptr<QSaveFile>& file : staged) {
        if (!file->commit()) {
            return writeError(*file);
        }
    }
    return std::nullopt;
}

} // namespace hitmask::app
