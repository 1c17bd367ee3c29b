#include "formats/export/tiled/tileset_syntax.hpp"
#include "formats/xml/xml_document.hpp"

#include <QObject>

#include <algorithm>

namespace hitmask::app {
namespace {

XmlPiece blankXmlElement(const TilesetLayout& layout) {
    const auto number = [](int value) { return QString::number(value); };
    const QSize tiles = layout.grid.tilesIn(layout.imageSize);
    const XmlPiece image = {"image",
                            {{"source", layout.image},
                             {"width", number(layout.imageSize.width())},
                             {"height", number(layout.imageSize.height())}}};
    return {"tileset",
            {{"version", "1.8"},
             {"name", layout.name},
             {"tilewidth", number(layout.grid.tile.width())},
             {"tileheight", number(layout.grid.tile.height())},
             {"spacing", number(layout.grid.spacing)},
             {"margin", number(layout.grid.margin)},
             {"tilecount", number(tiles.width() * tiles.height())},
             {"columns", number(tiles.width())}},
            {image}};
}

QByteArray blankXmlTileset(const TilesetLayout& layout) {
    return xmlText({{}, {}, {blankXmlElement(layout)}, XmlPiece::Kind::Document});
}

/// Gives each of the named attributes that `piece` has the value that `model` has.
void takeAttributes(XmlPiece* piece, const XmlPiece& model, const QStringList& names) {
    for (std::size_t each = 0; piece != nullptr && each < piece->attributes.size(); ++each) {
        if (auto& [name, value] = piece->attributes[each]; names.contains(name)) {
            value = model.attribute(qPrintable(name));
        }
    }
}

QByteArray xmlWithLayout(const FileData& file, const TilesetLayout& layout) {
    const XmlPiece before = parseXmlDocument(file);
    const XmlPiece model = blankXmlElement(layout);
    XmlPiece document = before;
    if (XmlPiece* tileset = document.child("tileset")) {
        takeAttributes(tileset, model,
                       {"tilewidth", "tileheight", "spacing", "margin", "tilecount", "columns"});
        takeAttributes(tileset->child("image"), model.children.front(), {"width", "height"});
    }
    return document == before ? file.bytes : withLineEndsOf(file.bytes, xmlText(document));
}

bool hasXmlMark(const XmlPiece& object, const char* name) {
    const XmlPiece* properties = object.child("properties");
    return properties != nullptr && std::ranges::any_of(properties->children, [&](const XmlPiece& property) {
               return property.attribute("name") == name && property.attribute("value") == "true";
           });
}

XmlPiece xmlObject(const QPolygon& polygon, qint64 id, const TileShapes& shapes) {
    const auto mark = [](const char* name) {
        return XmlPiece{"property", {{"name", name}, {"type", "bool"}, {"value", "true"}}};
    };
    XmlPiece properties = {"properties", {}, {mark(ownShapeProperty)}};
    if (shapes.areDerived) {
        properties.children.push_back(mark(derivedShapeProperty));
    }
    QStringList points;
    for (const QPoint point : polygon) {
        points.append(QString::number(point.x()) + ',' + QString::number(point.y()));
    }
    return {"object",
            {{"id", QString::number(id)}, {"type", shapes.layer}, {"x", "0"}, {"y", "0"}},
            {properties, {"polygon", {{"points", points.join(' ')}}}}};
}

/// Gives false if the tile was there for our shapes alone, and has none now.
bool amendXmlTile(XmlPiece& tile, const std::vector<QPolygon>& polygons, const TileShapes& shapes) {
    if (tile.child("objectgroup") == nullptr) {
        if (polygons.empty()) {
            return true;
        }
        const auto isAnimation = [](const XmlPiece& piece) { return piece.isElement("animation"); };
        tile.children.insert(std::ranges::find_if(tile.children, isAnimation),
                             {"objectgroup", {{"draworder", "index"}}});
    }
    std::vector<XmlPiece>& objects = tile.child("objectgroup")->children;
    const std::size_t replaced = std::erase_if(objects, [&](const XmlPiece& object) {
        return shapes.replace(hasXmlMark(object, ownShapeProperty), hasXmlMark(object, derivedShapeProperty));
    });
    qint64 id = 0;
    for (const XmlPiece& object : objects) {
        id = std::max<qint64>(id, object.attribute("id").toInt());
    }
    for (const QPolygon& polygon : polygons) {
        objects.push_back(xmlObject(polygon, ++id, shapes));
    }
    if (replaced == 0 || !objects.empty()) {
        return true;
    }
    std::erase_if(tile.children, [](const XmlPiece& piece) {
        return piece.isElement("objectgroup") && piece.children.empty();
    });
    return !tile.children.empty() || tile.attributes.size() > 1;
}

QByteArray xmlWithShapes(const FileData& file, const TileShapes& shapes) {
    const XmlPiece before = parseXmlDocument(file);
    XmlPiece document = before;
    std::map<int, std::vector<QPolygon>> unlisted = shapes.polygons;
    std::vector<XmlPiece> kept;
    XmlPiece* tileset = document.child("tileset");
    if (tileset == nullptr) {
        throw ReadError{{file.path, QObject::tr("It has no tileset element."),
                         QObject::tr("Export under another name.")}};
    }
    std::vector<XmlPiece>& pieces = tileset->children;
    for (XmlPiece& piece : pieces) {
        const auto entry = unlisted.extract(piece.isElement("tile") ? piece.attribute("id").toInt() : -1);
        if (!piece.isElement("tile") ||
            amendXmlTile(piece, entry ? entry.mapped() : std::vector<QPolygon>(), shapes)) {
            kept.push_back(std::move(piece));
        }
    }

    // Tiled lists tiles by id, and before the terrain that refers to them.
    pieces.clear();
    const auto addTilesBelow = [&](int limit) {
        for (; !unlisted.empty() && unlisted.begin()->first < limit; unlisted.erase(unlisted.begin())) {
            pieces.push_back({"tile", {{"id", QString::number(unlisted.begin()->first)}}});
            amendXmlTile(pieces.back(), unlisted.begin()->second, shapes);
        }
    };
    constexpr int all = std::numeric_limits<int>::max();
    for (XmlPiece& piece : kept) {
        if (piece.isElement("tile") || piece.isElement("wangsets")) {
            addTilesBelow(piece.isElement("tile") ? piece.attribute("id").toInt() : all);
        }
        pieces.push_back(std::move(piece));
    }
    addTilesBelow(all);
    return document == before ? file.bytes : withLineEndsOf(file.bytes, xmlText(document));
}

} // namespace

TilesetSyntax xmlTilesetSyntax() {
    return {blankXmlTileset, xmlWithLayout, xmlWithShapes};
}

} // namespace hitmask::app
