#include "formats/export/exporters.hpp"

#include "formats/export/header_export.hpp"
#include "formats/export/hitmask_export.hpp"
#include "formats/export/json_export.hpp"
#include "formats/export/names.hpp"
#include "formats/export/png_export.hpp"
#include "formats/export/protected_files.hpp"
#include "formats/export/tiled/tileset_export.hpp"
#include "model/snapshot/problems.hpp"

#include <QDir>
#include <QFileInfo>
#include <QSet>

#include <algorithm>

namespace hitmask::app {
namespace {

const Exporter* findExporter(const QString& word, const char* Exporter::*member) {
    const auto found = std::ranges::find(exporters(), word.toLower(), member);
    return found == exporters().end() ? nullptr : &*found;
}

Result<std::vector<FileData>> renderTarget(const Project& project, const ExportTarget& target) {
    const Exporter* exporter = exporterNamed(target.format);
    if (exporter == nullptr) {
        return Error{target.path, QObject::tr("There is no export format named \"%1\".").arg(target.format),
                     QObject::tr("Remove this export from the project.")};
    }
    for (const QString& name : target.options.keys()) {
        if (!exporter->hasOption(name)) {
            return Error{target.path,
                         QObject::tr("The format %1 has no option \"%2\".").arg(target.format, name),
                         QObject::tr("Change this export in the project.")};
        }
    }
    for (const ExportOption& option : exporter->options) {
        const QString value = option.valueIn(target);
        if (const std::optional<QString> wanted = option.objectionTo(value)) {
            return Error{target.path,
                         QObject::tr("Its %1 is \"%2\", but must be %3.").arg(option.name, value, *wanted),
                         QObject::tr("Change this export in the project.")};
        }
    }
    try {
        return exporter->render(project, target);
    } catch (const ReadError& failure) {
        return failure.error;
    }
}

bool isOnDisk(const FileData& file) {
    const Result<FileData> written = readFile(file.path);
    return written && written->bytes == file.bytes;
}

/// Git may have changed a text's line ends, and another computer compresses the same picture differently.
bool isUpToDate(const FileData& file) {
    const Result<FileData> written = readFile(file.path);
    if (!written || written->bytes == file.bytes) {
        return static_cast<bool>(written);
    }
    if (file.bytes.startsWith("\x89PNG")) {
        const QImage ours = QImage::fromData(file.bytes);
        const QImage theirs = QImage::fromData(written->bytes);
        return !ours.isNull() && ours.offset() == theirs.offset() &&
               ours == theirs.convertToFormat(ours.format());
    }
    return !file.bytes.contains('\0') && QByteArray(written->bytes).replace("\r\n", "\n") == file.bytes;
}

} // namespace

bool Exporter::hasOption(const QString& name) const {
    return std::ranges::find(options, name, &ExportOption::name) != options.end();
}

std::span<const Exporter> exporters() {
    static constexpr auto table = std::to_array<Exporter>({
        {"hitmask",
         "Hitmask file",
         "Everything, for the Hitmask library or its pygame module.",
         "hitmask",
         {},
         renderHitmask},
        {"header", "C header", "The Hitmask file as an array, with a constant for each name.", "h",
         headerOptions, renderHeader},
        {"png", "PNG of a sheet", "A sheet's masks as alpha, in the layout of its art.", "png",
         sheetPngOptions, renderSheetPng},
        {"png-frames", "PNG for each frame", "A file for each frame of a sheet, with its mask as alpha.",
         "png", framePngOptions, renderFramePngs},
        {"png-map", "PNG of a map", "A whole map as alpha.", "png", mapPngOptions, renderMapPng},
        {"json", "Pixels as JSON", "Everything, with masks as rows of text.", "json", {}, renderPixelJson},
        {"shapes", "Shapes as JSON", "Everything, with masks as outlines, convex pieces and rectangles.",
         "json", shapeJsonOptions, renderShapeJson},
        {"tsx", "Tiled tileset", "Collision polygons, in a new tileset or in one that exists.", "tsx",
         tilesetOptions, renderXmlTileset, true},
        {"tsj", "Tiled tileset (JSON)", "Collision polygons, in a new JSON tileset or in one that exists.",
         "tsj", tilesetOptions, renderJsonTileset, true},
    });
    return table;
}

const Exporter* exporterNamed(const QString& format) {
    return findExporter(format, &Exporter::format);
}

const Exporter* exporterForPath(const QString& path) {
    const QString suffix = QFileInfo(path).suffix().toLower();
    if ((suffix == "json" || suffix == "xml") && isTilesetFile(path)) {
        return exporterNamed(suffix == "json" ? "tsj" : "tsx");
    }
    return findExporter(suffix, &Exporter::extension);
}

Result<std::vector<FileData>> renderExports(const Project& project,
                                            const std::vector<ExportTarget>& targets) {
    if (const std::vector<Problem> problems = findProblems(project);
        !problems.empty() && problems[0].preventsExport()) {
        return problems[0].error;
    }
    std::vector<FileData> files;
    QSet<QString> places;
    for (const ExportTarget& target : targets) {
        Result<std::vector<FileData>> rendered = renderTarget(project, target);
        if (!rendered) {
            return rendered.error();
        }
        for (FileData& file : *rendered) {
            const QString place = realPath(file.path);
            if (places.contains(place)) {
                return Error{file.path, QObject::tr("Two exports would write this file."),
                             QObject::tr("Give one of them another name.")};
            }
            places.insert(place);
            files.push_back(std::move(file));
        }
    }
    return files;
}

Result<QStringList> writeExports(const Project& project, const std::vector<ExportTarget>& targets,
                                 const QStringList& inputs, std::vector<FileData> others) {
    Result<PreparedExports> prepared = prepareExports(project, targets, inputs);
    if (!prepared) {
        return prepared.error();
    }
    std::ranges::move(others, std::back_inserter(prepared->files));
    if (const Failure failure = prepared->write()) {
        return *failure;
    }
    return prepared->paths;
}

Result<PreparedExports> prepareExports(const Project& project, const std::vector<ExportTarget>& targets,
                                       const QStringList& inputs) {
    Result<std::vector<FileData>> files = renderExports(project, targets);
    if (!files) {
        return files.error();
    }
    const ProtectedFiles protectedFiles(inputs);
    QStringList amended;
    QStringList folders;
    for (const ExportTarget& target : targets) {
        if (exporterNamed(target.format)->amendsFile) {
            amended.append(target.path);
        }
        if (std::ranges::find(project.exports, target) != project.exports.end()) {
            folders.append(QFileInfo(target.path).absolutePath());
        }
    }
    QStringList paths;
    for (const FileData& file : *files) {
        if (const Failure objection =
                amended.contains(file.path) ? Failure() : protectedFiles.objectionTo(file.path)) {
            return *objection;
        }
        paths.append(file.path);
    }
    // A build tool expects the file that it asked for to get a new date. Others are touched only to change
    // them: frames may be thousands, and Tiled and the editor would both reload a tileset.
    std::erase_if(*files, [&](const FileData& file) {
        const bool isNamed = std::ranges::find(targets, file.path, &ExportTarget::path) != targets.end();
        return (!isNamed || amended.contains(file.path)) && isOnDisk(file);
    });
    return PreparedExports{std::move(*files), folders, paths};
}

QString fileInTheWay(const ExportTarget& target) {
    const Exporter* exporter = exporterNamed(target.format);
    if (exporter == nullptr || exporter->amendsFile) {
        return {};
    }
    if (!exporter->hasOption(frameNamesOption.name)) {
        return QFileInfo(target.path).isFile() ? target.path : QString();
    }
    const QString start = pngBeside(target.path, {}).chopped(4);
    const QFileInfoList pictures = QFileInfo(target.path).dir().entryInfoList({"*.png"}, QDir::Files);
    const auto found = std::ranges::find_if(
        pictures, [&](const QFileInfo& picture) { return picture.filePath().startsWith(start); });
    return found == pictures.end() ? QString() : found->filePath();
}

Failure findStaleExport(const Project& project) {
    const Result<std::vector<FileData>> files = renderExports(project, project.exports);
    if (!files) {
        return files.error();
    }
    const auto stale = std::ranges::find_if_not(*files, isUpToDate);
    if (stale == files->end()) {
        return std::nullopt;
    }
    return Error{stale->path,
                 QFileInfo::exists(stale->path) ? QObject::tr("This export is out of date.")
                                                : QObject::tr("This export is missing."),
                 QObject::tr("Export the project again.")};
}

} // namespace hitmask::app
