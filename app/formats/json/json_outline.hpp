#pragma once

#include "formats/disk/files.hpp"

#include <QSet>

/// What a quick pass over a JSON file tells without building its tree, also if the file is damaged.
namespace hitmask::app {

/// Whether the first bytes of a file could be those of a JSON object.
bool startsLikeJsonObject(const QByteArray& bytes);

/// The names of the outermost object's members, which are enough to tell what kind of file it is. Empty for
/// anything but a JSON object.
QSet<QByteArray> outermostNames(const FileData& file);

/// The text of the outermost object's member of this name, with its escapes; empty if there is none.
QByteArray outermostText(const FileData& file, QByteArrayView name);

/// The length of the longest list or object that is a member of this name, at any depth.
qsizetype mostEntriesOf(const FileData& file, QByteArrayView name);

} // namespace hitmask::app
