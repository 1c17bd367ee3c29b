#include "formats/import/importers.hpp"

#include "formats/disk/text_input.hpp"
#include "formats/import/aseprite/aseprite_import.hpp"
#include "formats/import/atlases/atlas_import.hpp"
#include "formats/import/foreign_files.hpp"
#include "formats/import/images/image_import.hpp"
#include "formats/import/images/sequence_import.hpp"
#include "formats/import/ldtk_import.hpp"
#include "formats/import/source_names.hpp"
#include "formats/import/tiled/tiled_map.hpp"
#include "formats/import/tiled/tiled_tileset.hpp"
#include "formats/import/tiled/tiled_world.hpp"
#include "formats/json/json_outline.hpp"
#include "formats/project/project_file.hpp"

#include <QFileInfo>

#include <array>

namespace hitmask::app {
namespace {

Error unknownKind(const FileData& file) {
    if (isProjectFile(file.path)) {
        return {file.path, QObject::tr("It is a Hitmask project, not a source of art."),
                QObject::tr("Open it as a project.")};
    }
    Status status = HM_OK;
    File::load(file.bytes.constData(), file.bytes.size(), &status);
    if (status != HM_ERROR_NOT_A_MASK_FILE && !file.bytes.isEmpty()) {
        return {file.path, QObject::tr("It holds exported masks for a game, not art."),
                QObject::tr("Open the project or the art that it was made from.")};
    }
    if (const std::optional<Error> conflict = mergeConflict(file.path, file.bytes)) {
        return *conflict;
    }
    // A file that is cut short may lack the very names that would tell its kind, so its syntax speaks first.
    if (!outermostNames(file).isEmpty()) {
        JsonValue::parse(file);
    }
    return unreadableKind(
        file, QObject::tr("It is no kind of file that Hitmask reads."),
        QObject::tr("Open an image, or a file from Aseprite, Tiled, LDtk or an atlas packer."));
}

Source importFile(const FileData& file, SourceFiles& files) {
    try {
        for (const Importer& importer : importers()) {
            if (importer.recognises(file)) {
                return importer.read(file, files);
            }
        }
        throw Refusal{unknownKind(file)};
    } catch (const Refusal& failure) {
        // Another program's file may look like one that we read, and is not damaged for that.
        const std::optional<Error> foreign =
            failure.error.missing.isEmpty() ? foreignKind(file) : std::nullopt;
        throw Refusal{foreign.value_or(failure.error)};
    }
}

} // namespace

Error unreadableKind(const FileData& file, const QString& cause, const QString& remedy) {
    if (file.bytes.startsWith("version https://git-lfs")) {
        return {file.path, QObject::tr("It is a Git LFS pointer, not the file itself."),
                QObject::tr("Run \"git lfs pull\".")};
    }
    return foreignKind(file).value_or(
        Error{file.path, file.bytes.isEmpty() ? QObject::tr("It is empty.") : cause, remedy});
}

std::span<const Importer> importers() {
    constexpr bool describes = true;
    static constexpr auto table = std::to_array<Importer>({
        {"Aseprite files", asepritePatterns, isAseprite, importAseprite},
        {"Images", imagePatterns, isImage, importImage},
        {"JSON atlases", "*.json", isJsonAtlas, importJsonAtlas, describes},
        {"Tiled maps", "*.tmx *.tmj *.json", isTiledMap, importTiledMap},
        {"Tiled tilesets", "*.tsx *.tsj *.json", isTiledTileset, importTiledTileset, describes},
        {"Tiled worlds", "*.world", isTiledWorld, importTiledWorld},
        {"LDtk projects", "*.ldtk", isLdtk, importLdtk},
        {"Sparrow atlases", "*.xml", isSparrowAtlas, importSparrowAtlas, describes},
        {"Cocos atlases", "*.plist", isCocosAtlas, importCocosAtlas, describes},
        {"libGDX and Spine atlases", "*.atlas *.atlas.txt *.pack", isLibgdxAtlas, importLibgdxAtlas,
         describes},
    });
    return table;
}

QStringList descriptionPatterns() {
    QStringList patterns;
    for (const Importer& importer : importers()) {
        if (importer.describesPicture) {
            patterns += QString(importer.patterns).split(' ');
        }
    }
    patterns.removeDuplicates();
    return patterns;
}

Result<Source> importSource(const QStringList& paths, const Replacements& replacements) {
    SourceFiles files(replacements);
    return importSource(paths, files);
}

Result<Source> importSource(const QStringList& paths, SourceFiles& files) {
    return attempt(paths.value(0), [&] {
        const bool isSequence = paths.size() > 1 || QFileInfo(paths.value(0)).isDir();
        Source source =
            isSequence ? importSequence(paths, files) : importFile(files.read(paths.value(0)), files);
        checkNames(source, paths.value(0));
        source.unreadFiles = files.mentioned();
        source.replacements = files.replacements();
        return source;
    });
}

Result<QImage> readPicture(const QString& path) {
    const Result<Source> source = importSource({path});
    if (!source) {
        return source.error();
    }
    return source->sheets.empty() ? QImage() : source->sheets.front()->image;
}

} // namespace hitmask::app
