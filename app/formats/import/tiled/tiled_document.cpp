#include "formats/import/tiled/tiled_document.hpp"

#include "formats/disk/text_input.hpp"
#include "formats/import/decompression.hpp"
#include "formats/json/json_outline.hpp"
#include "formats/xml/xml_document.hpp"
#include "formats/xml/xml_input.hpp"

#include <QObject>
#include <QtEndian>

#include <array>
#include <charconv>

namespace hitmask::app {
namespace {

using XmlRole = XmlRule::Role;

constexpr auto tiledRules = std::to_array<XmlRule>({
    {"data", "tile", XmlRole::Number, "gid"},
    {"chunk", "tile", XmlRole::Number, "gid"},
    {"map", "tileset", XmlRole::Item, "tilesets"},
    {"map", "layer", XmlRole::Item, "layers"},
    {"map", "objectgroup", XmlRole::Item, "layers"},
    {"map", "imagelayer", XmlRole::Item, "layers"},
    {"map", "group", XmlRole::Item, "layers"},
    {"group", "layer", XmlRole::Item, "layers"},
    {"group", "objectgroup", XmlRole::Item, "layers"},
    {"group", "imagelayer", XmlRole::Item, "layers"},
    {"group", "group", XmlRole::Item, "layers"},
    {"imagelayer", "image", XmlRole::Member, "image"},
    {"layer", "data", XmlRole::Merged},
    {"data", "chunk", XmlRole::Item, "chunks"},
    {"tileset", "image", XmlRole::Member, "image"},
    {"tileset", "tileoffset", XmlRole::Member, "tileoffset"},
    {"tileset", "grid", XmlRole::Member, "grid"},
    {"tileset", "tile", XmlRole::Item, "tiles"},
    {"image", "data", XmlRole::Merged},
    {"tile", "image", XmlRole::Member, "image"},
    {"tile", "objectgroup", XmlRole::Member, "objectgroup"},
    {"tile", "animation", XmlRole::Merged},
    {"animation", "frame", XmlRole::Item, "animation"},
    {"objectgroup", "object", XmlRole::Item, "objects"},
    {"object", "ellipse", XmlRole::Member, "ellipse"},
    {"object", "capsule", XmlRole::Member, "capsule"},
    {"object", "point", XmlRole::Member, "point"},
    {"object", "polygon", XmlRole::Member, "polygon"},
    {"object", "polyline", XmlRole::Member, "polyline"},
    {"object", "text", XmlRole::Member, "text"},
    {"object", "properties", XmlRole::Merged},
    {"tile", "properties", XmlRole::Merged},
    {"layer", "properties", XmlRole::Merged},
    {"objectgroup", "properties", XmlRole::Merged},
    {"group", "properties", XmlRole::Merged},
    {"property", "properties", XmlRole::Merged},
    {"properties", "property", XmlRole::Item, "properties"},
    {"template", "tileset", XmlRole::Member, "tileset"},
    {"template", "object", XmlRole::Member, "object"},
});

using Gids = std::vector<std::uint32_t>;

/// Stops at the first thing that is no gid, so that the count comes out wrong.
Gids gidsOfCsv(const QByteArray& text, std::int64_t count) {
    Gids gids;
    gids.reserve(std::min<std::int64_t>(count, text.size() / 2 + 1));
    for (const char* at = text.cbegin(); at != text.cend() && std::ssize(gids) <= count;) {
        if (*at == ',' || QChar::fromLatin1(*at).isSpace()) {
            ++at;
            continue;
        }
        const std::from_chars_result read = std::from_chars(at, text.cend(), gids.emplace_back());
        if (read.ec != std::errc()) {
            return {};
        }
        at = read.ptr;
    }
    return gids;
}

Gids gidsOfBase64(const QByteArray& text, const JsonValue& compression, std::int64_t count) {
    const QString method = compression.word();
    std::optional<QByteArray> bytes = QByteArray::fromBase64(text);
    if (method == "zlib" || method == "gzip") {
        bytes = inflated(*bytes, 4 * count);
    } else if (method == "zstd") {
        bytes = unpackedZstandard(*bytes, 4 * count);
    } else if (!method.isEmpty()) {
        compression.reject(QObject::tr("zlib, gzip or zstd, not \"%1\"").arg(method));
    }
    Gids gids(bytes && bytes->size() == 4 * count ? count : 0);
    if (!gids.empty()) {
        qFromLittleEndian<std::uint32_t>(bytes->constData(), count, gids.data());
    }
    return gids;
}

} // namespace

TiledKind tiledKindOf(const FileData& file) {
    const QString root = rootElement(file);
    const QSet<QByteArray> names = outermostNames(file);
    if (root == "map" || names.contains("orientation") ||
        (names.contains("layers") && names.contains("tilesets"))) {
        return TiledKind::Map;
    }
    // Other editors' maps have a tile size too.
    const bool isTileset = root == "tileset" || (names.contains("tilewidth") && !names.contains("layers"));
    return isTileset ? TiledKind::Tileset : TiledKind::None;
}

JsonValue parseTiled(const FileData& file) {
    return rootElement(file).isEmpty() ? JsonValue::parse(file) : parseXml(file, tiledRules);
}

std::vector<std::uint32_t> readGids(const JsonValue& layer, const JsonValue& data, std::int64_t count) {
    const QString encoding = layer["encoding"].oneOf({"csv", "base64"});
    Gids gids;
    if (!data.isText()) {
        gids.assign(data.unsignedNumbers().begin(), data.unsignedNumbers().end());
    } else if (encoding == "csv") {
        gids = gidsOfCsv(data.utf8(), count);
    } else {
        gids = gidsOfBase64(data.utf8(), layer["compression"], count);
    }
    if (std::ssize(gids) != count) {
        const QString cause =
            QObject::tr("The data of the layer \"%2\" is damaged, or is not the %1 cells that it should be.");
        throw Refusal{damagedFile(layer.path(), cause.arg(count).arg(layer["name"].textOr({})))};
    }
    return gids;
}

} // namespace hitmask::app
