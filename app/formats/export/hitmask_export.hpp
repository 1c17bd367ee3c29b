#pragma once

#include "formats/export/exporters.hpp"

namespace hitmask::app {

/// The whole project as the bytes of a `.hitmask` file. `path` is for the error.
Result<QByteArray> hitmaskBytes(const Project& project, const QString& path);
/// Those bytes as a game loads them. Exports that are made from this cannot disagree with the game.
/// Throws `ReadError`.
File maskFileOf(const QByteArray& bytes, const QString& path);

std::vector<FileData> renderHitmask(const Project& project, const ExportTarget& target);

} // namespace hitmask::app
