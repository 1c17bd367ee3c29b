#include "model/masks/prepared_rule.hpp"

#include "model/base/colour.hpp"
#include "model/raster/pixels.hpp"

#include <QObject>

#include <algorithm>
#include <bit>

namespace hitmask::app {
namespace {

Bitmap solidPixels(const QImage& image, const QRect& area, const PixelRule& rule) {
    static_assert(std::endian::native == std::endian::little, "Qt stores ARGB32 as BGRA only there");
    return Bitmap::from_pixels(pixelRow(image, area.y()) + area.x(), area.width(), area.height(),
                               image.bytesPerLine(), ChannelOrder::bgra, rule);
}

Result<QImage> drawn(const LazyImage& draw, const QString& file) {
    const QImage image = draw();
    return image.isNull() ? Result<QImage>(outOfMemory(file)) : image;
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

PixelRule pixelRuleOf(const Recipe& recipe, const std::vector<QRgb>& keys) {
    if (!recipe.usesKeys()) {
        return PixelRule::alpha(recipe.alpha);
    }
    return recipe.usesAlpha() ? PixelRule::alpha_and_key(recipe.alpha, keys, recipe.tolerance)
                              : PixelRule::key(keys, recipe.tolerance);
}

/// The top-left pixel of the file that `input` was made from, which for an atlas may be in no frame.
QRgb sourceCorner(const Sheet& sheet, const Recipe& recipe, const QImage& input) {
    if (recipe.readsPixels() && !recipe.maskImage.isEmpty()) {
        return sheet.maskImages.at(recipe.maskImage).art->image.pixel(0, 0);
    }
    return sheet.art->packing ? sheet.art->packing->corner : input.pixel(0, 0);
}

} // namespace

Result<QImage> recipeInput(const Sheet& sheet, const Recipe& recipe) {
    const Art& art = *sheet.art;
    const QString source = sheet.source.paths.value(0);
    if (recipe.rule == Rule::Shapes) {
        if (!art.shapes) {
            return Error{source, QObject::tr("It has no collision shapes."),
                         QObject::tr("Choose another rule.")};
        }
        return drawn(art.shapes, source);
    }
    if (recipe.readsPixels() && !recipe.maskImage.isEmpty()) {
        const auto found = sheet.maskImages.find(recipe.maskImage);
        const LoadedArt loaded = found == sheet.maskImages.end() ? LoadedArt() : found->second;
        if (!loaded.art) {
            return loaded.failure.value_or(Error{recipe.maskImage, QObject::tr("It has not been read.")});
        }
        return inLayoutOf(art, loaded.art->image, recipe.maskImage);
    }
    if (recipe.readsPixels() && !recipe.artLayer.isEmpty()) {
        const auto found = std::ranges::find(art.layers, recipe.artLayer, &ArtLayer::name);
        if (found == art.layers.end()) {
            QStringList names;
            std::ranges::transform(art.layers, std::back_inserter(names), &ArtLayer::name);
            return Error{source, QObject::tr("It has no layer named \"%1\".").arg(recipe.artLayer),
                         names.isEmpty() ? QObject::tr("Only Aseprite files have layers to choose from.")
                                         : QObject::tr("Choose one of: %1.").arg(names.join(", "))};
        }
        return drawn(found->image, source);
    }
    return art.image;
}

std::optional<QRgb> cornerColour(const Sheet& sheet, const Recipe& recipe) {
    const Result<QImage> input = recipeInput(sheet, recipe);
    return input && !input->isNull() ? std::optional(opaque(sourceCorner(sheet, recipe, *input)))
                                     : std::nullopt;
}

Bitmap alphaAbove(const QImage& image, const QRect& area, int threshold) {
    return solidPixels(image, area, PixelRule::alpha(threshold));
}

Bitmap applyRule(const QImage& image, const Recipe& recipe) {
    return solidPixels(image, image.rect(), pixelRuleOf(recipe, keysOf(recipe, image.pixel(0, 0))));
}

PreparedRule::PreparedRule(const Sheet& sheet, Recipe recipe) : m_recipe(std::move(recipe)) {
    const Result<QImage> input = recipeInput(sheet, m_recipe);
    if (!input || input->isNull()) {
        return;
    }
    m_image = *input;
    m_keys = keysOf(m_recipe, sourceCorner(sheet, m_recipe, m_image));
    if (m_recipe.rule != Rule::Floor) {
        return;
    }
    for (const int frame : m_recipe.floorFrames) {
        const QRect area = sheet.hasFrame(frame) ? sheet.frameRect(frame) : QRect();
        for (int y = area.top(); y <= area.bottom(); ++y) {
            for (const QRgb pixel : std::span(pixelRow(m_image, y) + area.x(), area.width())) {
                if (qAlpha(pixel) != 0) {
                    m_isFloor.insert(opaque(pixel), true);
                }
            }
        }
    }
    if (m_recipe.tolerance > 0) {
        m_keys.insert(m_keys.end(), m_isFloor.keyBegin(), m_isFloor.keyEnd());
    }
}

Bitmap PreparedRule::apply(const Frame& frame) {
    Bitmap mask = applyTo(frame.rect);
    // What a packer trimmed away has no colour, so it must not count as differing from a key.
    if (frame.kept && m_recipe.rule == Rule::Key) {
        mask.intersect(Stencil::filled(*frame.kept).within({QPoint(), frame.rect.size()}).bitmap);
    }
    return mask;
}

Bitmap PreparedRule::applyTo(const QRect& area) {
    if (m_recipe.rule == Rule::Full) {
        return fullBitmap(area.size());
    }
    if (m_image.isNull() || area.isEmpty()) {
        return emptyBitmap(area.size());
    }
    switch (m_recipe.rule) {
    case Rule::Alpha:
    case Rule::Key:
    case Rule::AlphaAndKey: return solidPixels(m_image, area, pixelRuleOf(m_recipe, m_keys));
    case Rule::Shapes: return alphaAbove(m_image, area, 0);
    case Rule::Floor: return applyFloor(area);
    default: return emptyBitmap(area.size());
    }
}

Bitmap PreparedRule::applyFloor(const QRect& area) {
    std::vector<std::uint8_t> solid;
    solid.reserve(static_cast<std::size_t>(area.width()) * area.height());
    // Pixel art comes in runs, so most pixels need no look-up.
    QRgb previous = 0;
    bool isSolid = false;
    for (int y = area.top(); y <= area.bottom(); ++y) {
        for (const QRgb pixel : std::span(pixelRow(m_image, y) + area.x(), area.width())) {
            if (pixel != previous) {
                isSolid = qAlpha(pixel) > m_recipe.alpha && !isFloor(opaque(pixel));
                previous = pixel;
            }
            solid.push_back(isSolid ? 1 : 0);
        }
    }
    return Bitmap::from_bytes(solid.data(), area.width(), area.height(), area.width());
}

bool PreparedRule::isFloor(QRgb colour) {
    auto known = m_isFloor.constFind(colour);
    if (known == m_isFloor.constEnd()) {
        const auto matches = [&](QRgb key) { return coloursMatch(key, colour, m_recipe.tolerance); };
        known = m_isFloor.insert(colour, std::ranges::any_of(m_keys, matches));
    }
    return *known;
}

} // namespace hitmask::app
