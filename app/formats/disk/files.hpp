#pragma once

#include "model/base/result.hpp"

#include <QByteArray>
#include <QStringList>

#include <vector>

class QDir;

namespace hitmask::app {

/// A whole file, read or about to be written.
struct FileData {
    QString path;
    QByteArray bytes;
};

/// Absolute and without `.` or `..`, so that one file has one spelling.
QString absolutePath(const QString& path);
/// Absolute, and with links followed as far as the path exists.
QString realPath(const QString& path);
/// Absolute, and if the file itself is a link, where that leads.
QString followedLink(const QString& path);
/// Whether the two paths lead to one file, through links too.
bool isSameFile(const QString& first, const QString& second);
/// Where a relative path leads from a folder, and the way there. If the folder is reached through a link,
/// ".." is the parent of the place where it really is.
QString pathFrom(const QDir& folder, const QString& way);
QString wayFrom(const QDir& folder, const QString& path);

Result<FileData> readFile(const QString& path);

/// Writes each file beside its place, and moves them in only when all are safely on disk. So after a failure
/// or a crash, each file is the old one or the new one. The `folders` are made where they are missing, and
/// removed again after a failure.
Result<> writeFiles(const std::vector<FileData>& files, const QStringList& folders = {});

/// Makes a write past the limit on a file's size fail like any other, where it would end the program.
void surviveFileSizeLimit();

} // namespace hitmask::app
