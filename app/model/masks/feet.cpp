#include "model/masks/feet.hpp"

namespace hitmask::app {
namespace {

/// The line of pixels just outside each side of a tile.
std::array<QRect, 4> bordersOf(const QRect& tile) {
    return {{{tile.left() - 1, tile.top(), 1, tile.height()},
             {tile.right() + 1, tile.top(), 1, tile.height()},
             {tile.left(), tile.top() - 1, tile.width(), 1},
             {tile.left(), tile.bottom() + 1, tile.width(), 1}}};
}

std::int64_t solidPixelsIn(const Bitmap& pixels, const QRect& area) {
    const QRect inside = area & toQt(pixels.rect());
    return inside.isEmpty() ? 0 : pixels.cropped(toCore(inside)).count();
}

bool isSolidThroughout(const Bitmap& pixels, const QRect& area) {
    return solidPixelsIn(pixels, area) == std::int64_t{area.width()} * area.height();
}

/// A block of wholly solid tiles, in the pixels of the joined picture.
struct SolidBlock {
    std::vector<QRect> tiles = {};
    std::vector<QRect> borders = {};

    /// `cells` has one pixel for each tile.
    static SolidBlock of(const Stencil& cells, QSize tile) {
        SolidBlock block;
        const QRect box = cells.rect();
        for (int index = 0; index < box.width() * box.height(); ++index) {
            const QPoint cell = box.topLeft() + QPoint(index % box.width(), index / box.width());
            if (!cells.contains(cell)) {
                continue;
            }
            block.tiles.emplace_back(QPoint(cell.x() * tile.width(), cell.y() * tile.height()), tile);
            const std::array<QRect, 4> neighbours = bordersOf({cell, cell});
            for (std::size_t side = 0; side < neighbours.size(); ++side) {
                if (!cells.contains(neighbours.at(side).topLeft())) {
                    block.borders.push_back(bordersOf(block.tiles.back()).at(side));
                }
            }
        }
        return block;
    }

    bool isGroundIn(const Bitmap& objects) const {
        // Fewer may well be the body of a wardrobe or a pillar.
        constexpr std::size_t fewestTiles = 4;
        std::int64_t length = 0;
        std::int64_t continued = 0;
        for (const QRect& border : borders) {
            length += std::int64_t{border.width()} * border.height();
            continued += solidPixelsIn(objects, border);
        }
        return tiles.size() >= fewestTiles && continued * 2 < length;
    }
};

} // namespace

Bitmap feetOf(const Bitmap& objects, int rows) {
    Bitmap feet = emptyBitmap(sizeOf(objects));
    const Islands islands = objects.islands();
    for (std::size_t index = 0; index < islands.size(); ++index) {
        const Rect box = islands[index].bounds;
        Bitmap object = islands.bitmap(index);
        object.fill({0, 0, box.width, std::max(0, box.height - rows)}, false);
        feet.draw(object, box.x, box.y);
    }
    return feet;
}

JoinedTiles::JoinedTiles(const Art& art, const std::function<Bitmap(int frame)>& maskOf)
    : m_tile(art.grid->tile), m_columns(art.grid->tilesIn(art.image.size()).width()),
      m_objects(emptyBitmap({m_columns * m_tile.width(), placeOf(art.frameCount() - 1).bottom() + 1})) {
    for (int frame = 0; frame < art.frameCount(); ++frame) {
        m_objects.draw(maskOf(frame), placeOf(frame).x(), placeOf(frame).y());
    }
    m_props = leaningProps(art.frameCount());
}

Bitmap JoinedTiles::leaningProps(int frameCount) const {
    Bitmap solidTiles = emptyBitmap({m_columns, m_objects.height() / m_tile.height()});
    for (int frame = 0; frame < frameCount; ++frame) {
        solidTiles.set(frame % m_columns, frame / m_columns, isSolidThroughout(m_objects, placeOf(frame)));
    }
    Bitmap rest = m_objects;
    Bitmap wholeJoins = emptyBitmap(sizeOf(m_objects));
    const Islands blocks = solidTiles.islands(Connectivity::four);
    for (std::size_t index = 0; index < blocks.size(); ++index) {
        const SolidBlock block =
            SolidBlock::of({blocks.bitmap(index), toQt(blocks[index].bounds).topLeft()}, m_tile);
        if (!block.isGroundIn(m_objects)) {
            continue;
        }
        for (const QRect& tile : block.tiles) {
            rest.fill(toCore(tile), false);
        }
        for (const QRect& border : block.borders) {
            if (isSolidThroughout(m_objects, border)) {
                wholeJoins.fill(toCore(border));
            }
        }
    }
    if (rest == m_objects) {
        return {};
    }
    // A roof goes on into its wall along whole edges, so it is no prop.
    const Islands islands = rest.islands();
    for (std::size_t index = 0; index < islands.size(); ++index) {
        const Rect box = islands[index].bounds;
        const Bitmap island = islands.bitmap(index);
        Bitmap joined = wholeJoins.cropped(box);
        joined.intersect(island);
        if (joined.count() > 0) {
            rest.erase(island, box.x, box.y);
        }
    }
    return rest;
}

QRect JoinedTiles::placeOf(int frame) const {
    return {QPoint(frame % m_columns * m_tile.width(), frame / m_columns * m_tile.height()), m_tile};
}

Bitmap JoinedTiles::feetIn(int frame, int rows) {
    if (!m_feetByRows.contains(rows)) {
        m_feetByRows[rows] = feetOf(m_objects, rows);
        m_feetByRows[rows].draw(feetOf(m_props, rows));
    }
    return m_feetByRows[rows].cropped(toCore(placeOf(frame)));
}

} // namespace hitmask::app
