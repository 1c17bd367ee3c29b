#include "formats/export/tiled/tileset_export.hpp"

#include "formats/export/names.hpp"
#include "formats/export/png_export.hpp"
#include "formats/export/tiled/tileset_syntax.hpp"
#include "formats/import/tiled/tiled_document.hpp"
#include "formats/import/tiled/tiled_tileset.hpp"
#include "formats/xml/xml_document.hpp"
#include "model/masks/mask_generator.hpp"
#include "model/polygons/pieces.hpp"
#include "model/raster/pixels.hpp"

#include <QDir>
#include <QImageReader>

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

/// `tileset` is the one that they go into.
TileShapes tileShapesOf(const Snapshot& snapshot, const Sheet& sheet, const ExportTarget& target,
                        const JsonValue& tileset, const Progress& progress) {
    const TilesetLook look = tilesetLookOf(tileset);
    const bool isCollection = !tileset["image"].isPresent();
    const Layer& layer = chosenLayer(snapshot, target);
    const auto cut = polygonsOption.valueIn(target) == "convex" ? convexPieces : simplePolygons;
    TileShapes shapes{{}, layer.name, readsShapesOf(snapshot, sheet, target.path)};
    MaskGenerator generator(snapshot, sheet, layer.id, progress);
    for (int frame = 0; frame < sheet.frameCount(); ++frame) {
        const int height = isCollection ? sheet.art->frames[frame].rect.height()
                                        : tileset["tileheight"].integerOr(0, 0, INT_MAX);
        for (const QPolygon& polygon : cut(generator.mask(frame), chosenMaxError(target))) {
            shapes.polygons[frame].push_back(inShapeCoordinates(polygon, look.shapeProjection(height)));
        }
    }
    return shapes;
}

/// The file that Tiled can cut into the sheet's frames; empty if there is none.
QString pictureForTiled(const Sheet& sheet) {
    const Art& art = *sheet.art;
    const bool isWhole = art.frameCount() == 1 && art.frames[0].rect == art.image.rect();
    return (art.grid || isWhole) && !art.packing ? art.imageFile : QString();
}

/// On the art's own picture; or else on `spare`, in cells with room for the largest frame.
TilesetLayout layoutFor(const Sheet& sheet, const QDir& folder, const QString& spare) {
    const Art& art = *sheet.art;
    if (const QString picture = pictureForTiled(sheet); !picture.isEmpty()) {
        return {sheet.name, art.grid.value_or(Grid{art.image.size()}), folder.relativeFilePath(picture),
                art.image.size(), art.tilesetLook};
    }
    QSize tile(1, 1);
    for (const Frame& frame : art.frames) {
        tile = tile.expandedTo(frame.rect.size());
    }
    const int count = std::max(1, art.frameCount());
    const int columns = static_cast<int>(std::ceil(std::sqrt(count)));
    const int rows = (count + columns - 1) / columns;
    TilesetLook look = art.tilesetLook;
    look.transparent.reset();
    return {sheet.name, {tile}, spare, {columns * tile.width(), rows * tile.height()}, look};
}

QImage framesInGrid(const Art& art, const TilesetLayout& layout) {
    QImage image = blankImage(layout.imageSize);
    image.setText("Software", "Hitmask");
    const int columns = layout.grid.tilesIn(layout.imageSize).width();
    for (int frame = 0; frame < art.frameCount() && !image.isNull(); ++frame) {
        copyPixels(art.image, art.frames[frame].rect, image,
                   layout.grid.tileAt(frame % columns, frame / columns).topLeft());
    }
    return image;
}

/// Whether `framesInGrid` may go there: what has the same name may be an artist's own picture.
bool isFreeForFrames(const QString& path) {
    return !QFileInfo::exists(path) || QImageReader(path).text("Software") == "Hitmask";
}

QString gridInWords(const Grid& grid) {
    return QObject::tr("%1 x %2 with margin %3 and spacing %4")
        .arg(grid.tile.width())
        .arg(grid.tile.height())
        .arg(grid.margin)
        .arg(grid.spacing);
}

/// Shapes on the wrong tiles would go unnoticed until the game is played.
void requireSameTiles(const JsonValue& tileset, const TilesetLayout& ours, const TileShapes& shapes) {
    const auto refuse = [&](const QString& cause) {
        throw Refusal{{tileset.path(), cause,
                       QObject::tr("Slice the sheet like the tileset, or export under another name.")}};
    };
    if (!tileset["image"].isPresent()) {
        const TilesById collection = tilesOf(tileset["tiles"]);
        for (const auto& entry : shapes.polygons) {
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
    if (imageReference(tileset) != ours.image && count > 0 && !shapes.polygons.empty() &&
        shapes.polygons.rbegin()->first >= count) {
        refuse(QObject::tr("It has no tile for frame %1 of \"%2\".")
                   .arg(shapes.polygons.rbegin()->first)
                   .arg(ours.name));
    }
}

/// Nothing if there is no file yet.
std::optional<FileData> existingTileset(const QString& path) {
    if (QFileInfo(path).size() == 0) {
        return std::nullopt;
    }
    FileData file = orThrow(readFile(path));
    if (tiledKindOf(file) != TiledKind::Tileset) {
        throw Refusal{{path, QObject::tr("It is not a Tiled tileset, so it is not overwritten."),
                       QObject::tr("Export under another name.")}};
    }
    return file;
}

std::vector<FileData> renderTileset(const Snapshot& snapshot, const ExportTarget& target,
                                    const TilesetSyntax& syntaxIfNew, const Progress& progress) {
    const QDir folder = QFileInfo(target.path).dir();
    const std::optional<FileData> old = existingTileset(target.path);
    const std::optional<JsonValue> tileset = old ? std::optional(parseTiled(*old)) : std::nullopt;
    const QString picture = tileset ? imageReference(*tileset) : QString();
    const QString picturePath = picture.isEmpty() ? picture : pathFrom(folder, picture);
    const Sheet& sheet = sheetForTileset(snapshot, target, picturePath);

    const QString sparePath = pngBeside(target.path, "tiles");
    const TilesetLayout ours = layoutFor(sheet, folder, QFileInfo(sparePath).fileName());
    const bool needsSpare = pictureForTiled(sheet).isEmpty() && (!old || picture == ours.image);
    const bool writesSpare = needsSpare && isFreeForFrames(sparePath);
    if (needsSpare && !writesSpare && !old) {
        throw Refusal{{sparePath, QObject::tr("The tileset's picture would replace this one."),
                       QObject::tr("Export under another name.")}};
    }

    const TilesetSyntax syntax = !old                          ? syntaxIfNew
                                 : rootElement(*old).isEmpty() ? jsonTilesetSyntax()
                                                               : xmlTilesetSyntax();
    FileData file = old ? *old : FileData{target.path, syntax.blank(ours)};
    if (old && writesSpare) {
        file.bytes = syntax.withLayout(file, ours);
    }
    const TileShapes shapes = tileShapesOf(snapshot, sheet, target, parseTiled(file), progress);
    if (old && !writesSpare && !comesFrom(sheet, target.path)) {
        requireSameTiles(*tileset, ours, shapes);
    }
    std::vector<FileData> files = {{target.path, syntax.withShapes(file, shapes)}};
    if (writesSpare) {
        files.push_back(pngFile(sparePath, framesInGrid(*sheet.art, ours)));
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

} // namespace hitmask::app
