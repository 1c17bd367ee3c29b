#pragma once

#include "formats/export/frame_grid.hpp"
#include "formats/export/godot/godot_document.hpp"
#include "model/snapshot/snapshot.hpp"

/// How what is exported fits into a Godot project: its paths, pictures and collision layers.
namespace hitmask::app {

/// Where a resource or a node says what Hitmask wrote. Godot keeps it when it saves.
inline constexpr auto godotRecordKey = "metadata/hitmask";

/// Godot's collision layer 1, which a body meets unless it is told otherwise.
constexpr qint64 godotWorldBit = 1;
/// The project's first layer is Godot's layer 2, and so on, in every export. Throws `Refusal` past the last.
qint64 godotBitOf(const Project& project, const Layer& layer, const QString& file);
qint64 godotBitsOfAll(const Project& project);

/// The file at a path, unless there is none or it is empty. Throws `Refusal`.
std::optional<FileData> existingFile(const QString& path);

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

/// Frames in the art's own layout, or in `grid`. What a tileset calls transparent is so.
QImage pictureForGodot(const Art& art, const std::optional<FrameGrid>& grid = {});
/// Adds the picture to `files`, unless another program, such as an optimiser, has saved the same there.
void addPictureFile(std::vector<FileData>& files, const QString& path, const QImage& picture);

} // namespace hitmask::app
