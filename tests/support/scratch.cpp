#include "support/scratch.hpp"

#include <QFileInfo>
#include <QProcess>

namespace hitmask::app {

QString Scratch::path(const QString& name) const {
    return QDir::cleanPath(QDir(m_folder.path()).filePath(name));
}

QString Scratch::write(const QString& name, const QByteArray& bytes) const {
    QFileInfo(path(name)).dir().mkpath(".");
    QFile file(path(name));
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size()) {
        qFatal("Cannot write %s", qPrintable(path(name)));
    }
    return path(name);
}

QString Scratch::write(const QString& name, const QImage& image) const {
    QFileInfo(path(name)).dir().mkpath(".");
    if (!image.save(path(name))) {
        qFatal("Cannot write %s", qPrintable(path(name)));
    }
    return path(name);
}

QByteArray Scratch::read(const QString& name) const {
    QFile file(path(name));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

std::optional<File> Scratch::masks(const QString& name) const {
    return File::open(path(name).toStdString());
}

Outcome Scratch::run(const QStringList& arguments) const {
    return runProgram(HITMASK_PROGRAM, arguments);
}

Outcome Scratch::runProgram(const QString& program, const QStringList& arguments) const {
    QProcess process;
    process.setWorkingDirectory(path());
    process.start(program, arguments);
    const bool hasEnded = process.waitForFinished() && process.exitStatus() == QProcess::NormalExit;
    return {hasEnded ? process.exitCode() : -1, process.readAllStandardOutput(),
            process.readAllStandardError()};
}

} // namespace hitmask::app
