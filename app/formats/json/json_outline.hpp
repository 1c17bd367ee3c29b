#pragma once

#include "formats/disk/files.hpp"

#include <QSet>

/// What a quick pass over a JSON file tells without building its tree, also if the file is damaged.
namespace hitmask::app {

/// The names of the outermost object's members, which are enough to tell what kind of file it is. Empty for
/// anything but a JSON object.
QSet<QByteArray> outermostNames(const FileData& file);

/// The length of the longest list or object that is a member of this name, at any depth.
qsizetype mostEntriesOf(const FileData& file, QByteArrayView name);

} // namespace hitmask::app
