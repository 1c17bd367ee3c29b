#include "ui/canvas/mask_painting.hpp"

#include "ui/canvas/pixel_painting.hpp"
#include "ui/canvas/screen_overlay.hpp"
#include "ui/look/theme.hpp"

namespace hitmask::app {
namespace {

/// With more layers in turn, the dashes of one would lie too far apart to make a line.
constexpr int mostTurns = 4;

/// Grown by a square, so that the corners of large pixels stay sharp.
Bitmap widened(Bitmap pixels, int distance) {
    for (int step = 0; step < distance; ++step) {
        for (const QPoint direction : {QPoint(1, 0), QPoint(0, 1)}) {
            const Bitmap before = pixels;
            pixels.draw(before, direction.x(), direction.y());
            pixels.draw(before, -direction.x(), -direction.y());
        }
    }
    return pixels;
}

/// The pixels up to these distances outside and inside the mask's edge.
Bitmap bandAround(const Bitmap& mask, int outside, int inside) {
    Bitmap band = widened(mask, outside);
    band.intersect(widened(inverted(mask), inside));
    return band;
}

QColor edgeFor(QRgb colour) {
    return withAlpha(QColor(colour).darker(700), 230);
}

} // namespace

ShownMasks shownMasks(const std::vector<Layer>& layers, LayerId current, const ViewOptions& options,
                      const std::function<Stencil(LayerId)>& maskOf) {
    ShownMasks masks;
    for (const Layer& layer : layers) {
        if (layer.isVisible && layer.id == current) {
            masks.current = {maskOf(layer.id), layer.colour};
        } else if (layer.isVisible && !options.isSolo) {
            masks.others.push_back({maskOf(layer.id), layer.colour});
        }
    }
    return masks;
}

QColor veilOf(const QPalette& palette) {
    return withAlpha(palette.color(roles::checkerEven), 160);
}

MaskLook lookOf(const ViewOptions& options, const QPalette& palette) {
    switch (options.shownStyle()) {
    case ViewOptions::Style::Art: return {.groundAlpha = 0, .weight = MaskLook::Weight::Thin};
    case ViewOptions::Style::Mask: return {.groundAlpha = 255};
    default: return {.veil = veilOf(palette)};
    }
}

QRect withRoomForLines(const QPainter& painter, const QRect& area) {
    return area.marginsAdded(QMargins() + static_cast<int>(1 + 6 / zoomOf(painter)));
}

void paintMasked(QPainter& painter, const QRect& area, const std::function<void()>& paintArt,
                 const ShownMasks& masks, const MaskLook& look) {
    const auto& [current, others] = masks;
    ScreenOverlay over(painter, area);
    const Bitmap solid = over.onScreen(current ? current->pixels : Stencil());
    if (current && look.groundAlpha > 0) {
        ScreenOverlay under(painter, area);
        under.fill(solid, withAlpha(current->colour, look.groundAlpha));
        under.draw();
    }
    paintArt();
    if (current && look.veil.isValid()) {
        Bitmap outside = over.onScreen(area & look.veiled.value_or(area));
        outside.erase(solid);
        over.fill(outside, look.veil);
    }

    // Where pixels are small, a line inside the edge would hide too much of the art.
    const bool isBold = look.weight == MaskLook::Weight::Bold;
    const int line = over.thickness(1);
    const int inside = isBold && zoomOf(painter) >= 2 ? line : 0;
    const int count = static_cast<int>(others.size());
    std::vector<Bitmap> dashes(count);
    for (int index = 0; index < count; ++index) {
        if (!others[index].pixels.isEmpty()) {
            const Bitmap shown = over.onScreen(others[index].pixels);
            dashes[index] = bandAround(shown, 0, inside + (isBold ? 2 : 1) * line);
            over.fill(bandAround(shown, line, 0), edgeFor(others[index].colour));
            over.fill(dashes[index], QColor(others[index].colour).darker(190));
            dashes[index].intersect(over.stripes(index % mostTurns, std::clamp(count, 2, mostTurns)));
        }
    }
    for (int index = 0; index < count; ++index) {
        over.fill(dashes[index], others[index].colour);
    }
    if (current) {
        const int outside = isBold && inside == 0 && zoomOf(painter) >= 1 ? 2 * line : line;
        over.fill(bandAround(solid, outside + line, 0), edgeFor(current->colour));
        over.fill(bandAround(solid, outside, inside), current->colour);
    }
    over.draw();
}

void paintLayered(QPainter& painter, const QRect& area, const std::function<void()>& paintArt,
                  const ShownMasks& masks, const MaskLook& look) {
    const auto& [current, others] = masks;
    paintArt();
    ScreenOverlay over(painter, area);
    std::vector<std::pair<Bitmap, QRgb>> layers;
    for (const ShownMask& other : others) {
        if (!other.pixels.isEmpty()) {
            layers.emplace_back(over.onScreen(other.pixels), other.colour);
        }
    }
    if (current) {
        // Under the others, or a spike that is also solid would not show.
        layers.emplace(layers.begin(), over.onScreen(current->pixels), current->colour);
    }
    if (look.veil.isValid()) {
        over.fill(over.onScreen(area), withAlpha(look.veil, look.veil.alpha() * 3 / 4));
    }
    for (const auto& [pixels, colour] : layers) {
        over.fill(pixels, withAlpha(colour, look.groundAlpha < 255 ? look.groundAlpha * 3 / 5 : 255));
    }
    const int line = over.thickness(1);
    const bool isBold = look.weight == MaskLook::Weight::Bold && zoomOf(painter) >= 1;
    for (auto layer = layers.rbegin(); layer != layers.rend(); ++layer) {
        const bool isCurrent = current && layer + 1 == layers.rend();
        over.fill(bandAround(layer->first, line, 0), edgeFor(layer->second));
        over.fill(bandAround(layer->first, 0, isBold && isCurrent ? 2 * line : line), layer->second);
    }
    over.draw();
}

void paintRegion(QPainter& painter, const Stencil& pixels, const QColor& colour, int tintAlpha) {
    ScreenOverlay overlay(painter, pixels.rect());
    const Bitmap shown = overlay.onScreen(pixels);
    overlay.fill(shown, withAlpha(colour, tintAlpha));
    overlay.fill(bandAround(shown, 0, overlay.thickness(1)), colour);
    overlay.draw();
}

void paintHatched(QPainter& painter, const Stencil& pixels, const QColor& colour) {
    ScreenOverlay overlay(painter, pixels.rect());
    Bitmap shown = overlay.onScreen(pixels);
    shown.intersect(overlay.stripes(0, 2));
    overlay.fill(shown, colour);
    overlay.draw();
}

void paintPixelGrid(QPainter& painter, const QRect& area, const ViewOptions& options) {
    if (!options.showsPixelGrid || zoomOf(painter) < 8) {
        return;
    }
    const QRectF edges(area);
    QList<QLineF> lines;
    for (int x = area.left(); x <= area.right(); ++x) {
        lines.append({QPointF(x, edges.top()), QPointF(x, edges.bottom())});
    }
    for (int y = area.top(); y <= area.bottom(); ++y) {
        lines.append({QPointF(edges.left(), y), QPointF(edges.right(), y)});
    }
    paintLines(painter, lines, QColor(128, 128, 128, 34));
}

} // namespace hitmask::app
