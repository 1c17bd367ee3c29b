#pragma once

#include "formats/export/godot/godot_document.hpp"
#include "model/art/grid.hpp"

#include <QSet>
#include <QTransform>

#include <map>

namespace hitmask::app {

/// The properties of one polygon, such as `points` and `one_way`.
using AtlasPolygon = std::map<QString, GodotValue>;

/// A tile, or one of its alternatives.
struct AtlasAlternative {
    /// How its keys start, such as `3:1/0`.
    QString key;
    /// The last of them in the file, after which more belong.
    QString lastKey = {};
    /// By physics layer, and then by their numbers.
    std::map<int, std::map<int, AtlasPolygon>> polygons = {};
};

struct AtlasTile {
    QPoint cell;
    std::map<int, AtlasAlternative> alternatives = {};
};

/// A `TileSetAtlasSource` in a TileSet's file. Its functions throw `Refusal` for values that make no sense.
class Atlas {
public:
    Atlas(GodotSection& section, QString file);

    GodotSection& section() const { return *m_section; }
    const Grid& grid() const { return m_grid; }
    /// By row and column.
    std::map<std::pair<int, int>, AtlasTile>& tiles() { return m_tiles; }
    const std::map<std::pair<int, int>, AtlasTile>& tiles() const { return m_tiles; }

    void setGrid(const Grid& grid);
    void addTile(QPoint cell);
    /// Those of `all` that some tile covers, or a frame of its animation.
    QSet<QPoint> takenCells(QSize all) const;
    /// Its pixels in the texture. A tile may cover several cells.
    QRect regionOf(const AtlasTile& tile) const;
    /// From the pixels of the tile's region to the points of this alternative's polygons.
    QTransform placingOf(const AtlasTile& tile, const AtlasAlternative& alternative) const;

    /// Sets a property of the alternative, such as `custom_data_0`.
    void set(AtlasAlternative& alternative, const QString& name, const GodotValue& value);
    void remove(AtlasAlternative& alternative, const QString& name);
    void setPolygons(AtlasAlternative& alternative, int layer, const std::vector<AtlasPolygon>& polygons);

private:
    QPoint pairAt(const QString& key, QPoint usual, int least) const;
    QSize cellsOf(const AtlasTile& tile) const;

    GodotSection* m_section;
    QString m_file;
    Grid m_grid;
    std::map<std::pair<int, int>, AtlasTile> m_tiles;
};

/// Such as `3:1`.
QString keyOfCell(QPoint cell);

} // namespace hitmask::app
