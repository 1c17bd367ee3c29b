#pragma once

#include "editing/options.hpp"
#include "model/project/project.hpp"
#include "model/raster/stencil.hpp"

#include <QPainter>

namespace hitmask::app {

/// How masks look, wherever they are shown. The current layer has an outline with a dark edge. The art inside
/// keeps its colours, the layer's colour shows through where there is none, and the art outside is dimmed.
/// Other layers are dashed outlines, whose dashes take turns where they meet.

struct ShownMask {
    Stencil pixels;
    QRgb colour = 0;
};

struct ShownMasks {
    std::optional<ShownMask> current = {};
    std::vector<ShownMask> others = {};
};

/// Of the layers that are visible and not put aside by Solo.
ShownMasks shownMasks(const std::vector<Layer>& layers, LayerId current, const ViewOptions& options,
                      const std::function<Stencil(LayerId)>& maskOf);

struct MaskLook {
    enum class Weight { Thin, Bold };

    /// Laid over the art outside the mask. Invalid to leave that alone.
    QColor veil = {};
    /// Of the layer's colour under the art, from 0 to 255.
    int groundAlpha = 110;
    Weight weight = Weight::Bold;
    /// If set, the veil covers no more than this.
    std::optional<QRect> veiled = {};
};

/// The veil that suits the theme.
QColor veilOf(const QPalette& palette);
MaskLook lookOf(const ViewOptions& options, const QPalette& palette);

/// Outlines go round all that they are given, so where a mask is cut to an area, that has to lie out of
/// sight.
QRect withRoomForLines(const QPainter& painter, const QRect& area);
/// Calls `paintArt` at the right moment. The painter is in the scene's pixels, and the masks hold `area`.
void paintMasked(QPainter& painter, const QRect& area, const std::function<void()>& paintArt,
                 const ShownMasks& masks, const MaskLook& look);
/// The same for a level, whose layers lie side by side: each is tinted and outlined in its colour, and the
/// art is dimmed only where there is none.
void paintLayered(QPainter& painter, const QRect& area, const std::function<void()>& paintArt,
                  const ShownMasks& masks, const MaskLook& look);

/// A tint with an outline, for areas that are no layer's mask.
void paintRegion(QPainter& painter, const Stencil& pixels, const QColor& colour, int tintAlpha);

/// Stripes, for pixels that would be in a mask and are not.
void paintHatched(QPainter& painter, const Stencil& pixels, const QColor& colour);

/// Where pixels are large, and the options want it.
void paintPixelGrid(QPainter& painter, const QRect& area, const ViewOptions& options);

} // namespace hitmask::app
