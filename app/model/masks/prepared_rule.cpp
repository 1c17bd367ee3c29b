#include "model/masks/prepared_rule.hpp"

#include "model/base/colour.hpp"
#include "model/raster/pixels.hpp"
#include "model/recipes/pixel_rules.hpp"
#include "model/snapshot/recipe_input.hpp"

#include <algorithm>

namespace hitmask::app {

PreparedRule::PreparedRule(const Sheet& sheet, Recipe recipe)
    : m_art(sheet.art), m_recipe(std::move(recipe)) {
    const Result<QImage> input = recipeInput(sheet, m_recipe);
    if (!input || input->isNull()) {
        return;
    }
    m_image = *input;
    m_keys = keysOf(m_recipe, sourceCorner(sheet, m_recipe, m_image));
    if (m_recipe.rule != Rule::Floor) {
        return;
    }
    for (const FrameId id : m_recipe.floorFrames) {
        const int frame = sheet.table.matchOf(id).frame;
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
        std::vector<QRgb>& group = m_keys[m_recipe.tolerance];
        group.insert(group.end(), m_isFloor.keyBegin(), m_isFloor.keyEnd());
    }
}

Bitmap PreparedRule::applyShapes(int frame, const Tags& tags) const {
    const QSize size = m_art->frames[frame].rect.size();
    Bitmap mask = emptyBitmap(size);
    for (auto [each, end] = m_art->shapes->equal_range(frame); each != end; ++each) {
        if (m_recipe.filter.accepts(each->second.tags, tags)) {
            mask.draw(shapeInFrame(each->second, size));
        }
    }
    return mask;
}

Bitmap PreparedRule::apply(int number, const Tags& tags) {
    const Frame& frame = m_art->frames[number];
    if (m_recipe.rule == Rule::Shapes && m_art->shapes) {
        return applyShapes(number, tags);
    }
    Bitmap mask = m_recipe.filter.accepts(tags) ? applyTo(frame.rect) : emptyBitmap(frame.rect.size());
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
    case Rule::AlphaAndKey: return applyRule(m_image, area, m_recipe, m_keys);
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
        const auto matches = [colour](const KeyGroups::value_type& group) {
            return std::ranges::any_of(group.second,
                                       [&](QRgb key) { return coloursMatch(key, colour, group.first); });
        };
        known = m_isFloor.insert(colour, std::ranges::any_of(m_keys, matches));
    }
    return *known;
}

} // namespace hitmask::app
