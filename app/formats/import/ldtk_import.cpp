#include "formats/import/ldtk_import.hpp"

#include "formats/import/frame_layout.hpp"
#include "formats/import/images/image_import.hpp"
#include "formats/import/layer_warnings.hpp"
#include "formats/import/map_budget.hpp"
#include "formats/import/property_tags.hpp"
#include "formats/import/source_files.hpp"
#include "formats/json/json_input.hpp"
#include "formats/json/json_outline.hpp"
#include "model/base/colour.hpp"
#include "model/base/unique_names.hpp"
#include "model/raster/pixels.hpp"

#include <algorithm>

namespace hitmask::app {
namespace {

QPointF ldtkPair(const JsonValue& json) {
    const std::vector<JsonValue> pair = json.elements();
    if (pair.size() != 2) {
        json.reject(QObject::tr("a pair of numbers"));
    }
    return {pair[0].numberOr(0, limits::mapReach), pair[1].numberOr(0, limits::mapReach)};
}

struct LdtkTileset {
    /// Counts among the source's sheets.
    int index = 0;
    Grid grid;
    QSize tiles;

    std::optional<int> frameAt(QPoint corner) const {
        const int step = grid.step().width();
        const QPoint cell((corner.x() - grid.margin.x) / step, (corner.y() - grid.margin.y) / step);
        const bool isTile =
            QRect(QPoint(), tiles).contains(cell) && grid.tileAt(cell.x(), cell.y()).topLeft() == corner;
        return isTile ? std::optional(cell.y() * tiles.width() + cell.x()) : std::nullopt;
    }
};

/// Unlike Tiled, LDtk counts a tile that the image's edge cuts off, so the image may have to grow.
Art cutLdtkTiles(const QImage& image, LdtkTileset& tileset, const QString& path) {
    const Grid& grid = tileset.grid;
    const int step = grid.step().width();
    const auto count = [&](int length) {
        return std::max(1, (length - 2 * grid.margin.x + step - 1) / step);
    };
    tileset.tiles = {count(image.width()), count(image.height())};
    checkFrameCount(std::int64_t{tileset.tiles.width()} * tileset.tiles.height(), path);
    Art art;
    art.image = image;
    art.isTileset = true;
    art.frames.reserve(static_cast<std::size_t>(tileset.tiles.width()) * tileset.tiles.height());
    for (int frame = 0; frame < tileset.tiles.width() * tileset.tiles.height(); ++frame) {
        art.frames.push_back({grid.tileAt(frame % tileset.tiles.width(), frame / tileset.tiles.width())});
    }
    if (!image.rect().contains(art.frames.back().rect)) {
        art.image = newImage((image.rect() | art.frames.back().rect).size(), path);
        copyPixels(image, image.rect(), art.image, {});
        art.packing = {image.size(), {}, image.pixel(0, 0)};
        for (Frame& frame : art.frames) {
            art.packing->places.push_back({frame.rect & image.rect()});
            frame.kept = QRect(QPoint(), art.packing->places.back().rect.size());
        }
    }
    if (grid.tilesIn(art.image.size()) == tileset.tiles) {
        art.grid = grid;
    }
    return art;
}

std::vector<JsonValue> objectsIn(const JsonValue& list) {
    std::vector<JsonValue> objects = list.elementsIfAny();
    std::erase_if(objects, [](const JsonValue& each) { return !each.isObject(); });
    return objects;
}

/// A tile's enum tags are its classes, and each is a true property too.
std::map<int, Tags> ldtkTileTags(const JsonValue& tileset) {
    std::map<int, Tags> tags;
    for (const JsonValue& tag : objectsIn(tileset["enumTags"])) {
        const QString name = tagTextOf(tag["enumValueId"]);
        for (const JsonValue& id : tag["tileIds"].elementsIfAny()) {
            Tags& own = tags[tagTextOf(id).toInt()];
            own[classTag] += (own.value(classTag).isEmpty() ? "" : ",") + name;
            own[name] = "true";
        }
    }
    for (const JsonValue& custom : objectsIn(tileset["customData"])) {
        putTag(tags[tagTextOf(custom["tileId"]).toInt()], "data", custom["data"]);
    }
    return tags;
}

Tags ldtkEntityTags(const JsonValue& entity) {
    Tags tags;
    for (const JsonValue& tag : entity["__tags"].elementsIfAny()) {
        tags[tagTextOf(tag)] = "true";
    }
    for (const JsonValue& field : objectsIn(entity["fieldInstances"])) {
        putTag(tags, tagTextOf(field["__identifier"]), field["__value"]);
    }
    putTag(tags, classTag, entity["__identifier"]);
    return tags;
}

class LdtkReader {
public:
    LdtkReader(const FileData& file, SourceFiles& files)
        : m_path(file.path), m_root(JsonValue::parse(file)), m_files(files), m_cells(file.path),
          m_pixels(file.path) {}

    Source read() && {
        for (const JsonValue& tileset : m_root["defs"]["tilesets"].elements()) {
            readTileset(tileset);
        }
        for (const JsonValue& layer : m_root["defs"]["layers"].elements()) {
            m_definitions.emplace(layer["uid"].integer(), layer);
        }
        readLevels(m_root, {});
        const std::vector<JsonValue> worlds = m_root["worlds"].elements();
        for (const JsonValue& world : worlds) {
            readLevels(world, worlds.size() > 1 ? world["identifier"].text() + '/' : QString());
        }
        if (m_source.maps.empty()) {
            m_root["levels"].reject(QObject::tr("a list of at least one level"));
        }
        return std::move(m_source);
    }

private:
    void readTileset(const JsonValue& json) {
        // LDtk's own icons have no file.
        if (json["relPath"].textOr({}).isEmpty()) {
            m_pictureless[json["uid"].integerOr(-1, INT_MIN, INT_MAX)] = json["embedAtlas"].isPresent();
            return;
        }
        const int side = json["tileGridSize"].integer(1, limits::imageSide);
        LdtkTileset tileset{static_cast<int>(m_source.sheets.size()),
                            {{side, side},
                             json["padding"].integerOr(0, 0, limits::imageSide),
                             json["spacing"].integerOr(0, 0, limits::imageSide)},
                            {}};
        const FileData image = m_files.readReferenced(m_path, json["relPath"].text());
        Art art = cutLdtkTiles(decodePicture(image).image, tileset, m_path);
        m_pixels.spend(art.image.size());
        m_cells.spendBytes(art.frames.size() * sizeof(Frame));
        art.name = m_sheetNames.take(json["identifier"].text());
        art.imageFile = image.path;
        art.tags = ldtkTileTags(json);
        m_references.push_back({art.name, {{m_path}, art.name}});
        m_source.sheets.push_back(std::make_shared<const Art>(std::move(art)));
        m_tilesets[json["uid"].integer()] = tileset;
    }

    void readLevels(const JsonValue& world, const QString& prefix) {
        const QString layout = tagTextOf(world["worldLayout"]);
        QPoint next;
        for (JsonValue level : world["levels"].elements()) {
            const QString name = m_mapNames.take(prefix + level["identifier"].text());
            if (!level["layerInstances"].isPresent()) {
                level = JsonValue::parse(m_files.readReferenced(m_path, level["externalRelPath"].text()));
            }
            m_files.mention(m_path, level["bgRelPath"].textOr({}));
            MapContent map = readLevel(level, name);
            // Levels in a row or a column have no places in the file.
            map.place = layout.startsWith("Linear")
                            ? next
                            : QPoint(tagTextOf(level["worldX"]).toInt(), tagTextOf(level["worldY"]).toInt());
            const QPoint step =
                layout == "LinearVertical" ? QPoint(0, map.extent.height()) : QPoint(map.extent.width(), 0);
            next += next.manhattanLength() < limits::mapReach ? step : QPoint();
            m_source.maps.push_back(std::make_shared<const MapContent>(std::move(map)));
        }
    }

    MapContent readLevel(const JsonValue& json, const QString& name) {
        MapContent map;
        map.name = name;
        map.extent = {0, 0, json["pxWid"].integer(1, limits::mapReach),
                      json["pxHei"].integer(1, limits::mapReach)};
        map.tilesets = m_references;
        m_cells.spendBytes(m_references.size() * sizeof(MapTileset));
        const std::vector<JsonValue> layers = json["layerInstances"].elements();
        if (layers.size() > limits::sourceLayers) {
            throw Refusal{tooManyLayers(json.path())};
        }
        std::map<int, int> gridUses = {{16, 0}};
        for (const JsonValue& each : layers) {
            const MapLayer& layer = map.layers.emplace_back(readLayer(each));
            gridUses[qRound(layer.lattice.columnStep.x())] += layer.kind != MapLayer::Kind::Objects ? 1 : 0;
        }
        // The file has the top layer first.
        std::ranges::reverse(map.layers);
        const int side = std::ranges::max_element(gridUses, {}, &std::pair<const int, int>::second)->first;
        map.cell = {side, side};
        orThrow(checkMapSize(map, json.path()));
        return map;
    }

    MapLayer readLayer(const JsonValue& json) {
        const QString type = json["__type"].word();
        MapLayer layer{json["__identifier"].text(), MapLayer::Kind::Tiles, json["visible"].booleanOr(true)};
        const int side = json["__gridSize"].integer(1, limits::imageSide);
        layer.lattice = Lattice::orthogonal({side, side});
        layer.lattice.origin = {json["__pxTotalOffsetX"].numberOr(0, limits::mapReach),
                                json["__pxTotalOffsetY"].numberOr(0, limits::mapReach)};
        const auto found = m_definitions.find(json["layerDefUid"].integerOr(-1, -1, INT_MAX));
        layer.id = found != m_definitions.end() ? found->first : 0;
        const JsonValue definition = found != m_definitions.end() ? found->second : json["definition"];
        if (definition["parallaxFactorX"].numberOr(0, INT_MAX) != 0 ||
            definition["parallaxFactorY"].numberOr(0, INT_MAX) != 0) {
            layer.hasParallax = true;
            layer.warning = ignoredParallax(layer.name, m_path);
        }
        if (type == "entities") {
            layer.kind = MapLayer::Kind::Objects;
            readEntities(json, layer);
            return layer;
        }
        if (type == "intgrid") {
            layer.kind = MapLayer::Kind::IntGrid;
            readIntGrid(json, definition, layer);
        } else if (type != "tiles" && type != "autolayer") {
            layer.warning = unknownLayerKind(layer.name, type, m_path);
            return layer;
        }
        readTiles(json, definition, layer);
        return layer;
    }

    static void readEntities(const JsonValue& json, MapLayer& layer) {
        for (const JsonValue& entity : json["entityInstances"].elements()) {
            const QSizeF size(entity["width"].numberOr(0, limits::mapReach),
                              entity["height"].numberOr(0, limits::mapReach));
            const QPointF pivot = entity["__pivot"].isPresent() ? ldtkPair(entity["__pivot"]) : QPointF();
            const QPointF corner =
                ldtkPair(entity["px"]) - QPointF(pivot.x() * size.width(), pivot.y() * size.height());
            layer.shapes.push_back(
                {QRectF(corner + layer.lattice.origin, size), false, ldtkEntityTags(entity)});
        }
    }

    void readIntGrid(const JsonValue& json, const JsonValue& definition, MapLayer& layer) {
        for (const JsonValue& value : definition["intGridValues"].elements()) {
            layer.intGridValues.push_back({value["value"].integer(), value["identifier"].textOr({}),
                                           parseColour(value["color"].textOr({})).value_or(0)});
        }
        const int columns = json["__cWid"].integer(1, limits::mapReach);
        const int rows = json["__cHei"].integer(1, limits::mapReach);
        const std::span<const std::uint32_t> cells = json["intGridCsv"].unsignedNumbers();
        if (std::ssize(cells) != std::int64_t{columns} * rows) {
            json["intGridCsv"].reject(QObject::tr("a list of %1 x %2 values").arg(columns).arg(rows));
        }
        for (int row = 0; row < rows; ++row) {
            m_cells.spendCells(
                layer.intGrid.setRow({0, row}, cells.subspan(std::size_t{1} * row * columns, columns)));
        }
        if (!json["__tilesetDefUid"].isPresent() && !layer.intGrid.bounds().isEmpty()) {
            layer.warning = Error{
                m_path, QObject::tr("The IntGrid layer \"%1\" has no tiles to collide by.").arg(layer.name),
                QObject::tr("Choose its values instead; on the command line, with --int-grid.")};
        }
    }

    Error lostTiles(const QString& layer, int tilesetId) const {
        const auto pictureless = m_pictureless.find(tilesetId);
        if (pictureless == m_pictureless.end()) {
            return {
                m_path,
                QObject::tr("The layer \"%1\" has tiles that are in no tileset's image, which are left out.")
                    .arg(layer),
                QObject::tr("Open the project in LDtk and save it again.")};
        }
        const QString cause =
            pictureless->second
                ? QObject::tr("The layer \"%1\" uses LDtk's built-in icons, which are in no file, so its "
                              "tiles are left out.")
                : QObject::tr("The layer \"%1\" uses a tileset without an image, so its tiles are left out.");
        return {m_path, cause.arg(layer),
                QObject::tr("Give it a tileset with an image of your own, or let an IntGrid layer collide.")};
    }

    void readTiles(const JsonValue& json, const JsonValue& definition, MapLayer& layer) {
        const int tilesetId = json["__tilesetDefUid"].integerOr(-1, -1, INT_MAX);
        const auto tileset = m_tilesets.find(tilesetId);
        const int side = qRound(layer.lattice.columnStep.x());
        const QPointF pivot(definition["tilePivotX"].numberOr(0, 1), definition["tilePivotY"].numberOr(0, 1));
        QHash<QPoint, std::size_t> heights;
        std::map<std::array<int, 4>, std::uint32_t> known;
        for (const JsonValue& tile :
             json[json["__type"].word() == "tiles" ? "gridTiles" : "autoLayerTiles"].elements()) {
            const std::optional<int> frame = tileset != m_tilesets.end()
                                                 ? tileset->second.frameAt(ldtkPair(tile["src"]).toPoint())
                                                 : std::nullopt;
            if (!frame) {
                layer.warning = lostTiles(layer.name, tilesetId);
                continue;
            }
            const QSize size = tileset->second.grid.tile;
            const QPoint corner = (ldtkPair(tile["px"]) + pivot * (side - size.width())).toPoint();
            const QPoint cell(floorDivide(corner.x(), side), floorDivide(corner.y(), side));
            const QPoint within = corner - cell * side;
            const int flips = tile["f"].integerOr(0, 0, 3);
            std::uint32_t& value = known[{*frame, flips, within.x(), within.y()}];
            if (value == 0) {
                layer.uses.push_back({tileset->second.index, *frame, *frame, size,
                                      flipTransform(size, (flips & 1) != 0, (flips & 2) != 0) *
                                          QTransform::fromTranslate(within.x(), within.y())});
                value = layer.uses.size();
            }
            const std::size_t plane = heights[cell]++;
            layer.planes.resize(std::max(layer.planes.size(), plane + 1));
            m_cells.spendCells(layer.planes[plane].setRow(cell, {&value, 1}));
        }
    }

    QString m_path;
    JsonValue m_root;
    SourceFiles& m_files;
    MapBudget m_cells;
    PixelBudget m_pixels;
    Source m_source;
    UniqueNames m_sheetNames;
    UniqueNames m_mapNames;
    std::vector<MapTileset> m_references;
    /// By their ids in the file.
    std::map<int, LdtkTileset> m_tilesets;
    /// For each tileset without a file, whether it is LDtk's own icons.
    std::map<int, bool> m_pictureless;
    std::map<int, JsonValue> m_definitions;
};

} // namespace

bool isLdtk(const FileData& file) {
    return outermostNames(file).contains("defs");
}

Source importLdtk(const FileData& file, SourceFiles& files) {
    return LdtkReader(file, files).read();
}

} // namespace hitmask::app
