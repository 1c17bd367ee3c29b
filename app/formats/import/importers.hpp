#pragma once

#include "formats/files.hpp"
#include "model/art.hpp"

#include <QStringList>

#include <span>

namespace hitmask::app {

/// All that one source brings.
struct Source {
    /// Their names are unique, and tell them apart when the source is read again.
    std::vector<SharedArt> sheets;
    /// Every file that was read, so that changes can be noticed.
    QStringList files;
};

/// One kind of file that can be opened. To add one, write its two functions and a row in `importers()`.
struct Importer {
    const char* name;
    /// For file dialogs only; files are recognised by their content.
    const char* patterns;
    bool (*recognises)(const FileData&);
    /// Throws `ReadError`.
    Source (*read)(const FileData&);
};

std::span<const Importer> importers();

/// Reads a source of any kind. Paths are absolute.
Result<Source> importSource(const QStringList& paths);

/// Reads a source for its first sheet's pixels alone.
Result<QImage> readPicture(const QString& path);

} // namespace hitmask::app
