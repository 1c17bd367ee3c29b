#pragma once

#include "formats/disk/files.hpp"

#include <QMultiHash>

namespace hitmask::app {

/// What no export may change: the files and folders that masks are made from, projects, and other tools'
/// data.
class ProtectedFiles {
public:
    explicit ProtectedFiles(const QStringList& inputs);

    /// Why nothing may be written there, if that is so.
    Failure objectionTo(const QString& path) const;

private:
    bool holds(const QString& path) const;

    QMultiHash<QString, QString> m_byFoldedPath;
};

} // namespace hitmask::app
