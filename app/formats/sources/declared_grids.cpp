#include "formats/sources/declared_grids.hpp"

#include "formats/import/importers.hpp"
#include "formats/import/tiled/tiled_document.hpp"
#include "formats/import/tiled/tiled_tileset.hpp"

#include <QDir>

#include <algorithm>
#include <set>

namespace hitmask::app {
namespace {

/// A guess must stay quick in a folder of a thousand maps.
constexpr qsizetype mostNeighbours = 64;
constexpr qint64 mostNeighbourBytes = 4 << 20;

/// Those named like the picture come first, then tilesets, then maps.
QFileInfoList neighboursOf(const QFileInfo& picture) {
    const QDir folder = picture.dir();
    QFileInfoList files;
    for (QString pattern : descriptionPatterns()) {
        if (const QFileInfo twin(folder, pattern.replace('*', picture.completeBaseName())); twin.isFile()) {
            files.append(twin);
        }
    }
    for (const QStringList& patterns : {QStringList{"*.tsx", "*.tsj"}, QStringList{"*.tmx", "*.tmj"}}) {
        files += folder.entryInfoList(patterns, QDir::Files, QDir::Name);
    }
    return files.mid(0, mostNeighbours);
}

std::vector<Grid> gridsInTiledFile(const FileData& file, const QFileInfo& picture) {
    const JsonValue json = parseTiled(file);
    std::vector<Grid> grids;
    for (const JsonValue& tileset :
         tiledKindOf(file) == TiledKind::Map ? json["tilesets"].elements() : std::vector{json}) {
        const QString image = imageReference(tileset);
        if (!image.isEmpty() && isSameFile(pathFrom(picture.dir(), image), picture.filePath())) {
            grids.push_back(tilesetGridOf(tileset));
        }
    }
    return grids;
}

/// The grid of an atlas whose frames are whole, upright, of one size and evenly spaced.
std::optional<Grid> gridOfAtlas(const Art& atlas) {
    const QSize tile = atlas.frames.front().rect.size();
    std::set<int> lefts;
    std::set<int> tops;
    for (int frame = 0; frame < atlas.frameCount(); ++frame) {
        const Packing::Place& place = atlas.packing->places[frame];
        if (place.turns != 0 || place.rect.size() != tile || atlas.frames[frame].rect.size() != tile) {
            return std::nullopt;
        }
        lefts.insert(place.rect.left());
        tops.insert(place.rect.top());
    }
    const auto spacingOf = [](const std::set<int>& starts, int side, int otherwise) {
        return starts.size() > 1 ? *std::next(starts.begin()) - *starts.begin() - side : otherwise;
    };
    const int across = spacingOf(lefts, tile.width(), spacingOf(tops, tile.height(), 0));
    const Grid grid{tile, {*lefts.begin(), *tops.begin()}, {across, spacingOf(tops, tile.height(), across)}};
    if (tile.isEmpty() || grid.spacing.x < 0 || grid.spacing.y < 0 || lefts.size() + tops.size() < 3) {
        return std::nullopt;
    }
    const bool isEven = std::ranges::all_of(atlas.packing->places, [&](const Packing::Place& place) {
        return (place.rect.left() - grid.margin.x) % grid.step().width() == 0 &&
               (place.rect.top() - grid.margin.y) % grid.step().height() == 0;
    });
    return isEven ? std::optional(grid) : std::nullopt;
}

std::vector<Grid> gridsDeclaredIn(const QString& path, const QFileInfo& picture) {
    const FileData file = orThrow(readFile(path));
    if (tiledKindOf(file) != TiledKind::None) {
        // Most maps in a folder are about other pictures, and to search is quicker than to parse.
        const bool mayNameIt = QFileInfo(path).completeBaseName() == picture.completeBaseName() ||
                               file.bytes.contains(picture.fileName().toUtf8());
        return mayNameIt ? gridsInTiledFile(file, picture) : std::vector<Grid>();
    }
    for (const SharedArt& sheet : orThrow(importSource({path})).sheets) {
        if (sheet->packing && sheet->frameCount() > 0 && isSameFile(sheet->imageFile, picture.filePath())) {
            if (const std::optional<Grid> grid = gridOfAtlas(*sheet)) {
                return {*grid};
            }
        }
    }
    return {};
}

} // namespace

GridHints gridHintsFor(const Art& art) {
    if (art.imageFile.isEmpty()) {
        return {art.name};
    }
    const QFileInfo picture(art.imageFile);
    GridHints hints{picture.completeBaseName()};
    qint64 room = mostNeighbourBytes;
    for (const QFileInfo& neighbour : neighboursOf(picture)) {
        if (neighbour.size() > room) {
            continue;
        }
        room -= neighbour.size();
        const QString path = neighbour.filePath();
        const Result<std::vector<Grid>> grids = attempt(path, [&] { return gridsDeclaredIn(path, picture); });
        if (grids && !grids->empty()) {
            hints.declared = *grids;
            break;
        }
    }
    return hints;
}

} // namespace hitmask::app
