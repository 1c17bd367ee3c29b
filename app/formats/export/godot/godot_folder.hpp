#pragma once

#include "model/art/art.hpp"

namespace hitmask::app {

/// The Godot project around one of its files, whether or not either exists yet.
class GodotFolder {
public:
    explicit GodotFolder(const QString& file);

    /// How the file names another.
    QString pathTo(const QString& other) const;
    /// The other way round. Empty if the path counts from a project that is not there.
    QString fileAt(const QString& path) const;

    /// The sheet's own picture if Godot can draw that as it is; else empty.
    QString ownPictureOf(const Art& art) const;
    /// Where the export puts a picture of the sheet otherwise.
    QString copyPathFor(const QString& sheet) const;

private:
    QString m_file;
    /// Empty if no folder around the file has a `project.godot`.
    QString m_root;
};

} // namespace hitmask::app
