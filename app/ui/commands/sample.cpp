#include "ui/commands/sample.hpp"

#include "formats/project/project_file.hpp"

#include <QDir>

namespace hitmask::app {
namespace {

QDir sampleFolder(const WindowParts& parts) {
    return absolutePath(parts.dataFolder + "/sample-" HITMASK_VERSION);
}

/// The art becomes ordinary files, so that a saved copy of the project works on the command line too.
Result<> unpackArt(const QDir& folder) {
    std::vector<FileData> files;
    for (const QFileInfo& packed : QDir(":/sample").entryInfoList({"*.png", "*.tmx"})) {
        if (const Result<FileData> file = readFile(packed.filePath());
            file && !folder.exists(packed.fileName())) {
            files.push_back({folder.filePath(packed.fileName()), file->bytes});
        }
    }
    folder.mkpath(".");
    return writeFiles(files);
}

Result<> openBuiltIn(WindowParts& parts, const QString& name) {
    const QDir folder = sampleFolder(parts);
    if (Result<> unpacked = unpackArt(folder); !unpacked) {
        return unpacked;
    }
    const Result<FileData> text = readFile(":/sample/" + name);
    const Result<Project> sample = text ? parseProject({folder.filePath(name), text->bytes}) : text.error();
    if (!sample) {
        return sample.error();
    }
    parts.editor.document.open(OpenedProject::of(*sample));
    return {};
}

} // namespace

Result<> loadSample(WindowParts& parts) {
    if (Result<> opened = openBuiltIn(parts, "sample.hmproj"); !opened) {
        return opened;
    }
    const Project& sample = parts.editor.project();

    // The fox in the moon's hollow: the boxes overlap, the pixels do not.
    const LayerId solid = sample.layers.front().id;
    const auto sheetNamed = [&](const QString& name) {
        return std::ranges::find(sample.sheets, name, &SheetEntry::name)->id;
    };
    parts.preview.setSetup(Slot::A, {sheetNamed("props"), 0, solid});
    parts.preview.setSetup(Slot::B, {sheetNamed("hero"), 0, solid});
    parts.preview.place(Slot::B, parts.preview.sprite(Slot::A).position + QPoint(20, 9));
    emit parts.preview.rearranged();
    emit parts.editor.notice(
        QObject::tr("Drag the fox into the moon, or paint on the tiles. Open your own art with Ctrl+O."));
    return {};
}

Result<> loadSampleLevel(WindowParts& parts) {
    if (Result<> opened = openBuiltIn(parts, "level.hmproj"); !opened) {
        return opened;
    }
    parts.editor.workspace.selectMap(parts.editor.project().maps.front().id);
    emit parts.editor.notice(QObject::tr("Point at the level, and press Enter to drop the fox there."));
    return {};
}

bool isSample(const WindowParts& parts) {
    const SharedList<SheetEntry>& sheets = parts.editor.project().sheets;
    return parts.editor.document.path().isEmpty() && !sheets.empty() &&
           QFileInfo(sheets.front().source.paths.value(0)).path() == sampleFolder(parts).path();
}

} // namespace hitmask::app
