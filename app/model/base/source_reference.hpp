#pragma once

#include <QStringList>

#include <map>

namespace hitmask::app {

/// Files that the user has located: from where each was expected (`Error::missing`) to where it is.
using Replacements = std::map<QString, QString>;

/// Which sheet or map of which files. All paths are absolute.
struct SourceReference {
    /// More than one when several pictures are the frames of one sheet.
    QStringList paths;
    /// Names the sheet or map when the source may bring several.
    QString part = {};
    Replacements replacements = {};

    bool isSamePart(const SourceReference& other) const { return paths == other.paths && part == other.part; }
    bool operator==(const SourceReference&) const = default;
};

} // namespace hitmask::app
