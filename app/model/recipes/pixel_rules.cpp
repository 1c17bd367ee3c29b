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

KeyGroups keysOf(const Recipe& recipe, QRgb corner) {
    KeyGroups groups;
    for (const QRgb key : recipe.keys) {
        groups[recipe.toleranceOf(key)].push_back(key & RGB_MASK);
    }
    if (recipe.cornerIsKey) {
        groups[recipe.toleranceOf(cornerKey)].push_back(corner & RGB_MASK);
    }
    return groups;
}

Bitmap applyRule(const QImage& image, const QRect& area, const Recipe& recipe, const KeyGroups& keys) {
    PixelRule rule =
        recipe.usesAlpha() || !recipe.usesKeys() ? PixelRule::alpha(recipe.alpha) : PixelRule::full();
    if (!recipe.usesKeys() || keys.empty()) {
        return solidPixels(image, area, rule);
    }
    std::optional<Bitmap> solid;
    for (const auto& [tolerance, colours] : keys) {
        rule.keys = colours;
        rule.tolerance = static_cast<std::uint8_t>(tolerance);
        if (solid) {
            solid->intersect(solidPixels(image, area, rule));
        } else {
            solid = solidPixels(image, area, rule);
        }
    }
    return std::move(*solid);
}

Bitmap applyRule(const QImage& image, const Recipe& recipe) {
    return applyRule(image, image.rect(), recipe, keysOf(recipe, image.pixel(0, 0)));
}

} // namespace hitmask::app
