#pragma once

#include "model/art/grid.hpp"

#include <vector>

namespace hitmask::app {

/// What is known of a picture's grid apart from its pixels.
struct GridHints {
    /// The file's name without its extension, which may hold a size, as "hero_24x32" does.
    QString name = {};
    /// What tilesets and atlases say of this very picture.
    std::vector<Grid> declared = {};

    /// The tile sizes that the name may mean for a picture of this size.
    std::vector<QSize> namedTiles(QSize picture) const;
};

} // namespace hitmask::app
