#include "model/recipes/pixel_rules.hpp"

#include "model/raster/pixels.hpp"

#include <bit>
#include <cassert>

namespace hitmask::app {
namespace {

Bitmap solidPixels(const QImage& image, const QRect& area, const PixelRule& rule) {
    static_assert(std::endian::native == std::endian::little, "Qt stores ARGB32 as BGRA only there");
    assert(area.isEmpty() || image.rect().contains(area));
    return Bitmap::from_pixels(pixelRow(image, area.y()) + area.x(), area.width(), area.height(),
                               image.bytesPerLine(), ChannelOrder::bgra, rule);
}

} // namespace

Bitmap alphaAbove(const QImage& image, const QRect& area, int threshold) {
    return solidPixels(image, area, PixelRule::alpha(threshold));
}

std::vector<QRgb> keysOf(const Recipe& recipe, QRgb corner) {
    std::vector<QRgb> keys = recipe.keys;
    if (recipe.cornerIsKey) {
        keys.push_back(corner);
    }
    for (QRgb& key : keys) {
        key &= RGB_MASK;
    }
    return keys;
}

Bitmap applyRule(const QImage& image, const QRect& area, const Recipe& recipe,
                 const std::vector<QRgb>& keys) {
    if (!recipe.usesKeys()) {
        return alphaAbove(image, area, recipe.alpha);
    }
    return solidPixels(image, area,
                       recipe.usesAlpha() ? PixelRule::alpha_and_key(recipe.alpha, keys, recipe.tolerance)
                                          : PixelRule::key(keys, recipe.tolerance));
}

Bitmap applyRule(const QImage& image, const Recipe& recipe) {
    return applyRule(image, image.rect(), recipe, keysOf(recipe, image.pixel(0, 0)));
}

} // namespace hitmask::app
