#pragma once

#include "formats/import/tiled/tiled_object.hpp"
#include "formats/import/tiled/tiled_tileset.hpp"

namespace hitmask::app {

/// The bits of a gid above the tile's number.
constexpr std::uint32_t tiledFlagBits = 0xf0000000;

/// Where Tiled draws the cells, tiles and objects of one map.
class TiledGeometry {
public:
    /// Throws `Refusal`.
    explicit TiledGeometry(const JsonValue& map);

    const Lattice& lattice() const { return m_lattice; }
    /// From the coordinates of objects to the map's pixels.
    const QTransform& projection() const { return m_projection; }
    /// The size at which the lattice repeats.
    QSize period() const { return m_period; }
    /// The pixels of a rectangle of cells.
    QRectF areaOf(const QRect& cells) const;

    /// From the pixels of a frame of this size to the corner of its cell. A frame of an animation is
    /// stretched to the size of the tile that was `placed`.
    QTransform inCell(const TiledTileset& tileset, QSize size, QSize placed, std::uint32_t gid) const;
    /// The same for an object, and to the map's pixels.
    QTransform asObject(const TiledTileset& tileset, QSize size, QSize placed,
                        const TiledObject& object) const;

private:
    void stagger(const JsonValue& map, int sideLength);
    /// Draws a tile into a box whose bottom-left corner is (0, 0).
    QTransform inBox(const TiledTileset& tileset, QSize size, QSizeF box, std::uint32_t gid) const;

    QSize m_tile;
    /// A cell's own box, which on staggered maps may be a pixel smaller than the map says.
    QSize m_box;
    QSize m_period;
    Lattice m_lattice;
    QTransform m_projection;
    bool m_isIsometric = false;
    bool m_isHexagonal = false;
};

} // namespace hitmask::app
