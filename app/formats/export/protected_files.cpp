#include "formats/export/protected_files.hpp"

#include "formats/import/importers.hpp"
#include "formats/project/project_file.hpp"

#include <QFileInfo>

#include <algorithm>

namespace hitmask::app {
namespace {

/// Atlases and maps end in .json as some exports do, and often have the very name that the user would choose.
bool isDataOfAnotherTool(const QString& path) {
    const Result<FileData> file = path.endsWith(".json", Qt::CaseInsensitive) ? readFile(path) : FileData();
    return file && !file->bytes.isEmpty() && !file->bytes.left(64).contains("\"hitmask-") &&
           std::ranges::any_of(importers(),
                               [&](const Importer& importer) { return importer.recognises(*file); });
}

} // namespace

ProtectedFiles::ProtectedFiles(const QStringList& inputs) {
    for (const QString& input : inputs) {
        m_byFoldedPath.insert(realPath(input).toCaseFolded(), input);
    }
}

Failure ProtectedFiles::objectionTo(const QString& path) const {
    const QString remedy = QObject::tr("Export under another name.");
    if (holds(path)) {
        return Error{path, QObject::tr("The masks are made from this file, so it is not overwritten."),
                     remedy};
    }
    if (isProjectFile(path)) {
        return Error{path, QObject::tr("That is a project's name, so nothing is exported to it."), remedy};
    }
    if (isDataOfAnotherTool(path)) {
        return Error{path, QObject::tr("It is an atlas, a map or a tileset, so it is not overwritten."),
                     remedy};
    }
    if (path.endsWith(".png", Qt::CaseInsensitive) && holds(QFileInfo(path).path())) {
        return Error{path,
                     QObject::tr("The pictures in this folder are a sheet's frames, and it would join them."),
                     QObject::tr("Export to another folder.")};
    }
    return std::nullopt;
}

bool ProtectedFiles::holds(const QString& path) const {
    return std::ranges::any_of(m_byFoldedPath.values(realPath(path).toCaseFolded()),
                               [&](const QString& input) { return isSameFile(input, path); });
}

} // namespace hitmask::app
