#pragma once

#include "support/scratch.hpp"

#include <QDir>

namespace hitmask::app {

/// Copies a folder of `tests/formats/cases` to the top of the scratch folder.
inline void copyCase(const Scratch& scratch, const QString& name) {
    for (const QFileInfo& file :
         QDir(HITMASK_SOURCE_FOLDER "/tests/formats/cases/" + name).entryInfoList(QDir::Files)) {
        QFile::remove(scratch.path(file.fileName()));
        QFile::copy(file.filePath(), scratch.path(file.fileName()));
    }
}

/// The path of a file in one of those folders, for a test that only reads it.
inline QString caseFile(const QString& name) {
    return HITMASK_SOURCE_FOLDER "/tests/formats/cases/" + name;
}

} // namespace hitmask::app
