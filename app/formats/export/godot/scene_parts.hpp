#pragma once

#include "model/raster/hit_shape.hpp"

#include <QPolygonF>

namespace hitmask::app {

/// A ready-made part of a frame's mask, counted from the frame's pivot.
struct ScenePart {
    QString name;
    /// Unless it is a polygon.
    std::optional<ShapeKind> kind = {};
    /// For a shape, the corners of its bounds.
    QPolygonF polygon = {};
};

/// The frame's shapes of which nothing is erased, and polygons for the rest of its whole mask; with no
/// error allowed, for round shapes too. Each is a
/// hundredth of a pixel smaller all round, since in Godot shapes that only touch overlap, and pixels do not.
std::vector<ScenePart> scenePartsOf(const File& file, std::uint32_t sheet, std::uint32_t frame,
                                    std::uint32_t layer, double maxError);

} // namespace hitmask::app
