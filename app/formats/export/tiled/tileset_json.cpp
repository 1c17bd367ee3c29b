#include "formats/disk/text_input.hpp"
#include "formats/export/tiled/tileset_syntax.hpp"
#include "formats/import/tiled/tiled_tileset.hpp"
#include "formats/json/json_output.hpp"
#include "model/base/colour.hpp"

#include <algorithm>

namespace hitmask::app {
namespace {

QByteArray blankJsonTileset(const TilesetLayout& layout) {
    const QSize tiles = layout.grid.tilesIn(layout.imageSize);
    Json tileset = {{"type", "tileset"},
                    {"version", "1.8"},
                    {"name", layout.name},
                    {"tilewidth", layout.grid.tile.width()},
                    {"tileheight", layout.grid.tile.height()},
                    {"spacing", layout.grid.spacing.x},
                    {"margin", layout.grid.margin.x},
                    {"tilecount", tiles.width() * tiles.height()},
                    {"columns", tiles.width()},
                    {"image", layout.image},
                    {"imagewidth", layout.imageSize.width()},
                    {"imageheight", layout.imageSize.height()}};
    const TilesetLook& look = layout.look;
    if (look.transparent) {
        tileset["transparentcolor"] = colourName(*look.transparent);
    }
    if (!look.offset.isNull()) {
        tileset["tileoffset"] = {{"x", look.offset.x()}, {"y", look.offset.y()}};
    }
    if (const std::optional<QSize> cell = look.isometricCell) {
        tileset["grid"] = {
            {"orientation", "isometric"}, {"width", cell->width()}, {"height", cell->height()}};
    }
    for (const auto& [name, word] : look.keywords) {
        tileset[name] = word;
    }
    return jsonText(tileset);
}

QByteArray rewrittenJson(const FileData& file, const Json& tileset) {
    // Letters that could not be read would be lost for good.
    orThrow(checkEncoding(file));
    return withLineEndsOf(file.bytes, jsonText(tileset));
}

QByteArray jsonWithLayout(const FileData& file, const TilesetLayout& layout) {
    const Json before = JsonValue::parse(file).tree();
    const Json model = JsonValue::parse({file.path, blankJsonTileset(layout)}).tree();
    Json tileset = before;
    for (const char* name : {"tilewidth", "tileheight", "spacing", "margin", "tilecount", "columns",
                             "imagewidth", "imageheight"}) {
        tileset[name] = model[name];
    }
    return tileset == before ? file.bytes : rewrittenJson(file, tileset);
}

Json jsonObject(const TileObject& ours, qint64 id, const TileShapes& shapes) {
    const auto mark = [](const char* name) {
        return Json{{"name", name}, {"type", "bool"}, {"value", true}};
    };
    Json properties = Json::array({mark(ownShapeProperty)});
    if (shapes.areDerived) {
        properties.push_back(mark(derivedShapeProperty));
    }
    if (!ours.role.isEmpty()) {
        properties.push_back({{"name", roleTag}, {"type", "string"}, {"value", ours.role}});
    }
    return {{"height", 0},
            {"id", id},
            {"name", ""},
            {"polygon", listOf(ours.polygon,
                               [](QPointF point) {
                                   const Json pair = point;
                                   return Json{{"x", pair[0]}, {"y", pair[1]}};
                               })},
            {"properties", properties},
            {"rotation", 0},
            {"type", ours.layer},
            {"visible", true},
            {"width", 0},
            {"x", 0},
            {"y", 0}};
}

void addJsonObjects(Json& tile, const std::vector<TileObject>& wanted, qint64 lastId,
                    const TileShapes& shapes) {
    Json& group = tile["objectgroup"];
    if (group.is_null()) {
        group = {{"draworder", "index"},
                 {"name", ""},
                 {"objects", Json::array()},
                 {"opacity", 1},
                 {"type", "objectgroup"},
                 {"visible", true},
                 {"x", 0},
                 {"y", 0}};
    }
    for (const TileObject& ours : wanted) {
        group["objects"].push_back(jsonObject(ours, ++lastId, shapes));
    }
}

/// Null if the tile was there for our shapes alone, and has none now.
Json amendedJsonTile(int id, const JsonValue& before, const TileShapes& shapes) {
    Json others = Json::array();
    int lastId = 0;
    const std::vector<JsonValue> objects = before["objectgroup"]["objects"].elements();
    for (const JsonValue& object : objects) {
        if (!shapes.replace(hasTrueProperty(object, ownShapeProperty),
                            hasTrueProperty(object, derivedShapeProperty))) {
            others.push_back(object.tree());
            lastId = std::max(lastId, object["id"].isPresent() ? object["id"].integer() : 0);
        }
    }
    Json tile = before.tree();
    const bool hadOurs = others.size() < objects.size();
    if (hadOurs) {
        tile["objectgroup"]["objects"] = others;
    }
    if (const auto entry = shapes.objects.find(id); entry != shapes.objects.end()) {
        addJsonObjects(tile, entry->second, lastId, shapes);
    } else if (hadOurs && others.empty() && !before["objectgroup"]["properties"].isPresent()) {
        tile.erase("objectgroup");
        return tile.size() > tile.count("id") ? tile : Json();
    }
    return tile;
}

QByteArray jsonWithShapes(const FileData& file, const TileShapes& shapes) {
    const JsonValue before = JsonValue::parse(file);
    // Before Tiled 1.2, the ids were the names of members.
    const bool isKeyedById = before["tiles"].isObject();
    Json listed = isKeyedById ? Json::object() : Json::array();
    const auto list = [&](int id, Json tile) {
        if (isKeyedById) {
            listed.get_ref<Json::object_t&>().emplace_back(std::to_string(id), std::move(tile));
        } else {
            listed.push_back(std::move(tile));
        }
    };
    // The order of a collection's tiles is the user's. New ones go before the first with a higher id.
    auto unlisted = shapes.objects;
    const auto listNewBelow = [&](int limit) {
        for (; !unlisted.empty() && unlisted.begin()->first < limit; unlisted.erase(unlisted.begin())) {
            const auto& [id, wanted] = *unlisted.begin();
            Json tile = isKeyedById ? Json::object() : Json{{"id", id}};
            addJsonObjects(tile, wanted, 0, shapes);
            list(id, std::move(tile));
        }
    };
    const std::vector<std::pair<int, JsonValue>> tiles = tilesInOrder(before["tiles"]);
    for (const auto& entry : tiles) {
        unlisted.erase(entry.first);
    }
    for (const auto& [id, tile] : tiles) {
        listNewBelow(id);
        if (Json amended = amendedJsonTile(id, tile, shapes); !amended.is_null()) {
            list(id, std::move(amended));
        }
    }
    listNewBelow(std::numeric_limits<int>::max());
    Json tileset = before.tree();
    if (!listed.empty() || tileset.contains("tiles")) {
        tileset["tiles"] = std::move(listed);
    }
    // Tiled sorts members by name when it saves, which is no reason to export again.
    const bool isSame = nlohmann::json(tileset) == nlohmann::json(before.tree());
    return isSame ? file.bytes : rewrittenJson(file, tileset);
}

} // namespace

TilesetSyntax jsonTilesetSyntax() {
    return {blankJsonTileset, jsonWithLayout, jsonWithShapes};
}

} // namespace hitmask::app
