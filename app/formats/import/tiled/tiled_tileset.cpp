#include "formats/import/tiled/tiled_tileset.hpp"

#include "formats/import/frame_layout.hpp"
#include "formats/import/images/image_import.hpp"
#include "formats/import/map_budget.hpp"
#include "formats/import/property_tags.hpp"
#include "formats/import/source_files.hpp"
#include "formats/import/tiled/tiled_document.hpp"
#include "formats/import/tiled/tiled_object.hpp"
#include "model/art/slicing.hpp"
#include "model/base/colour.hpp"
#include "model/raster/pixels.hpp"

#include <QFileInfo>

namespace hitmask::app {
namespace {

std::optional<QRgb> transparentColourOf(const JsonValue& owner) {
    const JsonValue json = owner["image"].isObject() ? owner["image"]["trans"] : owner["transparentcolor"];
    const QString text = json.textOr({}).trimmed();
    const std::optional<QRgb> colour = parseColour(text.size() >= 8 ? text.right(6) : text);
    if (!colour && !text.isEmpty()) {
        json.reject(QObject::tr("a colour such as ff00ff"));
    }
    return colour;
}

/// The pixels keep their colour, so that a key still matches them.
void makeTransparent(QImage& image, QRgb colour) {
    for (int y = 0; y < image.height(); ++y) {
        for (QRgb& pixel : std::span(pixelRow(image, y), image.width())) {
            pixel = opaque(pixel) == colour ? pixel & RGB_MASK : pixel;
        }
    }
}

struct TiledImage {
    /// Empty for an image that is stored in the tileset itself.
    QString path;
    QImage pixels;
};

bool hasImage(const JsonValue& owner) {
    return !imageReference(owner).isEmpty() || (owner["image"].isObject() && owner["image"]["data"].isText());
}

/// The image of a tileset, or of one tile of a collection.
TiledImage readTiledImage(const JsonValue& owner, SourceFiles& files) {
    const QString reference = imageReference(owner);
    const FileData file = reference.isEmpty()
                              ? FileData{owner.path(), QByteArray::fromBase64(owner["image"]["data"].utf8())}
                              : files.readReferenced(owner.path(), reference);
    if (!isImage(file) && tiledKindOf(file) == TiledKind::Map) {
        throw Refusal{
            {owner.path(),
             QObject::tr("A tileset has the map \"%1\" as its picture, and such metatiles are not read.")
                 .arg(reference),
             QObject::tr("In Tiled, use Export As Image on that map, and make that the tileset's image.")}};
    }
    TiledImage image{reference.isEmpty() ? QString() : file.path, decodePicture(file).image};
    if (const std::optional<QRgb> colour = transparentColourOf(owner)) {
        makeTransparent(image.pixels, *colour);
    }
    return image;
}

Art cutTilesetImage(const JsonValue& json, const QString& name, SourceFiles& files) {
    const Grid grid = tilesetGridOf(json);
    const TiledImage image = readTiledImage(json, files);
    Art art = *orThrow(sliced(std::make_shared<const Art>(artFromImage(name, image.pixels)),
                              {Slicing::Kind::Grid, grid}, image.path.isEmpty() ? json.path() : image.path));
    art.isSliceable = false;
    art.imageFile = image.path;
    const int columns = grid.tilesIn(art.image.size()).width();
    if (const int stated = json["columns"].integerOr(0, 0, INT_MAX); stated != 0 && stated != columns) {
        art.warnings.push_back(
            {json.path(),
             QObject::tr("The tileset \"%3\" was saved with %1 columns, but its image has %2.")
                 .arg(stated)
                 .arg(columns)
                 .arg(name),
             QObject::tr("Open it in Tiled, which offers to adjust the tiles, and save it.")});
    }
    return art;
}

Art gatherCollection(const TilesById& tiles, const QString& name, const QString& path, SourceFiles& files) {
    PixelBudget budget(path);
    std::map<QString, TiledImage> images;
    std::map<int, std::pair<const TiledImage*, QRect>> parts;
    for (const auto& [id, tile] : tiles) {
        if (!hasImage(tile)) {
            continue;
        }
        const QString reference = imageReference(tile);
        TiledImage& image = images[reference.isEmpty() ? '\n' + QString::number(id) : reference];
        if (image.pixels.isNull()) {
            image = readTiledImage(tile, files);
            budget.spend(image.pixels.size());
        }
        const auto length = [&tile = tile](const char* member, int usual) {
            return tile[member].integerOr(usual, 0, limits::imageSide);
        };
        const QRect part(length("x", 0), length("y", 0), length("width", image.pixels.width()),
                         length("height", image.pixels.height()));
        parts[id] = {&image, part.isEmpty() ? image.pixels.rect() : part & image.pixels.rect()};
    }
    std::vector<QSize> sizes(parts.empty() ? 0 : parts.rbegin()->first + 1);
    for (const auto& [id, part] : parts) {
        sizes[id] = part.second.size();
    }
    Art art;
    art.name = name;
    art.image = newImage(layOutFrames(art, sizes, path), path);
    for (const auto& [id, part] : parts) {
        const auto& [image, area] = part;
        copyPixels(image->pixels, area, art.image, art.frames[id].rect.topLeft());
        art.frames[id].name =
            area == image->pixels.rect() ? QFileInfo(image->path).completeBaseName() : QString();
    }
    return art;
}

void readTileAnimations(const TilesById& tiles, TiledTileset& tileset) {
    Art& art = tileset.art;
    for (const auto& [id, tile] : tiles) {
        Animation animation{QObject::tr("tile %1").arg(id), {}};
        for (const JsonValue& step : tile["animation"].elements()) {
            const int frame = step["tileid"].integer();
            if (frame >= 0 && frame < art.frameCount() && !art.frames[frame].rect.isEmpty()) {
                animation.steps.push_back(
                    {frame, std::clamp(step["duration"].integer(), 0, limits::durationMilliseconds)});
            }
        }
        if (!animation.steps.empty()) {
            tileset.firstFrames[id] = animation.steps.front().frame;
            art.animations.push_back(std::move(animation));
        }
    }
}

void readTileTags(const JsonValue& json, const TilesById& tiles, Art& art) {
    for (const auto& [id, tile] : tiles) {
        art.tags[id] = tiledTagsOf(tile, "type");
    }
    // Before Tiled 1.2, they stood apart from the tiles.
    if (const JsonValue old = json["tileproperties"]; old.isObject()) {
        for (const auto& [id, properties] : old.members()) {
            putTiledProperties(art.tags[id.toInt()], properties);
        }
    }
    std::erase_if(art.tags, [](const auto& entry) { return entry.second.isEmpty(); });
}

void readTileShapes(const TilesById& tiles, Art& art, const QString& path, SourceFiles& files) {
    TiledTemplates templates(files);
    MapBudget budget(path);
    std::multimap<int, TaggedShape> shapes;
    for (const auto& [id, tile] : tiles) {
        const QRect frame = id < art.frameCount() ? art.frames[id].rect : QRect();
        for (const JsonValue& json :
             frame.isEmpty() ? std::vector<JsonValue>() : tile["objectgroup"]["objects"].elements()) {
            if (hasTrueProperty(json, derivedShapeProperty)) {
                continue;
            }
            const TiledObject object = templates.objectOf(json);
            const TaggedShape shape = object.shape(art.tilesetLook.shapeProjection(frame.height()));
            const QPolygonF& outline = shape.outline;
            budget.spendBytes(outline.size() * sizeof(QPointF));
            const QRectF room = QRectF(QPointF(), frame.size()).adjusted(-1, -1, 1, 1);
            const bool sticksOut = !outline.isEmpty() && (room | outline.boundingRect()) != room;
            if (!art.shapesWarning && (sticksOut || object.isTile())) {
                const QString cause =
                    sticksOut
                        ? QObject::tr(
                              "Collision shapes that stick out of their tile are cut off, first on tile %1.")
                        : QObject::tr("Tile objects are left out of collision shapes, first on tile %1.");
                art.shapesWarning =
                    Error{path, cause.arg(id), QObject::tr("Look at the masks, and paint what is missing.")};
            }
            if (!outline.isEmpty()) {
                shapes.emplace(id, shape);
            }
        }
    }
    if (!shapes.empty() || art.shapesWarning) {
        art.shapes = std::move(shapes);
    }
}

std::optional<QPointF> alignmentOf(const JsonValue& json) {
    const QString word = json.oneOf({"unspecified", "topleft", "top", "topright", "left", "center", "right",
                                     "bottomleft", "bottom", "bottomright"});
    if (word == "unspecified") {
        return std::nullopt;
    }
    return QPointF(word.endsWith("left")    ? 0
                   : word.endsWith("right") ? 1
                                            : 0.5,
                   word.startsWith("top")      ? 0
                   : word.startsWith("bottom") ? 1
                                               : 0.5);
}

} // namespace

TilesById tilesOf(const JsonValue& json) {
    const std::vector<std::pair<int, JsonValue>> tiles = tilesInOrder(json);
    return {tiles.begin(), tiles.end()};
}

std::vector<std::pair<int, JsonValue>> tilesInOrder(const JsonValue& json) {
    std::vector<std::pair<int, JsonValue>> tiles;
    if (!json.isObject()) {
        for (const JsonValue& tile : json.elements()) {
            tiles.emplace_back(tile["id"].integer(0, limits::framesInSheet - 1), tile);
        }
        return tiles;
    }
    // Before Tiled 1.2, the ids were the names of members.
    for (const auto& [name, tile] : json.members()) {
        bool isNumber = false;
        const int id = name.toInt(&isNumber);
        if (!isNumber || id < 0 || id >= limits::framesInSheet) {
            tile.reject(QObject::tr("named by an id from 0 to %1").arg(limits::framesInSheet - 1));
        }
        tiles.emplace_back(id, tile);
    }
    return tiles;
}

QString imageReference(const JsonValue& owner) {
    return (owner["image"].isObject() ? owner["image"]["source"] : owner["image"]).textOr({});
}

Grid tilesetGridOf(const JsonValue& json) {
    return {
        {json["tilewidth"].integer(1, limits::imageSide), json["tileheight"].integer(1, limits::imageSide)},
        json["margin"].integerOr(0, 0, limits::imageSide),
        json["spacing"].integerOr(0, 0, limits::imageSide)};
}

TilesetLook tilesetLookOf(const JsonValue& json) {
    TilesetLook look;
    look.transparent = hasImage(json) ? transparentColourOf(json) : std::nullopt;
    look.offset = QPointF(json["tileoffset"]["x"].numberOr(0, limits::imageSide),
                          json["tileoffset"]["y"].numberOr(0, limits::imageSide))
                      .toPoint();
    if (const JsonValue grid = json["grid"]; grid.isObject() && grid["orientation"].word() == "isometric") {
        // Where it has no size of its own, Tiled takes the tile's.
        const auto side = [&](const char* own, const char* ofTile) {
            const int length = grid[own].integerOr(0, 0, limits::imageSide);
            return length > 0 ? length : json[ofTile].integer(1, limits::imageSide);
        };
        look.isometricCell = QSize{side("width", "tilewidth"), side("height", "tileheight")};
    }
    for (const char* name : {"objectalignment", "tilerendersize", "fillmode"}) {
        if (const QString word = json[name].word(); !word.isEmpty()) {
            look.keywords.emplace_back(name, word);
        }
    }
    return look;
}

bool isBuiltIntoTiled(const JsonValue& tileset) {
    const QString reference = tileset["source"].textOr(imageReference(tileset));
    return reference.startsWith(":/") || reference.startsWith("qrc:");
}

TiledTileset readTiledTileset(const JsonValue& json, SourceFiles& files) {
    const QString stated = json["name"].textOr({});
    const QString name = stated.trimmed().isEmpty() ? QFileInfo(json.path()).completeBaseName() : stated;
    const TilesById tiles = tilesOf(json["tiles"]);
    TiledTileset tileset{hasImage(json) ? cutTilesetImage(json, name, files)
                                        : gatherCollection(tiles, name, json.path(), files)};
    tileset.art.isTileset = true;
    tileset.art.tilesetFile = json.path();
    tileset.art.tilesetLook = tilesetLookOf(json);
    tileset.alignment = alignmentOf(json["objectalignment"]);
    tileset.isDrawnAtGridSize = json["tilerendersize"].oneOf({"tile", "grid"}) == "grid";
    tileset.keepsProportions = json["fillmode"].oneOf({"stretch", "preserve-aspect-fit"}) != "stretch";
    readTileTags(json, tiles, tileset.art);
    readTileAnimations(tiles, tileset);
    readTileShapes(tiles, tileset.art, json.path(), files);
    return tileset;
}

bool isTiledTileset(const FileData& file) {
    return tiledKindOf(file) == TiledKind::Tileset;
}

Source importTiledTileset(const FileData& file, SourceFiles& files) {
    Art art = readTiledTileset(parseTiled(file), files).art;
    if (art.frames.empty()) {
        art.warnings.push_back(
            {file.path, QObject::tr("The tileset has no tiles."), QObject::tr("Add some in Tiled.")});
    }
    return {{std::make_shared<const Art>(std::move(art))}};
}

} // namespace hitmask::app
