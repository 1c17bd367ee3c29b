#pragma once

#include "support/scratch.hpp"

namespace hitmask::app {

/// Writes small Tiled maps. Their tiles are 4 px: 1 is full, 2 is solid in its lower half, 3 is a ladder's
/// two rails, and 4 is a plank along the top. XML is given with single quotes.
class TiledLevel {
public:
    /// `tiles` is what the tileset says of its tiles, whose ids are one less than their digits here.
    explicit TiledLevel(QString tiles = {}) : m_tiles(std::move(tiles)) {}

    /// A digit for each tile, and a dot for none. Layers get the ids 1, 2 and so on.
    TiledLevel& layer(const QString& name, const QStringList& rows, const QString& attributes = {},
                      const QString& content = {});
    TiledLevel& objects(const QString& name, const QString& content);
    TiledLevel& raw(const QString& xml);

    /// With tiles.png beside it, unless there is one. Gives its path.
    QString write(const Scratch& scratch, const QString& name = "level.tmx") const;

    static QImage tiles();
    static QString property(const QString& name, const QString& value);

private:
    QString m_tiles;
    QString m_layers;
    QSize m_size{1, 1};
    int m_count = 0;
};

} // namespace hitmask::app
