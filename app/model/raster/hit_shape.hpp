#pragma once

#include "model/base/keywords.hpp"
#include "model/raster/stencil.hpp"

namespace hitmask::app {

using hitmask::ShapeKind;

inline constexpr auto shapeKindKeywords = std::to_array<Keyword<ShapeKind>>({
    {ShapeKind::box, "box"},
    {ShapeKind::circle, "circle"},
    {ShapeKind::capsule, "capsule"},
});

/// A box, a circle or a capsule that stays editable.
struct HitShape {
    ShapeKind kind = ShapeKind::box;
    /// Never empty, and a square for a circle.
    QRect rect;

    HitShape moved(QPoint by) const { return {kind, rect.translated(by)}; }
    /// About the same middle. A circle takes the shorter side.
    HitShape as(ShapeKind other) const;
    /// The pixels of `area` whose centres lie in it.
    Stencil pixelsIn(const QRect& area) const;

    bool operator==(const HitShape&) const = default;
};

} // namespace hitmask::app
