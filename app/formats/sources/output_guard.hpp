#pragma once

#include "formats/disk/files.hpp"

#include <QMultiHash>

namespace hitmask::app {

/// Decides what any output may replace: exports, depfiles and projects, from the editor or the command line.
///
/// None replaces a file that the input is made from or refers to, nor another tool's map, tileset, atlas or
/// sprite file. Only a project replaces a project, and it replaces nothing else.
class OutputGuard {
public:
    enum class Output {
        Project,
        /// The user gave this very name.
        Named,
        /// Named, and all that is in the file stays but what an earlier export put there. So it may be a
        /// tileset, and an input too.
        Amended,
        /// The name was made up, as for a frame's picture. It replaces only what Hitmask wrote.
        Unnamed,
    };

    /// `inputs` are files, and folders whose pictures are frames.
    explicit OutputGuard(const QStringList& inputs);

    Result<> allows(Output output, const QString& path) const;

private:
    bool isInput(const QString& path) const;

    QMultiHash<QString, QString> m_byFoldedPath;
};

/// Every picture that Hitmask writes has this resolution.
constexpr int writtenDotsPerMetre = 2835;

/// Whether the picture is one of an export's: it says so, or it is a mask exactly as they are written.
bool isPictureByHitmask(const QString& path);

} // namespace hitmask::app
