#include "formats/export/godot/atlas_matching.hpp"

#include "formats/export/godot/godot_folder.hpp"
#include "formats/export/godot/godot_pictures.hpp"
#include "formats/export/godot/tileset_keys.hpp"
#include "formats/export/sheet_choice.hpp"
#include "formats/import/importers.hpp"
#include "formats/sources/output_guard.hpp"
#include "model/base/limits.hpp"

#include <QDir>

namespace hitmask::app {
namespace {

/// Why an atlas is taken to show a sheet, weakest first.
enum class Likeness { None, FileName, Pixels, Record, File };

struct AtlasTexture {
    /// As the TileSet has it, and on disk. Either may be empty.
    QString path = {};
    QString file = {};
    /// Null if it cannot be read.
    QImage image = {};
};

AtlasTexture textureOf(GodotDocument& tileset, const GodotSection& atlas, const GodotFolder& folder) {
    const QString id = atlas["texture"].idIn("ExtResource");
    const GodotSection* resource = id.isEmpty() ? nullptr : tileset.find("ext_resource", id);
    if (resource == nullptr) {
        return {};
    }
    const QString path = resource->attribute("path").word;
    const QString file = folder.fileAt(path);
    const Result<QImage> image = QFileInfo(file).isFile() ? readPicture(file) : Result<QImage>(QImage());
    return {path, file, image ? *image : QImage()};
}

/// Godot moves a tile's picture by whole pixels from the middle of a map's cell. To lie in that cell's
/// corner, its sides must be odd or even as the cell's are.
FrameGrid gridForGodot(const Art& art, QSize mapCell, int columns = 0) {
    const FrameGrid tight = gridForFrames(art, columns);
    const QSize count = tight.grid.tilesIn(tight.pictureSize);
    const QSize sum = art.tilesetFile.isEmpty() ? QSize(0, 0) : tight.grid.tile + mapCell;
    const QSize tile = tight.grid.tile + QSize(sum.width() % 2, sum.height() % 2);
    return {{tile}, {count.width() * tile.width(), count.height() * tile.height()}};
}

/// That of the first orthogonal map layer with tiles, or else the sheet's own.
QSize mapCellFor(const Snapshot& snapshot, const Art& art) {
    for (const TileMap& map : snapshot.maps) {
        for (const MapLayer& layer : map.content->layers) {
            const Lattice& cells = layer.lattice;
            const bool isOrthogonal =
                cells.columnStep.y() == 0 && cells.oddColumnShift.isNull() && cells.oddRowShift.isNull();
            if (!art.tilesetFile.isEmpty() && !layer.uses.empty() && isOrthogonal) {
                return {qRound(cells.columnStep.x()), qRound(cells.rowStep.y())};
            }
        }
    }
    return art.grid ? art.grid->tile : gridForFrames(art).grid.tile;
}

/// The columns stay as they were first written, since maps name their tiles by column and row.
std::optional<FrameGrid> recordedGrid(const GodotValue& record, const Art& art, QSize mapCell) {
    const qint64 columns = record["columns"].toInteger().value_or(0);
    if (columns < 1 || columns > limits::imageSide) {
        return std::nullopt;
    }
    return gridForGodot(art, mapCell, static_cast<int>(columns));
}

bool showsArt(const AtlasTexture& texture, const Art& art, const std::optional<FrameGrid>& grid) {
    return texture.image.size() == (grid ? grid->pictureSize : art.image.size()) &&
           (looksTheSame(texture.image, pictureForGodot(art, grid)) ||
            looksTheSame(texture.image, art.image));
}

Likeness likenessOf(const GodotValue& record, const AtlasTexture& texture, const Sheet& sheet,
                    QSize mapCell) {
    const Art& art = *sheet.art;
    const bool hasPicture = !art.imageFile.isEmpty() && !art.packing;
    const bool isRecorded = record["sheet"].isText() && record["sheet"].word == sheet.name;
    if (hasPicture && !texture.file.isEmpty() && isSameFile(texture.file, art.imageFile)) {
        return Likeness::File;
    }
    if (isRecorded) {
        return Likeness::Record;
    }
    if (showsArt(texture, art, recordedGrid(record, art, mapCell))) {
        return Likeness::Pixels;
    }
    const bool hasName =
        hasPicture && QFileInfo(texture.path).fileName() == QFileInfo(art.imageFile).fileName();
    return hasName && (texture.image.isNull() || texture.image.size() == art.image.size())
               ? Likeness::FileName
               : Likeness::None;
}

class AtlasMatcher {
public:
    explicit AtlasMatcher(GodotDocument& tileset)
        : m_tileset(tileset), m_resource(*tileset.find("resource")), m_folder(tileset.path()) {}

    /// Takes the atlases that show one of the sheets.
    void find(const std::vector<const Sheet*>& sheets) {
        QSet<const GodotSection*> seen;
        for (const GodotSection::Property& source : m_resource.properties()) {
            const QString id =
                source.key.startsWith(sourceKeyStart) ? source.value.idIn("SubResource") : QString();
            GodotSection* section = id.isEmpty() ? nullptr : m_tileset.find("sub_resource", id);
            if (section != nullptr && section->attribute("type").word == "TileSetAtlasSource" &&
                !seen.contains(section)) {
                seen.insert(section);
                consider(*section, sheets);
            }
        }
        m_hadAtlases = !seen.isEmpty();
    }

    void addUnlessShown(const Sheet& sheet) {
        if (std::ranges::count(m_match.atlases, &sheet, &SheetAtlas::sheet) > 0) {
            return;
        }
        const Art& art = *sheet.art;
        const bool isWhole = art.frameCount() == 1 && art.frames[0].rect == art.image.rect();
        const bool keepsLayout = (art.grid || isWhole) && !art.imageFile.isEmpty() && !art.packing;
        const QString own = keepsLayout ? m_folder.ownPictureOf(art) : QString();
        const QString copy = own.isEmpty() ? freeCopyPath(sheet) : QString();
        m_textures.append(copy);

        const GodotValue texture = m_tileset.addTexture(m_folder.pathTo(own.isEmpty() ? copy : own));
        GodotSection& section = m_tileset.addSubResource("TileSetAtlasSource");
        section.set("resource_name", GodotValue::text(sheet.name));
        section.set("texture", texture);
        SheetAtlas added{{section, m_tileset.path()},
                         &sheet,
                         keepsLayout ? std::nullopt
                                     : std::optional(gridForGodot(art, cellSizeOf(m_resource))),
                         true,
                         copy};
        added.atlas.setGrid(added.frameGrid ? added.frameGrid->grid
                                            : art.grid.value_or(Grid{art.image.size()}));

        int number = 0;
        while (m_resource.has(sourceKeyStart + QString::number(number))) {
            ++number;
        }
        m_resource.setBefore("metadata/", sourceKeyStart + QString::number(number), referenceTo(section));
        m_match.atlases.push_back(std::move(added));
        if (m_hadAtlases) {
            m_match.warnings.push_back(
                {m_tileset.path(),
                 QObject::tr("None of its atlases showed \"%1\", so that has a new one.").arg(sheet.name),
                 QObject::tr("If an atlas that was there is meant, remove the new one, and give that the "
                             "sheet's picture.")});
        }
    }

    AtlasMatch& match() { return m_match; }

private:
    void consider(GodotSection& section, const std::vector<const Sheet*>& sheets) {
        const GodotValue& record = section[godotRecordKey];
        const AtlasTexture texture = textureOf(m_tileset, section, m_folder);
        m_textures.append(texture.file);
        // Two sheets may be cut from one picture, and then the record decides.
        std::pair<Likeness, bool> best = {Likeness::None, true};
        const Sheet* shown = nullptr;
        for (const Sheet* sheet : sheets) {
            const std::pair likeness = {likenessOf(record, texture, *sheet, cellSizeOf(m_resource)),
                                        record["sheet"].word == sheet->name};
            shown = likeness > best ? sheet : shown;
            best = std::max(best, likeness);
        }
        if (shown == nullptr) {
            m_match.leavesEarlierWork |= !record.isNull();
            return;
        }
        SheetAtlas found{{section, m_tileset.path()}, shown, {}, record["added"].isTrue()};
        for (const GodotValue& fingerprint : record["written"].items) {
            found.written.insert(static_cast<int>(fingerprint.toInteger().value_or(0)));
        }
        if (best.first != Likeness::File) {
            found.frameGrid = recordedGrid(record, *shown->art, cellSizeOf(m_resource));
            found.copyPath = record["copy"].isTrue() && isOurCopy(texture.file) ? texture.file : QString();
        }
        if (found.frameGrid && !found.copyPath.isEmpty()) {
            found.atlas.setGrid(found.frameGrid->grid);
        }
        requireSameTiles(found, texture);
        m_match.atlases.push_back(std::move(found));
    }

    /// The names of two sheets may come to the same plain words.
    QString freeCopyPath(const Sheet& sheet) const {
        QString path = m_folder.copyPathFor(sheet.name);
        for (int number = 2; m_textures.contains(path, Qt::CaseInsensitive); ++number) {
            path = m_folder.copyPathFor(sheet.name + ' ' + QString::number(number));
        }
        return path;
    }

    /// A TileSet can name any file, but one that is missing is only made again beside it.
    bool isOurCopy(const QString& file) const {
        return file.endsWith(".png") &&
               (QFileInfo::exists(file) ? isPictureByHitmask(file)
                                        : QFileInfo(file).path() == QFileInfo(m_tileset.path()).path());
    }

    /// Polygons on the wrong tiles would go unnoticed until the game is played.
    void requireSameTiles(const SheetAtlas& found, const AtlasTexture& texture) {
        const Sheet& sheet = *found.sheet;
        const std::optional<Grid> grid = found.frameGrid ? found.frameGrid->grid : sheet.art->grid;
        if (grid && *grid != found.atlas.grid()) {
            throw Refusal{{m_tileset.path(),
                           QObject::tr("Its tiles are %1, but those of \"%2\" are %3.")
                               .arg(gridInWords(found.atlas.grid()), sheet.name, gridInWords(*grid)),
                           QObject::tr("Slice the sheet like the TileSet, or export under another name.")}};
        }
        if (found.copyPath.isEmpty() && !texture.file.isEmpty() &&
            !showsArt(texture, *sheet.art, found.frameGrid)) {
            m_match.warnings.push_back(
                {m_tileset.path(),
                 QObject::tr(
                     R"(Its picture "%1" is missing, or differs from the art of "%2" that the polygons follow.)")
                     .arg(texture.path, sheet.name),
                 QObject::tr("Bring the picture up to date.")});
        }
    }

    GodotDocument& m_tileset;
    GodotSection& m_resource;
    GodotFolder m_folder;
    AtlasMatch m_match;
    /// The files of all the atlases.
    QStringList m_textures;
    bool m_hadAtlases = false;
};

} // namespace

AtlasMatch matchAtlases(GodotDocument& tileset, const Snapshot& snapshot, std::vector<const Sheet*> named) {
    std::vector<const Sheet*> all;
    for (const Sheet& sheet : snapshot.sheets) {
        all.push_back(&sheet);
    }
    AtlasMatcher matcher(tileset);
    matcher.find(named.empty() ? all : named);
    if (named.empty() && matcher.match().atlases.empty()) {
        named = usualTilesets(snapshot, tileset.path());
    }
    if (GodotSection& resource = *tileset.find("resource"); resource.properties().empty()) {
        const QSize cell = mapCellFor(snapshot, *named.front()->art);
        resource.set("tile_size", GodotValue::wholeVector(cell.width(), cell.height()));
    }
    for (const Sheet* sheet : named) {
        matcher.addUnlessShown(*sheet);
    }
    return std::move(matcher.match());
}

} // namespace hitmask::app
