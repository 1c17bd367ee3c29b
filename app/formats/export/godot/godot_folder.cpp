#include "formats/export/godot/godot_folder.hpp"

#include "formats/disk/files.hpp"
#include "formats/export/names.hpp"
#include "formats/import/importers.hpp"

#include <QDir>

namespace hitmask::app {

GodotFolder::GodotFolder(const QString& file) : m_file(file) {
    for (QFileInfo place(file); m_root.isEmpty() && place.path() != place.filePath();
         place.setFile(place.path())) {
        m_root = place.dir().exists("project.godot") ? place.path() : QString();
    }
}

QString GodotFolder::pathTo(const QString& other) const {
    return m_root.isEmpty() ? wayFrom(QFileInfo(m_file).dir(), other)
                            : "res://" + QDir(m_root).relativeFilePath(other);
}

QString GodotFolder::fileAt(const QString& path) const {
    const QString scheme = "res://";
    if (!path.startsWith(scheme)) {
        return pathFrom(QFileInfo(m_file).dir(), path);
    }
    return m_root.isEmpty() ? QString() : pathFrom(m_root, path.mid(scheme.size()));
}

QString GodotFolder::ownPictureOf(const Art& art) const {
    static const QStringList imported = {"png", "bmp", "jpg", "jpeg", "tga", "webp"};
    const bool isInProject =
        m_root.isEmpty() || !QDir(m_root).relativeFilePath(art.imageFile).startsWith("../");
    const bool isDrawable = !art.packing && !art.tilesetLook.transparent &&
                            imported.contains(QFileInfo(art.imageFile).suffix(), Qt::CaseInsensitive);
    return isInProject && isDrawable ? art.imageFile : QString();
}

QString GodotFolder::copyPathFor(const QString& sheet) const {
    const QString words = plainWordsFrom(sheet);
    return pngBeside(m_file,
                     words.isEmpty() || words == QFileInfo(m_file).completeBaseName() ? "art" : words);
}

} // namespace hitmask::app
