#pragma once

#include "editing/preview/preview_scene.hpp"

namespace hitmask::app {

struct Motion {
    QPoint corner;
    /// Set when something kept the body from its goal.
    std::optional<Touch> blocked;
};

/// Moves `body` towards `goal`, sliding along the other sprite and the map. A body that starts inside one is
/// pushed out first.
Motion moveSolidly(const PreviewSprite& body, QPoint goal, const PreviewSprite& other, MapView map);

} // namespace hitmask::app
