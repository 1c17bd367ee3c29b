#include "formats/import/tiled/tiled_map.hpp"

#include "formats/import/frame_layout.hpp"
#include "formats/import/layer_warnings.hpp"
#include "formats/import/map_budget.hpp"
#include "formats/import/property_tags.hpp"
#include "formats/import/source_files.hpp"
#include "formats/import/tiled/tiled_document.hpp"
#include "formats/import/tiled/tiled_geometry.hpp"
#include "model/base/unique_names.hpp"

#include <QFileInfo>

namespace hitmask::app {
namespace {

class TiledMapReader {
public:
    TiledMapReader(const FileData& file, SourceFiles& files)
        : m_path(file.path), m_root(parseTiled(file)), m_geometry(m_root), m_files(files), m_templates(files),
          m_cells(file.path), m_pixels(file.path) {}

    Source read() && {
        m_map.name = QFileInfo(m_path).completeBaseName();
        m_map.cell = m_geometry.period();
        const QRect declared = cellsOf(m_root, false);
        for (const JsonValue& tileset : m_root["tilesets"].elements()) {
            m_firstGids[firstGidOf(tileset)] = tilesetIndex(tileset);
        }
        std::vector<std::pair<JsonValue, Surroundings>> layers;
        gatherLayers(m_root, {}, layers);
        for (const auto& [json, own] : layers) {
            readLayer(json, own);
        }
        const QRectF extent = m_geometry.areaOf(m_chunks.isEmpty() ? declared : m_chunks);
        m_map.extent = (extent & squareAroundOrigin(2.0 * limits::mapReach)).toAlignedRect();
        if (const Lattice lattice = m_geometry.lattice(); lattice.columnStep.y() != 0 && m_chunks.isEmpty()) {
            const QPointF top = lattice.origin + QPointF(lattice.columnStep.x(), 0);
            const QPointF across = lattice.columnStep * declared.width();
            const QPointF down = lattice.rowStep * declared.height();
            m_map.diamond = {top, top + across, top + across + down, top + down};
        }
        orThrow(checkMapSize(m_map, m_path));
        Source source;
        for (TiledTileset& tileset : m_tilesets) {
            source.sheets.push_back(std::make_shared<const Art>(std::move(tileset.art)));
        }
        source.maps = {std::make_shared<const MapContent>(std::move(m_map))};
        return source;
    }

private:
    /// In place of an index, for a tileset whose tiles are markers, and count as empty.
    static constexpr int builtIn = -1;

    /// What a group passes on to its layers.
    struct Surroundings {
        QStringList groups;
        QPointF offset;
        bool isVisible = true;
        bool hasParallax = false;
        Tags tags = {};
    };

    static std::uint32_t firstGidOf(const JsonValue& tileset) {
        return tileset["firstgid"].integerOr(1, 1, INT_MAX);
    }

    /// The rectangle of a map, a layer or a chunk.
    QRect cellsOf(const JsonValue& json, bool hasPlace) const {
        const auto place = [&](const char* axis) {
            return hasPlace ? json[axis].integerOr(0, -limits::mapReach, limits::mapReach) : 0;
        };
        const auto length = [&](const char* side) {
            return (json[side].isPresent() ? json : m_root)[side].integer(0, limits::mapReach);
        };
        const QRect cells(place("x"), place("y"), length("width"), length("height"));
        orThrow(checkMapCells(cells.size(), m_path));
        return cells;
    }

    /// Reads the tileset unless it is in a file that has been read.
    int tilesetIndex(const JsonValue& json) {
        if (isBuiltIntoTiled(json)) {
            return builtIn;
        }
        const std::pair reference(json.path(), json["source"].textOr({}));
        if (reference.second.isEmpty()) {
            return addTileset(json, {});
        }
        if (!m_byReference.contains(reference)) {
            const FileData file = m_files.readReferenced(reference.first, reference.second);
            const JsonValue root = parseTiled(file);
            if (tiledKindOf(file) != TiledKind::Tileset) {
                throw Refusal{{json.path(),
                               QObject::tr("It refers to \"%1\", which is no tileset.").arg(reference.second),
                               QObject::tr("Open it in Tiled and choose the tileset again.")}};
            }
            if (!m_byFile.contains(file.path)) {
                m_byFile[file.path] = addTileset(root, file.path);
            }
            m_byReference[reference] = m_byFile[file.path];
        }
        return m_byReference[reference];
    }

    int addTileset(const JsonValue& json, const QString& ownFile) {
        Art& art = m_tilesets.emplace_back(readTiledTileset(json, m_files)).art;
        m_pixels.spend(art.image.size());
        m_cells.spendBytes(art.frames.size() * sizeof(Frame));
        art.name = m_names.take(art.name);
        m_map.tilesets.push_back(
            {art.name, ownFile.isEmpty() ? SourceReference{{m_path}, art.name} : SourceReference{{ownFile}}});
        return static_cast<int>(m_tilesets.size()) - 1;
    }

    static QString typeOf(const JsonValue& layer) {
        return (layer["element"].isPresent() ? layer["element"] : layer["type"]).word();
    }

    static bool hasTiles(const JsonValue& layer) {
        return typeOf(layer) == "layer" || typeOf(layer) == "tilelayer";
    }

    /// A tile layer's chunks, or else the layer itself.
    std::vector<JsonValue> blocksOf(const JsonValue& layer) const {
        const bool isChunked = layer["chunks"].isPresent() ||
                               (!layer["data"].isPresent() && m_root["infinite"].booleanOr(false));
        return isChunked ? layer["chunks"].elements() : std::vector{layer};
    }

    /// Counts what the layers declare, so that too much of it is refused before any is unpacked.
    void gatherLayers(const JsonValue& parent, const Surroundings& around,
                      std::vector<std::pair<JsonValue, Surroundings>>& layers) {
        for (const JsonValue& json : parent["layers"].elements()) {
            Surroundings own = around;
            own.offset += {json["offsetx"].numberOr(0, limits::mapReach),
                           json["offsety"].numberOr(0, limits::mapReach)};
            own.isVisible = own.isVisible && json["visible"].booleanOr(true);
            own.hasParallax = own.hasParallax || json["parallaxx"].numberOr(1, INT_MAX) != 1 ||
                              json["parallaxy"].numberOr(1, INT_MAX) != 1;
            own.tags = overlaid(own.tags, tiledTagsOf(json, "class"));
            if (typeOf(json) == "group") {
                own.groups.append(json["name"].textOr({}));
                gatherLayers(json, own, layers);
                continue;
            }
            if (layers.size() >= limits::sourceLayers) {
                throw Refusal{tooManyLayers(m_path)};
            }
            for (const JsonValue& block : hasTiles(json) ? blocksOf(json) : std::vector<JsonValue>()) {
                const QRect cells = cellsOf(block, true);
                m_cells.spendReading(std::int64_t{cells.width()} * cells.height());
            }
            layers.emplace_back(json, own);
        }
    }

    void readLayer(const JsonValue& json, const Surroundings& own) {
        MapLayer& layer = m_map.layers.emplace_back();
        layer = {json["name"].textOr({}), MapLayer::Kind::Objects, own.isVisible, own.groups};
        layer.id = tagTextOf(json["id"]).toInt();
        layer.tags = own.tags;
        layer.hasParallax = own.hasParallax;
        if (own.hasParallax) {
            layer.warning = ignoredParallax(layer.name, m_path);
        }
        if (hasTiles(json)) {
            layer.kind = MapLayer::Kind::Tiles;
            layer.lattice = m_geometry.lattice();
            layer.lattice.origin += own.offset;
            readTiles(json, layer);
        } else if (typeOf(json) == "objectgroup") {
            readObjects(json, own.offset, layer);
        } else if (typeOf(json) != "imagelayer") {
            layer.warning = unknownLayerKind(layer.name, typeOf(json), m_path);
            layer.kind = MapLayer::Kind::Tiles;
        } else {
            layer.kind = MapLayer::Kind::Image;
            m_files.mention(m_path, imageReference(json));
            warn(layer, QObject::tr("The layer \"%1\" is an image layer, which does not collide."),
                 QObject::tr("Put the image in a collection tileset, and place it as a tile object."));
        }
    }

    void warn(MapLayer& layer, const QString& cause, const QString& remedy) const {
        layer.warning = Error{m_path, cause.arg(layer.name), remedy};
    }

    /// Gives a use without its transforms, and warns if there should be one. `number` is a gid without its
    /// flags.
    std::optional<TileUse> findTile(const std::map<std::uint32_t, int>& firstGids, std::uint32_t number,
                                    MapLayer& layer) const {
        const auto after = firstGids.upper_bound(number);
        if (after == firstGids.begin()) {
            return lostTile(layer);
        }
        const auto [firstGid, index] = *std::prev(after);
        if (index == builtIn) {
            return std::nullopt;
        }
        const TiledTileset& tileset = m_tilesets[index];
        const auto id = static_cast<int>(number - firstGid);
        if (id >= tileset.art.frameCount() || tileset.art.frames[id].rect.isEmpty()) {
            return lostTile(layer);
        }
        const auto animated = tileset.firstFrames.find(id);
        const int frame = animated != tileset.firstFrames.end() ? animated->second : id;
        return TileUse{index, frame, id, tileset.art.frames[frame].rect.size(), {}};
    }

    std::nullopt_t lostTile(MapLayer& layer) const {
        // A layer may have millions of them.
        if (!layer.warning || layer.warning->remedy != m_lostTileRemedy) {
            warn(layer, QObject::tr("The layer \"%1\" uses tiles that no tileset has, which are left out."),
                 m_lostTileRemedy);
        }
        return std::nullopt;
    }

    /// `place` gives the transform for a frame of the first size, when the tile has the second.
    template <typename Place>
    void setTransforms(TileUse& use, Place place) const {
        const TiledTileset& tileset = m_tilesets[use.tileset];
        const QSize own = tileset.art.frames[use.ownFrame].rect.size();
        use.transform = place(tileset, use.size, own);
        if (own != use.size) {
            use.ownTransform = place(tileset, own, own);
        }
    }

    void readTiles(const JsonValue& json, MapLayer& layer) {
        TileGrid& grid = layer.planes.emplace_back();
        QHash<std::uint32_t, std::uint32_t> values;
        const auto valueOf = [&](std::uint32_t gid) -> std::uint32_t {
            const std::uint32_t number = gid & ~tiledFlagBits;
            if (const std::uint32_t known = number == 0 ? 0 : values.value(gid); known != 0 || number == 0) {
                return known;
            }
            std::optional<TileUse> use = findTile(m_firstGids, number, layer);
            if (!use) {
                return 0;
            }
            setTransforms(*use, [&](const TiledTileset& tileset, QSize size, QSize placed) {
                return m_geometry.inCell(tileset, size, placed, gid);
            });
            m_cells.spendBytes(sizeof(TileUse));
            layer.uses.push_back(*use);
            return values[gid] = layer.uses.size();
        };
        const bool isChunked = json["chunks"].isPresent();
        for (const JsonValue& block : blocksOf(json)) {
            const QRect cells = cellsOf(block, true);
            const std::int64_t count = std::int64_t{cells.width()} * cells.height();
            std::vector<std::uint32_t> gids = readGids(json, block["data"], count);
            // Tiles come in runs, so most cells need no look-up.
            std::uint32_t previous = 0;
            std::uint32_t value = 0;
            for (std::uint32_t& cell : gids) {
                value = std::exchange(previous, cell) == cell ? value : valueOf(cell);
                cell = value;
            }
            for (int row = 0; row < cells.height() && count > 0; ++row) {
                m_cells.spendCells(grid.setRow(
                    cells.topLeft() + QPoint(0, row),
                    std::span(gids).subspan(std::size_t{1} * row * cells.width(), cells.width())));
            }
            m_chunks |= isChunked && count > 0 ? cells : QRect();
        }
    }

    void readObjects(const JsonValue& json, QPointF offset, MapLayer& layer) {
        const QTransform shift = QTransform::fromTranslate(offset.x(), offset.y());
        std::multimap<double, TileUse> tiles;
        const bool isTopDown = json["draworder"].oneOf({"topdown", "index"}) == "topdown";
        for (const JsonValue& each : json["objects"].elements()) {
            const TiledObject object = m_templates.objectOf(each);
            if (!object.isTile()) {
                if (TaggedShape shape = object.shape(m_geometry.projection()); !shape.outline.isEmpty()) {
                    m_cells.spendBytes(shape.outline.size() * sizeof(QPointF));
                    shape.outline.translate(offset);
                    layer.shapes.push_back(std::move(shape));
                }
            } else if (std::optional<TileUse> use = tileOf(object, layer)) {
                setTransforms(*use, [&](const TiledTileset& tileset, QSize size, QSize placed) {
                    return m_geometry.asObject(tileset, size, placed, object) * shift;
                });
                use->tags = object.tags();
                tiles.emplace(isTopDown ? object.placement(m_geometry.projection()).dy() : 0, *use);
            }
        }
        for (const auto& entry : tiles) {
            layer.tileObjects.push_back(entry.second);
        }
    }

    std::optional<TileUse> tileOf(const TiledObject& object, MapLayer& layer) {
        const std::uint32_t number = object.gid() & ~tiledFlagBits;
        const std::optional<JsonValue> own = object.templateTileset();
        if (own && (*own)["source"].text().isEmpty()) {
            return lostTile(layer);
        }
        return own ? findTile({{firstGidOf(*own), tilesetIndex(*own)}}, number, layer)
                   : findTile(m_firstGids, number, layer);
    }

    const QString m_lostTileRemedy = QObject::tr("Look for the red crosses in Tiled.");
    QString m_path;
    JsonValue m_root;
    TiledGeometry m_geometry;
    SourceFiles& m_files;
    TiledTemplates m_templates;
    MapBudget m_cells;
    PixelBudget m_pixels;
    MapContent m_map;
    /// The cells that an infinite map stores.
    QRect m_chunks;

    std::vector<TiledTileset> m_tilesets;
    UniqueNames m_names;
    /// These give places in `m_tilesets`.
    std::map<std::uint32_t, int> m_firstGids;
    std::map<std::pair<QString, QString>, int> m_byReference;
    std::map<QString, int> m_byFile;
};

} // namespace

bool isTiledMap(const FileData& file) {
    return tiledKindOf(file) == TiledKind::Map;
}

Source importTiledMap(const FileData& file, SourceFiles& files) {
    return TiledMapReader(file, files).read();
}

} // namespace hitmask::app
