#include "formats/export/godot/godot_project.hpp"

#include "formats/export/names.hpp"
#include "formats/export/png_export.hpp"
#include "formats/import/importers.hpp"
#include "formats/sources/output_guard.hpp"
#include "model/raster/pixels.hpp"

#include <QDir>

namespace hitmask::app {
namespace {

/// Of its 32, the first is the world's.
constexpr std::ptrdiff_t godotLayersLeft = 31;

} // namespace

qint64 godotBitOf(const Project& project, const Layer& layer, const QString& file) {
    const auto place = std::ranges::find(project.layers, layer.id, &Layer::id) - project.layers.begin();
    if (place >= godotLayersLeft) {
        throw Refusal{{file,
                       QObject::tr("Godot has room for the first %2 layers, and \"%1\" is not among them.")
                           .arg(layer.name, QString::number(godotLayersLeft)),
                       QObject::tr("Move it up in the project, or choose other layers to export.")}};
    }
    return godotWorldBit << (place + 1);
}

qint64 godotBitsOfAll(const Project& project) {
    return ((qint64{1} << std::min(std::ssize(project.layers), godotLayersLeft)) - 1) << 1;
}

std::optional<FileData> existingFile(const QString& path) {
    return QFileInfo(path).size() == 0 ? std::nullopt : std::optional(orThrow(readFile(path)));
}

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

QImage pictureForGodot(const Art& art, const std::optional<FrameGrid>& grid) {
    QImage picture = grid ? framesInGrid(art, *grid) : blankImage(art.image.size());
    if (!grid && !picture.isNull()) {
        copyPixels(art.image, art.image.rect(), picture, {});
        picture.setText("Software", "Hitmask");
    }
    const std::optional<QRgb> key = art.tilesetLook.transparent;
    for (int y = 0; key && y < picture.height(); ++y) {
        std::ranges::replace(std::span(pixelRow(picture, y), picture.width()), *key | ~RGB_MASK, 0);
    }
    return picture;
}

void addPictureFile(std::vector<FileData>& files, const QString& path, const QImage& picture) {
    if (QFileInfo::exists(path) && !isPictureByHitmask(path)) {
        if (const Result<QImage> theirs = readPicture(path); theirs && looksTheSame(*theirs, picture)) {
            return;
        }
    }
    files.push_back(pngFile(path, picture));
}

} // namespace hitmask::app
