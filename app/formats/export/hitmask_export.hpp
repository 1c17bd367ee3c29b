#pragma once

#include "formats/export/exporters.hpp"

namespace hitmask::app {

/// The whole project as the bytes of a `.hitmask` file. `path` is for the error.
Result<QByteArray> hitmaskBytes(const Snapshot& snapshot, const QString& path, const Progress& progress = {});
/// The same. If the project keeps its tiles, `takeTiles` gets those of each map, layer by layer.
Result<QByteArray> hitmaskBytes(const Snapshot& snapshot, const QString& path, const Progress& progress,
                                const std::function<void(Piles)>& takeTiles);
/// Those bytes as a game loads them. Exports that are made from this cannot disagree with the game.
/// Throws `Refusal`.
File maskFileOf(const QByteArray& bytes, const QString& path);
/// The same for a file of one sheet.
File maskFileOfSheet(const Snapshot& snapshot, const Sheet& sheet, const QString& path,
                     const Progress& progress);

std::vector<FileData> renderHitmask(const Snapshot& snapshot, const ExportTarget& target,
                                    const Progress& progress);

} // namespace hitmask::app
