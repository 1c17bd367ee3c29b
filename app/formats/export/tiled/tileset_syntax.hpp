#pragma once

#include "formats/import/tiled/tiled_object.hpp"
#include "model/art/grid.hpp"
#include "model/art/tileset_look.hpp"

#include <QPolygon>

#include <map>

namespace hitmask::app {

/// Where a tileset's tiles come from.
struct TilesetLayout {
    QString name;
    /// Its gutters are uniform.
    Grid grid;
    /// From the tileset's folder.
    QString image;
    QSize imageSize;
    /// Only a new tileset takes it.
    TilesetLook look;
};

struct TileObject {
    /// In the coordinates of Tiled's objects.
    QPolygonF polygon;
    /// Becomes its type.
    QString layer;
    /// Becomes its property `role`, unless it is empty.
    QString role;
};

/// The collision objects that are to be ours in a tileset.
struct TileShapes {
    /// By tile id; a tile without any is left out.
    std::map<int, std::vector<TileObject>> objects;
    bool areDerived = false;

    /// Whether these take the place of an object with those marks. What they were made from has to stay.
    bool replace(bool isOwn, bool isDerived) const { return isOwn && (isDerived || !areDerived); }
};

/// One of Tiled's two ways to write a tileset. The functions throw `Refusal`.
struct TilesetSyntax {
    QByteArray (*blank)(const TilesetLayout&);
    /// The file with the sizes and counts of this layout. If it has them already, the bytes are the same.
    QByteArray (*withLayout)(const FileData&, const TilesetLayout&);
    /// The file with our earlier shapes replaced by these. If they are the same, so are the bytes.
    QByteArray (*withShapes)(const FileData&, const TileShapes&);
};

/// So that a diff shows only what changed, also where Tiled saved the file on Windows.
inline QByteArray withLineEndsOf(const QByteArray& original, QByteArray text) {
    return original.contains("\r\n") ? text.replace("\n", "\r\n") : text;
}

TilesetSyntax xmlTilesetSyntax();
TilesetSyntax jsonTilesetSyntax();

} // namespace hitmask::app
