#include "model/masks/feet.hpp"

namespace hitmask::app {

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
}

QRect JoinedTiles::placeOf(int frame) const {
    return {QPoint(frame % m_columns * m_tile.width(), frame / m_columns * m_tile.height()), m_tile};
}

Bitmap JoinedTiles::feetIn(int frame, int rows) {
    if (!m_feetByRows.contains(rows)) {
        m_feetByRows[rows] = feetOf(m_objects, rows);
    }
    return m_feetByRows[rows].cropped(toCore(placeOf(frame)));
}

} // namespace hitmask::app
