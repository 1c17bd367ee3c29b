#include "formats/sources/output_guard.hpp"

#include "formats/import/foreign_files.hpp"
#include "formats/import/images/image_import.hpp"
#include "formats/import/importers.hpp"
#include "formats/json/json_outline.hpp"
#include "formats/project/project_file.hpp"
#include "model/raster/pixels.hpp"

#include <QFileInfo>

#include <algorithm>

namespace hitmask::app {
namespace {

/// A map that is damaged, or in the middle of a merge, is known by nothing else.
bool hasExtensionOfAnotherTool(const QString& path) {
    static const QStringList extensions = {"tmx", "tmj",      "tsx",           "tsj",  "tx",
                                           "tj",  "world",    "tiled-project", "ldtk", "ldtkl",
                                           "ase", "aseprite", "atlas",         "plist"};
    return extensions.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

/// Masks for a game, as a mask file or as JSON.
bool isEarlierExport(const FileData& file) {
    const QByteArray format = outermostText(file, "format");
    return format == "hitmask-pixels" || format == "hitmask-shapes" ||
           File::load(file.bytes.constData(), file.bytes.size()).has_value();
}

/// Goes by the content too, since atlases and maps end in .json as some exports do.
bool isDataOfAnotherTool(const QString& path) {
    const Result<FileData> file = readFile(path);
    if (file && isEarlierExport(*file)) {
        return false;
    }
    if (hasExtensionOfAnotherTool(path) || hasExtensionOfAnotherTool(realPath(path))) {
        return true;
    }
    if (!file || isImage(*file)) {
        return false;
    }
    return foreignKind(*file) || std::ranges::any_of(importers(), [&](const Importer& importer) {
               // A file that an importer stumbles over is one of its kind.
               const Result<bool> isKnown = attempt(path, [&] { return importer.recognises(*file); });
               return !isKnown || *isKnown;
           });
}

} // namespace

bool isPictureByHitmask(const QString& path) {
    const QImage picture(path, "png");
    if (picture.text("Software") == "Hitmask") {
        return true;
    }
    bool isMask = picture.format() == QImage::Format_ARGB32 && picture.textKeys().isEmpty() &&
                  picture.dotsPerMeterX() == writtenDotsPerMetre;
    for (int y = 0; isMask && y < picture.height(); ++y) {
        isMask = std::ranges::all_of(std::span(pixelRow(picture, y), picture.width()),
                                     [](QRgb pixel) { return pixel == 0 || pixel == qRgb(255, 255, 255); });
    }
    return isMask;
}

OutputGuard::OutputGuard(const QStringList& inputs) {
    for (const QString& input : inputs) {
        m_byFoldedPath.insert(realPath(input).toCaseFolded(), input);
    }
}

Result<> OutputGuard::allows(Output output, const QString& path) const {
    const QString remedy = QObject::tr("Choose another name.");
    const bool holdsSomething = QFileInfo(path).isFile() && QFileInfo(path).size() > 0;
    if (output != Output::Project && isProjectFile(path)) {
        return Error{path, QObject::tr("That is a project's name, so nothing is exported to it."), remedy};
    }
    if (output == Output::Amended) {
        return {};
    }
    if (isInput(path)) {
        return Error{path,
                     QObject::tr("The masks are made from this file, or from one that refers to it, so it is "
                                 "not overwritten."),
                     remedy};
    }
    if (output == Output::Project && holdsSomething && !isProjectFile(path)) {
        return Error{path, QObject::tr("It exists and is not a project, so it is not overwritten."), remedy};
    }
    if (output == Output::Named && holdsSomething && isDataOfAnotherTool(path)) {
        return Error{
            path,
            QObject::tr(
                "It is another program's map, tileset, atlas, art or project, so it is not overwritten."),
            remedy};
    }
    if (output == Output::Unnamed && holdsSomething && !isPictureByHitmask(path)) {
        return Error{
            path,
            QObject::tr(
                "The export needs this name, but Hitmask did not write the file, so it is not overwritten."),
            QObject::tr("Export under another name, or move the file away.")};
    }
    if (path.endsWith(".png", Qt::CaseInsensitive) && isInput(QFileInfo(path).path())) {
        return Error{path,
                     QObject::tr("The pictures in this folder are a sheet's frames, and it would join them."),
                     QObject::tr("Export to another folder.")};
    }
    return {};
}

bool OutputGuard::isInput(const QString& path) const {
    return std::ranges::any_of(m_byFoldedPath.values(realPath(path).toCaseFolded()),
                               [&](const QString& input) { return isSameFile(input, path); });
}

} // namespace hitmask::app
