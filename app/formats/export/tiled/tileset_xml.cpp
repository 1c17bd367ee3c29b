#include "formats/export/tiled/tileset_syntax.hpp"
#include "formats/xml/xml_document.hpp"
#include "model/base/colour.hpp"

#include <QVariant>

#include <algorithm>

namespace hitmask::app {
namespace {

using XmlAttributes = std::vector<std::pair<const char*, QVariant>>;

pugi::xml_node withAttributes(pugi::xml_node element, const XmlAttributes& attributes) {
    for (const auto& [name, value] : attributes) {
        element.append_attribute(name) = legalInXml(value.toString()).constData();
    }
    return element;
}

/// Changes only those that the element has.
void updateAttributes(pugi::xml_node element, const XmlAttributes& attributes) {
    for (const auto& [name, value] : attributes) {
        element.attribute(name) = value.toByteArray().constData();
    }
}

XmlAttributes gridAttributes(const TilesetLayout& layout) {
    const QSize tiles = layout.grid.tilesIn(layout.imageSize);
    return {{"tilewidth", layout.grid.tile.width()},
            {"tileheight", layout.grid.tile.height()},
            {"spacing", layout.grid.spacing.x},
            {"margin", layout.grid.margin.x},
            {"tilecount", tiles.width() * tiles.height()},
            {"columns", tiles.width()}};
}

XmlAttributes sizeAttributes(QSize size) {
    return {{"width", size.width()}, {"height", size.height()}};
}

QByteArray blankXmlTileset(const TilesetLayout& layout) {
    pugi::xml_document document;
    pugi::xml_node tileset =
        withAttributes(document.append_child("tileset"), {{"version", "1.8"}, {"name", layout.name}});
    withAttributes(tileset, gridAttributes(layout));
    const TilesetLook& look = layout.look;
    withAttributes(tileset, {look.keywords.begin(), look.keywords.end()});
    if (!look.offset.isNull()) {
        withAttributes(tileset.append_child("tileoffset"), {{"x", look.offset.x()}, {"y", look.offset.y()}});
    }
    if (look.isometricCell) {
        withAttributes(withAttributes(tileset.append_child("grid"), {{"orientation", "isometric"}}),
                       sizeAttributes(*look.isometricCell));
    }
    const pugi::xml_node image = withAttributes(tileset.append_child("image"), {{"source", layout.image}});
    if (look.transparent) {
        withAttributes(image, {{"trans", colourName(*look.transparent).mid(1)}});
    }
    withAttributes(image, sizeAttributes(layout.imageSize));
    return xmlText(document);
}

/// The file's own bytes, unless `change` makes a difference to its tileset element.
template <typename Change>
QByteArray changedXmlTileset(const FileData& file, Change change) {
    const pugi::xml_document document = readXmlWhole(file);
    const QByteArray before = xmlText(document);
    change(document.document_element());
    const QByteArray after = xmlText(document);
    return after == before ? file.bytes : withLineEndsOf(file.bytes, after);
}

QByteArray xmlWithLayout(const FileData& file, const TilesetLayout& layout) {
    return changedXmlTileset(file, [&](pugi::xml_node tileset) {
        updateAttributes(tileset, gridAttributes(layout));
        updateAttributes(tileset.child("image"), sizeAttributes(layout.imageSize));
    });
}

bool hasXmlMark(pugi::xml_node object, const char* name) {
    const pugi::xml_node property = object.child("properties").find_child_by_attribute("name", name);
    return qstrcmp(property.attribute("value").value(), "true") == 0;
}

void addXmlObject(pugi::xml_node group, const TileObject& ours, qint64 id, const TileShapes& shapes) {
    pugi::xml_node object =
        withAttributes(group.append_child("object"), {{"id", id}, {"type", ours.layer}, {"x", 0}, {"y", 0}});
    pugi::xml_node properties = object.append_child("properties");
    const auto mark = [&](const char* name) {
        withAttributes(properties.append_child("property"),
                       {{"name", name}, {"type", "bool"}, {"value", "true"}});
    };
    mark(ownShapeProperty);
    if (shapes.areDerived) {
        mark(derivedShapeProperty);
    }
    if (!ours.role.isEmpty()) {
        withAttributes(properties.append_child("property"), {{"name", roleTag}, {"value", ours.role}});
    }
    QStringList points;
    for (const QPointF point : ours.polygon) {
        points.append(QString::number(point.x()) + ',' + QString::number(point.y()));
    }
    withAttributes(object.append_child("polygon"), {{"points", points.join(' ')}});
}

/// At the end, if `next` is null.
pugi::xml_node insertElement(pugi::xml_node parent, const char* name, pugi::xml_node next) {
    return next ? parent.insert_child_before(name, next) : parent.append_child(name);
}

bool holdsOnlySpace(pugi::xml_node element) {
    return std::all_of(element.begin(), element.end(), [](pugi::xml_node child) {
        return child.type() == pugi::node_pcdata && QByteArrayView(child.value()).trimmed().isEmpty();
    });
}

/// Removes a tile that was there for our shapes alone, and has none now.
void amendXmlTile(pugi::xml_node tile, const std::vector<TileObject>& wanted, const TileShapes& shapes) {
    pugi::xml_node group = tile.child("objectgroup");
    if (!group && !wanted.empty()) {
        group = withAttributes(insertElement(tile, "objectgroup", tile.child("animation")),
                               {{"draworder", "index"}});
    }
    bool hadOurs = false;
    qint64 id = 0;
    for (const pugi::xml_node object : std::vector(group.begin(), group.end())) {
        if (shapes.replace(hasXmlMark(object, ownShapeProperty), hasXmlMark(object, derivedShapeProperty))) {
            hadOurs = group.remove_child(object);
        } else {
            id = std::max<qint64>(id, object.attribute("id").as_int());
        }
    }
    for (const TileObject& ours : wanted) {
        addXmlObject(group, ours, ++id, shapes);
    }
    if (hadOurs && holdsOnlySpace(group)) {
        tile.remove_child(group);
        if (holdsOnlySpace(tile) && tile.first_attribute() == tile.last_attribute()) {
            tile.parent().remove_child(tile);
        }
    }
}

void amendXmlTiles(pugi::xml_node tileset, const TileShapes& shapes) {
    const auto idOf = [](pugi::xml_node tile) { return tile.attribute("id").as_int(); };
    const std::vector<pugi::xml_node> listed(tileset.children("tile").begin(),
                                             tileset.children("tile").end());
    auto unlisted = shapes.objects;
    for (const pugi::xml_node tile : listed) {
        unlisted.erase(idOf(tile));
    }
    // Tiled lists tiles by id, and before the terrain that refers to them.
    const pugi::xml_node terrain = tileset.child("wangsets");
    auto next = listed.begin();
    for (const auto& [id, wanted] : unlisted) {
        while (next != listed.end() && idOf(*next) < id) {
            ++next;
        }
        const pugi::xml_node tile = insertElement(tileset, "tile", next != listed.end() ? *next : terrain);
        amendXmlTile(withAttributes(tile, {{"id", id}}), wanted, shapes);
    }
    auto unwritten = shapes.objects;
    for (const pugi::xml_node tile : listed) {
        const auto entry = unwritten.extract(idOf(tile));
        amendXmlTile(tile, entry ? entry.mapped() : std::vector<TileObject>(), shapes);
    }
}

QByteArray xmlWithShapes(const FileData& file, const TileShapes& shapes) {
    return changedXmlTileset(file, [&](pugi::xml_node tileset) { amendXmlTiles(tileset, shapes); });
}

} // namespace

TilesetSyntax xmlTilesetSyntax() {
    return {blankXmlTileset, xmlWithLayout, xmlWithShapes};
}

} // namespace hitmask::app
