#include "model/levels/map_edits.hpp"

namespace hitmask::app {

void setSide(Project& project, MapId map, std::size_t side, hm_side kind) {
    project.maps.change(map, [&](MapEntry& entry) {
        if (hm_side& opposite = entry.sides.at((side + 2) % entry.sides.size());
            kind == HM_SIDE_WRAP || opposite == HM_SIDE_WRAP) {
            opposite = kind;
        }
        entry.sides.at(side) = kind;
    });
}

void restoreTilesets(Project& project, MapId map) {
    project.maps.change(map, [](MapEntry& entry) { entry.omittedTilesets.clear(); });
}

} // namespace hitmask::app
