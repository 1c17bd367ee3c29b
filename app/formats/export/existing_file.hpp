#pragma once

#include "formats/disk/files.hpp"

#include <QFileInfo>

namespace hitmask::app {

/// The file that an export finds at its path, unless there is none or it is empty. Throws `Refusal`.
inline std::optional<FileData> existingFile(const QString& path) {
    return QFileInfo(path).size() == 0 ? std::nullopt : std::optional(orThrow(readFile(path)));
}

} // namespace hitmask::app
