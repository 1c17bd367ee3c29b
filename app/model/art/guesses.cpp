#include "model/art/guesses.hpp"

#include "model/art/grid_guesses.hpp"
#include "model/art/islands.hpp"
#include "model/base/colour.hpp"
#include "model/raster/pixels.hpp"
#include "model/recipes/pixel_rules.hpp"

#include <QHash>
#include <QSet>

#include <algorithm>

namespace hitmask::app {
namespace {

bool hasTransparency(const QImage& image, const QRect& area) {
    for (int y = area.top(); y <= area.bottom(); ++y) {
        const std::span row(pixelRow(image, y) + area.left(), area.width());
        if (std::ranges::any_of(row, [](QRgb pixel) { return qAlpha(pixel) < 128; })) {
            return true;
        }
    }
    return false;
}

bool isMuchUsed(QRgb colour, const QImage& image, const QRect& area) {
    std::int64_t count = 0;
    for (int y = area.top(); y <= area.bottom(); ++y) {
        count += std::ranges::count(std::span(pixelRow(image, y) + area.left(), area.width()), colour);
    }
    return count * 50 > std::int64_t{area.width()} * area.height();
}

/// Pure magenta, which nobody paints much with. Or else the commonest colour along the edge, where the
/// top-left pixel wins unless it is clearly outdone.
QRgb groundColour(const QImage& image, const QRect& area) {
    if (constexpr QRgb magenta = qRgb(255, 0, 255); isMuchUsed(magenta, image, area)) {
        return magenta;
    }
    QHash<QRgb, int> counts;
    for (int x = area.left(); x <= area.right(); ++x) {
        ++counts[opaque(image.pixel(x, area.top()))];
        ++counts[opaque(image.pixel(x, area.bottom()))];
    }
    for (int y = area.top(); y <= area.bottom(); ++y) {
        ++counts[opaque(image.pixel(area.left(), y))];
        ++counts[opaque(image.pixel(area.right(), y))];
    }
    const QRgb corner = opaque(image.pixel(area.topLeft()));
    std::pair best(2 * counts.value(corner), corner);
    for (auto each = counts.cbegin(); each != counts.cend(); ++each) {
        best = std::max(best, std::pair(each.value(), each.key()));
    }
    return best.second;
}

/// Compression leaves a cloud of colours close to the ground's, where an artist would use a few at most.
bool isSmeared(const QImage& image, const QRect& area, QRgb ground) {
    constexpr int close = 8;
    constexpr int cloud = 12;
    QSet<QRgb> similar;
    for (int y = area.top(); y <= area.bottom() && similar.size() < cloud; y += area.height() / 512 | 1) {
        for (const QRgb pixel : std::span(pixelRow(image, y) + area.left(), area.width())) {
            if (pixel != ground && coloursMatch(pixel, ground, close)) {
                similar.insert(pixel);
            }
        }
    }
    return similar.size() >= cloud;
}

RankedGrids rankedGrids(const QImage& image, const GridHints& hints) {
    std::optional<Ground> ground;
    if (!image.isNull() && !hasTransparency(image, image.rect())) {
        // Less than a mask needs: the rest of the noise does no harm, and dark tiles must not vanish.
        constexpr int toleranceForNoise = 12;
        const QRgb colour = groundColour(image, image.rect());
        ground = {colour, isSmeared(image, image.rect(), colour) ? toleranceForNoise : 0};
    }
    return rankGrids(image, ground, hints);
}

/// The straight edges of one sprite or backdrop look like seams too, and a seam or two prove little.
bool isConvincing(const RankedGrids& ranked, QSize picture) {
    if (ranked.grids.empty()) {
        return false;
    }
    // Among the pictures that the points were fitted to, a lead of 1 made about the fewest mistakes. Those
    // have hardly any tileset of a few tiles, so there the lead must be plain.
    const GridGuess& best = ranked.grids.front();
    const QSize tiles = best.grid.tilesIn(picture);
    return ranked.lead() > (best.cutsArt && tiles.width() * tiles.height() < 4 ? 5 : 1);
}

/// Whether no one sprite takes up most of what there is.
bool hasSeveralSprites(const Art& art) {
    std::int64_t all = 0;
    std::int64_t largest = 0;
    for (const QRect& box : spriteBoxes(applyRule(art.image, proposeRecipe(art)))) {
        const std::int64_t area = std::int64_t{box.width()} * box.height();
        all += area;
        largest = std::max(largest, area);
    }
    return largest * 4 < all * 3;
}

/// Whether the key is only the colour of the gutters, as in an opaque tileset.
bool leavesTilesWhole(const QImage& image, const Grid& grid, const Recipe& recipe) {
    const QSize tiles = grid.tilesIn(image.size());
    const std::int64_t area =
        std::int64_t{tiles.width()} * grid.tile.width() * tiles.height() * grid.tile.height();
    return applyRule(image, recipe).count() * 100 >= area * 99;
}

} // namespace

std::vector<Grid> guessGrids(const QImage& image, const GridHints& hints) {
    const RankedGrids ranked = rankedGrids(image.convertToFormat(QImage::Format_ARGB32), hints);
    // Whoever asks for a grid expects one, so the whole picture needs a clear lead: odds of 20 to 1.
    const bool isOnePicture = !ranked.grids.empty() && ranked.lead() < -3;
    std::vector<Grid> grids;
    if (isOnePicture) {
        grids.push_back({image.size()});
    }
    for (const GridGuess& guess : ranked.grids) {
        if (!isOnePicture || (guess.fits && guess.grid == Grid{guess.grid.tile})) {
            grids.push_back(guess.grid);
        }
    }
    return grids;
}

Recipe proposeRecipe(const Art& art) {
    std::vector<QRect> areas;
    for (const Frame& frame : art.frames) {
        if (!frame.rect.isEmpty()) {
            areas.push_back(
                frame.kept.value_or(QRect(QPoint(), frame.rect.size())).translated(frame.rect.topLeft()) &
                frame.rect);
        }
    }
    if (art.isSliceable) {
        areas = {art.image.rect()};
    }
    // A tileset says so itself if a colour is transparent.
    if (areas.empty() || areas.front().isEmpty() || art.isTileset ||
        std::ranges::any_of(areas, [&](const QRect& area) { return hasTransparency(art.image, area); })) {
        return {};
    }
    constexpr int toleranceForSmear = 48;
    const QRgb ground = groundColour(art.image, areas.front());
    return {.rule = Rule::Key,
            .keys = {ground},
            .tolerance = isSmeared(art.image, areas.front(), ground) ? toleranceForSmear : 0};
}

Recipe proposeRecipe(const Art& art, const Slicing& slicing) {
    Recipe recipe = proposeRecipe(art);
    if (slicing.kind == Slicing::Kind::Grid && recipe.rule == Rule::Key &&
        leavesTilesWhole(art.image, slicing.grid, recipe)) {
        return {.rule = Rule::Floor};
    }
    return recipe;
}

Slicing proposeSlicing(const Art& art, const GridHints& hints) {
    if (!art.isSliceable) {
        return {};
    }
    const RankedGrids ranked = rankedGrids(art.image, hints);
    const Grid best = ranked.grids.empty() ? Grid() : ranked.grids.front().grid;
    if (isConvincing(ranked, art.image.size())) {
        return {Slicing::Kind::Grid, best};
    }
    return {hasSeveralSprites(art) ? Slicing::Kind::Islands : Slicing::Kind::Source, best};
}

} // namespace hitmask::app
