#pragma once

#include "formats/json/json_output.hpp"
#include "model/art/grid.hpp"

namespace hitmask::app {

/// One number for both axes, or else the pair.
inline Json gutterJson(Gutter gutter) {
    return gutter.isUniform() ? Json(gutter.x) : Json::array({gutter.x, gutter.y});
}

} // namespace hitmask::app
