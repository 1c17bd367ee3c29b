#include "formats/export/tiled/tileset_export.hpp"

#include "formats/export/existing_file.hpp"
#include "formats/export/frame_grid.hpp"
#include "formats/export/names.hpp"
#include "formats/export/png_export.hpp"
#include "formats/export/tiled/tileset_syntax.hpp"
#include "formats/export/tileset_doubts.hpp"
#include "formats/export/tileset_masks.hpp"
#include "formats/import/tiled/tiled_document.hpp"
#include "formats/import/tiled/tiled_tileset.hpp"
#include "formats/sources/output_guard.hpp"
#include "formats/xml/xml_document.hpp"
#include "model/masks/mask_generator.hpp"
#include "model/polygons/pieces.hpp"

#include <QDir>

#include <cmath>

namespace hitmask::app {
namespace {

bool comesFrom(const Sheet& sheet, const QString& tileset) {
    return !sheet.art->tilesetFile.isEmpty() && isSameFile(sheet.art->tilesetFile, tileset);
}

/// Unless the target names one: the sheet that was read from this very tileset, or else from its picture, or
/// else the first. `picture` is empty for a new tileset.
const Sheet& sheetForTileset(const Snapshot& snapshot, const ExportTarget& target, const QString& picture) {
    auto own = std::ranges::find_if(snapshot.sheets,
                                    [&](const Sheet& sheet) { return comesFrom(sheet, target.path); });
    if (own == snapshot.sheets.end() && !picture.isEmpty()) {
        own = std::ranges::find_if(snapshot.sheets, [&](const Sheet& sheet) {
            return !sheet.art->imageFile.isEmpty() && isSameFile(sheet.art->imageFile, picture);
        });
    }
    return own != snapshot.sheets.end() && sheetOption.valueIn(target).isEmpty()
               ? *own
               : chosenSheet(snapshot, target);
}

bool readsShapesOf(const Snapshot& snapshot, const Sheet& sheet, const QString& tileset) {
    bool readsShapes = false;
    sheet.forEachWholeRecipe(
        [&](LayerId, const Recipe& recipe) { readsShapes |= recipe.rule == Rule::Shapes; });
    const Sheet* base = sheet.masksFrom ? snapshot.sheet(*sheet.masksFrom) : nullptr;
    return (readsShapes && comesFrom(sheet, tileset)) ||
           (base != nullptr && readsShapesOf(snapshot, *base, tileset));
}

/// Rounded as Tiled's XML rounds, so that saving it there does not make the export stale.
QPolygonF inShapeCoordinates(const QPolygon& pixels, const QTransform& projection) {
    QPolygonF polygon = projection.inverted().map(QPolygonF(pixels));
    const auto rounded = [](double value) {
        return std::abs(value) < 1e-9 ? 0 : QByteArray::number(value).toDouble();
    };
    for (QPointF& point : polygon) {
        point = projection.isIdentity() ? point : QPointF(rounded(point.x()), rounded(point.y()));
    }
    return polygon;
}

std::vector<const Layer*> tilesetLayersOf(const Snapshot& snapshot, const ExportTarget& target) {
    const std::vector<const Layer*> layers = chosenLayers(snapshot, target);
    return layers.empty() ? std::vector{&snapshot.project.layers.front()} : layers;
}

/// A tileset of one solid layer stays as version 1 wrote it.
bool saysRoles(const std::vector<const Layer*>& layers) {
    return layers.size() > 1 || layers.front()->role != Role::solid;
}

/// `tileset` is the one that they go into.
TileShapes tileShapesOf(const Snapshot& snapshot, const Sheet& sheet, const ExportTarget& target,
                        const JsonValue& tileset, const Progress& progress) {
    const TilesetLook look = tilesetLookOf(tileset);
    const bool isCollection = !tileset["image"].isPresent();
    const std::vector<const Layer*> layers = tilesetLayersOf(snapshot, target);
    const bool isAsInMaps = tiledTilesetFollowsMaps(snapshot, target);
    const auto cut = [isConvex = polygonsOption.valueIn(target) == "convex",
                      maxError = chosenMaxError(target)](const Stencil& mask) {
        return isConvex ? convexPieces(mask, maxError) : simplePolygons(mask, maxError);
    };
    TileShapes shapes{{}, readsShapesOf(snapshot, sheet, target.path)};
    for (const Layer* layer : layers) {
        const QString role = saysRoles(layers) ? keywordOf(roleKeywords, layer->role) : "";
        MaskGenerator generator(snapshot, sheet, layer->id, progress);
        TilesetMasks asInMaps(snapshot, sheet, layer->id, progress);
        for (int frame = 0; frame < sheet.frameCount(); ++frame) {
            const int height = isCollection ? sheet.art->frames[frame].rect.height()
                                            : tileset["tileheight"].integerOr(0, 0, INT_MAX);
            for (const QPolygon& polygon : cut(isAsInMaps ? asInMaps.whole(frame) : generator.whole(frame))) {
                shapes.objects[frame].push_back(
                    {inShapeCoordinates(polygon, look.shapeProjection(height)), layer->name, role});
            }
        }
    }
    return shapes;
}

/// The file that Tiled can cut into the sheet's frames; empty if there is none.
QString pictureForTiled(const Sheet& sheet) {
    const Art& art = *sheet.art;
    const bool isWhole = art.frameCount() == 1 && art.frames[0].rect == art.image.rect();
    return (art.grid ? art.grid->hasUniformGutters() : isWhole) && !art.packing ? art.imageFile : QString();
}

/// On the art's own picture; or else on `spare`, in cells with room for the largest frame.
TilesetLayout layoutFor(const Sheet& sheet, const QDir& folder, const QString& spare) {
    const Art& art = *sheet.art;
    if (const QString picture = pictureForTiled(sheet); !picture.isEmpty()) {
        return {sheet.name, art.grid.value_or(Grid{art.image.size()}), folder.relativeFilePath(picture),
                art.image.size(), art.tilesetLook};
    }
    const FrameGrid cells = gridForFrames(art);
    TilesetLook look = art.tilesetLook;
    look.transparent.reset();
    return {sheet.name, cells.grid, spare, cells.pictureSize, look};
}

/// Shapes on the wrong tiles would go unnoticed until the game is played.
void requireSameTiles(const JsonValue& tileset, const TilesetLayout& ours, const TileShapes& shapes) {
    const auto refuse = [&](const QString& cause) {
        throw Refusal{{tileset.path(), cause,
                       QObject::tr("Slice the sheet like the tileset, or export under another name.")}};
    };
    if (!tileset["image"].isPresent()) {
        const TilesById collection = tilesOf(tileset["tiles"]);
        for (const auto& entry : shapes.objects) {
            if (!collection.contains(entry.first)) {
                refuse(QObject::tr("It has no tile for frame %1 of \"%2\".").arg(entry.first).arg(ours.name));
            }
        }
        return;
    }
    const auto number = [&](const char* name) { return tileset[name].integerOr(0, 0, INT_MAX); };
    const Grid grid{{number("tilewidth"), number("tileheight")}, number("margin"), number("spacing")};
    if (grid.tile != ours.grid.tile || (imageReference(tileset) == ours.image && grid != ours.grid)) {
        refuse(QObject::tr("Its tiles are %1, but those of \"%2\" are %3.")
                   .arg(gridInWords(grid), ours.name, gridInWords(ours.grid)));
    }
    // On the sheet's own picture, a count that is too low only means that the picture has grown since.
    const int count = number("tilecount");
    if (imageReference(tileset) != ours.image && count > 0 && !shapes.objects.empty() &&
        shapes.objects.rbegin()->first >= count) {
        refuse(QObject::tr("It has no tile for frame %1 of \"%2\".")
                   .arg(shapes.objects.rbegin()->first)
                   .arg(ours.name));
    }
}

/// Nothing if there is no file yet.
std::optional<FileData> existingTileset(const QString& path) {
    std::optional<FileData> file = existingFile(path);
    if (file && tiledKindOf(*file) != TiledKind::Tileset) {
        throw Refusal{{path, QObject::tr("It is not a Tiled tileset, so it is not overwritten."),
                       QObject::tr("Export under another name.")}};
    }
    return file;
}

/// What an export finds at its path, and which picture it would give the tileset.
struct TilesetPlan {
    std::optional<FileData> old;
    std::optional<JsonValue> tileset;
    const Sheet* sheet = nullptr;
    TilesetLayout layout;
    /// Where the picture of the frames belongs, if the tileset is to lie on one; else empty.
    QString sparePath;
    /// What has the spare's name may be an artist's own picture.
    bool writesSpare = false;

    QImage sparePicture() const { return framesInGrid(*sheet->art, {layout.grid, layout.imageSize}); }
};

TilesetPlan planTileset(const Snapshot& snapshot, const ExportTarget& target) {
    const QDir folder = QFileInfo(target.path).dir();
    const std::optional<FileData> old = existingTileset(target.path);
    const std::optional<JsonValue> tileset = old ? std::optional(parseTiled(*old)) : std::nullopt;
    const QString picture = tileset ? imageReference(*tileset) : QString();
    const QString picturePath = picture.isEmpty() ? picture : pathFrom(folder, picture);
    const Sheet& sheet = sheetForTileset(snapshot, target, picturePath);
    const Art& art = *sheet.art;
    if (art.grid && !art.grid->hasUniformGutters() && !picture.isEmpty() &&
        isSameFile(art.imageFile, picturePath)) {
        throw Refusal{
            {target.path,
             QObject::tr(
                 "The tiles of \"%1\" are %2, but Tiled has one margin and one spacing for both axes.")
                 .arg(sheet.name, gridInWords(*art.grid)),
             QObject::tr("Export under another name, to get a tileset with a picture of its own.")}};
    }

    const QString sparePath = pngBeside(target.path, "tiles");
    const TilesetLayout layout = layoutFor(sheet, folder, QFileInfo(sparePath).fileName());
    const bool needsSpare = pictureForTiled(sheet).isEmpty() && (!old || picture == layout.image);
    return {.old = old,
            .tileset = tileset,
            .sheet = &sheet,
            .layout = layout,
            .sparePath = needsSpare ? sparePath : QString(),
            .writesSpare = needsSpare && (!QFileInfo::exists(sparePath) || isPictureByHitmask(sparePath))};
}

std::vector<FileData> renderTileset(const Snapshot& snapshot, const ExportTarget& target,
                                    const TilesetSyntax& syntaxIfNew, const Progress& progress) {
    const TilesetPlan plan = planTileset(snapshot, target);
    const std::optional<FileData>& old = plan.old;
    if (!old && !plan.sparePath.isEmpty() && !plan.writesSpare) {
        throw Refusal{{plan.sparePath, QObject::tr("The tileset's picture would replace this one."),
                       QObject::tr("Export under another name.")}};
    }

    const TilesetSyntax syntax = !old                          ? syntaxIfNew
                                 : rootElement(*old).isEmpty() ? jsonTilesetSyntax()
                                                               : xmlTilesetSyntax();
    FileData file = old ? *old : FileData{target.path, syntax.blank(plan.layout)};
    if (old && plan.writesSpare) {
        file.bytes = syntax.withLayout(file, plan.layout);
    }
    const TileShapes shapes = tileShapesOf(snapshot, *plan.sheet, target, parseTiled(file), progress);
    if (old && !plan.writesSpare && !comesFrom(*plan.sheet, target.path)) {
        requireSameTiles(*plan.tileset, plan.layout, shapes);
    }
    std::vector<FileData> files = {{target.path, syntax.withShapes(file, shapes)}};
    if (plan.writesSpare) {
        files.push_back(pngFile(plan.sparePath, plan.sparePicture()));
    }
    return files;
}

} // namespace

bool isTilesetFile(const QString& path) {
    const Result<FileData> file = readFile(path);
    return file && tiledKindOf(*file) == TiledKind::Tileset;
}

std::vector<FileData> renderXmlTileset(const Snapshot& snapshot, const ExportTarget& target,
                                       const Progress& progress) {
    return renderTileset(snapshot, target, xmlTilesetSyntax(), progress);
}

std::vector<FileData> renderJsonTileset(const Snapshot& snapshot, const ExportTarget& target,
                                        const Progress& progress) {
    return renderTileset(snapshot, target, jsonTilesetSyntax(), progress);
}

bool tiledTilesetFollowsMaps(const Snapshot& snapshot, const ExportTarget& target) {
    return saysRoles(tilesetLayersOf(snapshot, target)) ||
           std::ranges::any_of(snapshot.maps, [](const TileMap& map) { return !map.decidedLayers.empty(); });
}

std::vector<Error> tiledTilesetDoubts(const Snapshot& snapshot, const ExportTarget& target,
                                      const Progress& progress) {
    const std::vector<const Layer*> layers = tilesetLayersOf(snapshot, target);
    if (!tiledTilesetFollowsMaps(snapshot, target)) {
        return {};
    }
    const Sheet* sheet = planTileset(snapshot, target).sheet;
    TilesetContent content{target.path,
                           {sheet},
                           layers,
                           {},
                           QObject::tr("Have the game read that from the map, or export the level's own "
                                       "outlines: a .json with --outlines merged.")};
    for (const TileMap& map : snapshot.maps) {
        if (std::ranges::count(map.tilesetSheets, sheet->id) > 0) {
            content.maps.push_back(&map);
        }
    }
    return tilesetDoubts(snapshot, content, progress);
}

std::optional<Error> staleTilesetPicture(const Snapshot& snapshot, const ExportTarget& target) {
    const TilesetPlan plan = planTileset(snapshot, target);
    if (plan.sparePath.isEmpty() || plan.writesSpare || comesFrom(*plan.sheet, target.path)) {
        return std::nullopt;
    }
    const Result<QImage> picture = readPicture(plan.sparePath);
    if (picture && looksTheSame(*picture, plan.sparePicture())) {
        return std::nullopt;
    }
    return Error{
        plan.sparePath,
        QObject::tr("It no longer shows the frames of \"%1\", and is not replaced, since another program "
                    "saved it last.")
            .arg(plan.sheet->name),
        QObject::tr(
            "Delete it and export again. If it is your own picture, give it another name in the tileset.")};
}

} // namespace hitmask::app
