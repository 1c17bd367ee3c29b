#pragma once

#include "formats/disk/files.hpp"
#include "model/art/art.hpp"
#include "model/maps/map_content.hpp"

#include <QStringList>

#include <span>

namespace hitmask::app {

/// All that one source brings.
struct Source {
    /// Their names are unique, and tell them apart when the source is read again.
    std::vector<SharedArt> sheets;
    /// Files that it refers to and that were not read, such as a map's background.
    QStringList unreadFiles = {};
    /// Their names are unique too. Each map's tilesets are among the sheets, under the same names.
    std::vector<SharedMap> maps = {};
    /// What it was read with.
    Replacements replacements = {};
};

class SourceFiles;

/// One kind of file that can be opened. To add one, write its two functions and a row in `importers()`.
struct Importer {
    const char* name;
    /// For file dialogs and for searching folders. A file is recognised by its content.
    const char* patterns;
    bool (*recognises)(const FileData&);
    /// Reads other files through the second argument. Throws `Refusal`.
    Source (*read)(const FileData&, SourceFiles&);
    /// It is an atlas or a tileset, which says how a picture in another file is cut.
    bool describesPicture = false;
};

std::span<const Importer> importers();
/// The patterns of those that describe a picture, each once.
QStringList descriptionPatterns();

/// The error for a file whose kind is not known. It has these words unless the content explains more.
Error unreadableKind(const FileData& file, const QString& cause, const QString& remedy);

/// Reads a source of any kind. Paths are absolute. Several pictures, or a folder of them, give one sheet.
/// After an error with `missing` set, try again with a replacement for that file.
Result<Source> importSource(const QStringList& paths, const Replacements& replacements = {});
/// The same. Afterwards `files` knows what was read, also if it failed.
Result<Source> importSource(const QStringList& paths, SourceFiles& files);

/// Reads a source for its first sheet's pixels alone.
Result<QImage> readPicture(const QString& path);

} // namespace hitmask::app
