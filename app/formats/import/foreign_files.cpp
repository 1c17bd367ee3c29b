#include "formats/import/foreign_files.hpp"

#include "formats/disk/text_input.hpp"
#include "formats/json/json_outline.hpp"
#include "formats/xml/xml_document.hpp"

#include <QObject>

#include <algorithm>
#include <array>

namespace hitmask::app {
namespace {

struct ForeignKind {
    enum class Sign {
        /// The file's first bytes.
        Start,
        /// The outermost XML element.
        Root,
        /// A member of the outermost JSON object.
        Member,
    };

    Sign sign;
    std::string_view mark;
    /// Text that must also be in the file, where the mark alone could be that of a kind that we read.
    std::string_view also;
    const char* name;
    const char* advice;
};

constexpr auto saveAsPng = "Export it as PNG, and open that.";
constexpr auto packAsPng = "Set the packer's texture format to PNG, and export again.";
constexpr auto packAsJson =
    "Export the atlas again as JSON (hash or array), or open its image and slice that.";
constexpr auto openTileset = "Open its tileset's image, and slice that by a grid.";
constexpr auto openAtlas = "Open the atlas that was exported with it.";
constexpr auto openMaps = "Open the maps or tilesets that it lists.";
constexpr auto openPictures = "Open the images that it uses.";

using ForeignSign = ForeignKind::Sign;
using namespace std::string_view_literals;

constexpr auto foreignKinds = std::to_array<ForeignKind>({
    {ForeignSign::Start, "8BPS", "", "a Photoshop document", saveAsPng},
    {ForeignSign::Start, "gimp xcf", "", "a GIMP image", saveAsPng},
    {ForeignSign::Start, "PDN3", "", "a Paint.NET image", saveAsPng},
    {ForeignSign::Start, "II*\0"sv, "", "a TIFF image", saveAsPng},
    {ForeignSign::Start, "MM\0*"sv, "", "a TIFF image", saveAsPng},
    {ForeignSign::Start, "qoif", "", "a QOI image", saveAsPng},
    {ForeignSign::Start, "\0\0\0"sv, "ftypavif", "an AVIF image", saveAsPng},
    {ForeignSign::Start, "\0\0\0"sv, "ftypheic", "a HEIF image", saveAsPng},
    {ForeignSign::Start, "\0\0\0\x0cjP  "sv, "", "a JPEG 2000 image", saveAsPng},
    {ForeignSign::Start, "\0\0\0\x0cJXL "sv, "", "a JPEG XL image", saveAsPng},
    {ForeignSign::Start, "\xff\x0a", "", "a JPEG XL image", saveAsPng},
    {ForeignSign::Start, "\0\0\1\0"sv, "", "a Windows icon", saveAsPng},
    {ForeignSign::Start, "icns", "\0"sv, "a macOS icon", saveAsPng},
    {ForeignSign::Start, "\x0a\x05\x01", "", "a PCX image", saveAsPng},
    {ForeignSign::Start, "P5\n", "", "a Netpbm image", saveAsPng},
    {ForeignSign::Start, "P6\n", "", "a Netpbm image", saveAsPng},
    {ForeignSign::Start, "/* XPM */", "", "an XPM image", saveAsPng},
    {ForeignSign::Start, "v/1\x01", "", "an OpenEXR image", saveAsPng},
    {ForeignSign::Start, "CSFCHUNK", "", "a Clip Studio document", saveAsPng},
    {ForeignSign::Start, "pico-8 cartridge", "", "a PICO-8 cartridge", saveAsPng},
    {ForeignSign::Start, "\x13\xab\xa1\x5c", "", "an ASTC texture", packAsPng},
    {ForeignSign::Start, "DDS ", "", "a DDS texture", packAsPng},
    {ForeignSign::Start, "\xabKTX", "", "a KTX texture", packAsPng},
    {ForeignSign::Start, "PVR\x03", "", "a PVR texture", packAsPng},
    {ForeignSign::Start, "CCZ!", "", "a compressed Cocos texture", packAsPng},
    {ForeignSign::Start, "CCZp", "", "an encrypted Cocos texture", packAsPng},
    {ForeignSign::Start, "PKM ", "", "an ETC texture", packAsPng},
    {ForeignSign::Start, "PK\x03\x04", "application/x-krita", "a Krita document", saveAsPng},
    {ForeignSign::Start, "PK\x03\x04", "image/openraster", "an OpenRaster image", saveAsPng},
    {ForeignSign::Start, "PK\x03\x04", "docData.json", "a Pyxel Edit document", saveAsPng},
    {ForeignSign::Start, "PK\x03\x04", "", "a ZIP archive", "Unpack it, or export its art as PNG."},
    {ForeignSign::Start, "\x1f\x8b", "", "a gzip archive", "Unpack it, or export its art as PNG."},
    {ForeignSign::Start, "info face=", "", "a bitmap font", openPictures},
    {ForeignSign::Start, "#", "Sprite sheet data for Unity", "TexturePacker's sheet for Unity", packAsJson},
    {ForeignSign::Start, "bplist", "", "a binary property list",
     "Convert it with \"plutil -convert xml1\", or export the atlas again."},
    {ForeignSign::Start, "[gd_", "", "a Godot scene or resource", openPictures},
    {ForeignSign::Start, "%YAML", "unity3d.com", "a Unity asset", openPictures},
    {ForeignSign::Start, "fileFormatVersion:", "", "Unity's settings for an asset",
     "Open the image beside it."},
    {ForeignSign::Start, "images {", "", "a Defold atlas", openPictures},
    {ForeignSign::Start, "animations {", "", "a Defold atlas", openPictures},
    {ForeignSign::Start, "return {", "tiledversion", "Tiled's export for Lua",
     "Open the map or tileset that it was exported from."},
    {ForeignSign::Root, "svg", "", "an SVG drawing",
     "Export it as PNG at the size that the game draws it, and open that."},
    {ForeignSign::Root, "TextureAtlas", "<sprite ", "an atlas in TexturePacker's generic XML", packAsJson},
    {ForeignSign::Root, "plist", "<key>subimages</key>", "a SpriteKit atlas", packAsJson},
    {ForeignSign::Root, "data", "SettingsVersion", "a TexturePacker project",
     "Publish it, and open the data file."},
    {ForeignSign::Root, "tilemap", "tileswide", "a Pyxel Edit tilemap", openTileset},
    {ForeignSign::Root, "template", "", "a Tiled object template", "Open a map that uses it."},
    {ForeignSign::Root, "spriter_data", "", "a Spriter animation", openPictures},
    {ForeignSign::Root, "project", "OgmoVersion", "an Ogmo Editor project", openTileset},
    {ForeignSign::Member, "tileswide", "", "a Pyxel Edit tilemap", openTileset},
    {ForeignSign::Member, "ogmoVersion", "", "an Ogmo Editor project or level", openTileset},
    {ForeignSign::Member, "mapWidth", "\"tileSize\"", "a Sprite Fusion map",
     "Export it for Tiled, and open that."},
    {ForeignSign::Member, "tilesetId", "", "an RPG Maker map", openTileset},
    {ForeignSign::Member, "images", "\"frames\"", "an EaselJS sprite sheet", packAsJson},
    {ForeignSign::Member, "textures", "\"region\"", "TexturePacker's sheet for Godot", packAsJson},
    {ForeignSign::Member, "SubTexture", "", "a DragonBones atlas",
     "Open its image, and slice that into islands."},
    {ForeignSign::Member, "armature", "", "a DragonBones skeleton", openPictures},
    {ForeignSign::Member, "skeleton", "\"bones\"", "a Spine skeleton", openAtlas},
    {ForeignSign::Member, "piskel", "", "a Piskel sprite", saveAsPng},
    {ForeignSign::Member, "resourceType", "\"GM", "a GameMaker resource", openPictures},
    {ForeignSign::Member, "layerInstances", "", "one level of an LDtk project, without its tilesets",
     "Open the project's .ldtk file."},
    {ForeignSign::Member, "folders", "", "a Tiled project", "Open the maps or tilesets in its folders."},
    {ForeignSign::Member, "openFiles", "", "a Tiled session", openMaps},
    {ForeignSign::Member, "maps", "\"fileName\"", "a Tiled world", openMaps},
    {ForeignSign::Member, "patterns", "\"regexp\"", "a Tiled world", openMaps},
    {ForeignSign::Member, "object", "\"template\"", "a Tiled object template", "Open a map that uses it."},
});

} // namespace

std::optional<Error> foreignKind(const FileData& file) {
    const QByteArray root = rootElement(file).toUtf8();
    const QSet<QByteArray> names = outermostNames(file);
    const QByteArray text = root.isEmpty() && names.isEmpty() ? file.bytes : asUtf8(file.bytes);
    const auto found = std::ranges::find_if(foreignKinds, [&](const ForeignKind& kind) {
        const QByteArray mark = QByteArrayView(kind.mark).toByteArray();
        const bool isMarked = kind.sign == ForeignSign::Start  ? text.startsWith(mark)
                              : kind.sign == ForeignSign::Root ? root == mark
                                                               : names.contains(mark);
        return isMarked && text.contains(QByteArrayView(kind.also));
    });
    if (found == foreignKinds.end()) {
        return std::nullopt;
    }
    return Error{file.path, QObject::tr("It is %1. Hitmask cannot open that.").arg(QObject::tr(found->name)),
                 QObject::tr(found->advice)};
}

} // namespace hitmask::app
