#include "model/art/grid_hints.hpp"

#include <QRegularExpression>

namespace hitmask::app {

std::vector<QSize> GridHints::namedTiles(QSize picture) const {
    static const QRegularExpression pattern(
        R"((?<![0-9])(?:([0-9]{1,4}) ?[x\x{d7}] ?([0-9]{1,4})|([0-9]{1,4}) ?px|strip([0-9]{1,4}))(?![0-9]))",
        QRegularExpression::CaseInsensitiveOption);
    std::vector<QSize> tiles;
    const auto addCounts = [&](int columns, int rows) {
        if (columns > 0 && rows > 0 && picture.width() % columns == 0 && picture.height() % rows == 0) {
            tiles.emplace_back(picture.width() / columns, picture.height() / rows);
        }
    };
    for (const QRegularExpressionMatch& match : pattern.globalMatch(name)) {
        const auto number = [&](int group) { return match.captured(group).toInt(); };
        if (const QSize pair(number(1), number(2)); !pair.isEmpty()) {
            tiles.push_back(pair);
            // "walk_8x4" counts columns and rows. Few sheets have 16 of both, and many tiles are 16 px.
            if (std::min(pair.width(), pair.height()) < 16) {
                addCounts(pair.width(), pair.height());
            }
        } else if (number(3) > 0) {
            tiles.emplace_back(number(3), number(3));
        } else {
            // GameMaker's way to name a row of frames.
            addCounts(number(4), 1);
        }
    }
    // The picture's own size says nothing of its tiles.
    std::erase(tiles, picture);
    return tiles;
}

} // namespace hitmask::app
