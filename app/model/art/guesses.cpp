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

std::vector<GridGuess> rankedGrids(const QImage& image) {
    const bool hasGround = !image.isNull() && !hasTransparency(image, image.rect());
    return rankGrids(image, hasGround ? std::optional(groundColour(image, image.rect())) : std::nullopt);
}

/// The share of the sprites' area that lies in sprites which the grid would cut through.
double shareCut(const std::vector<QRect>& sprites, const Grid& grid, QSize image) {
    double cut = 0;
    double all = 0;
    for (const QRect& box : sprites) {
        const QRect tiles = grid.tilesNear(box, image);
        const double area = static_cast<double>(box.width()) * box.height();
        cut += !tiles.isEmpty() && grid.tileAt(tiles.left(), tiles.top()).contains(box) ? 0 : area;
        all += area;
    }
    return all > 0 ? cut / all : 0;
}

/// The straight edges of a single sprite look like seams too, but rarely like those of a usual grid.
bool isConvincing(const GridGuess& guess, QSize picture) {
    const QSize tiles = guess.grid.tilesIn(picture);
    const int count = tiles.width() * tiles.height();
    if (guess.fits && guess.grid.tile.width() == guess.grid.tile.height()) {
        return guess.score > (count >= 20 && count <= 1024 ? 5 : 8);
    }
    return guess.score > 9 && count >= 6;
}

/// Whether the key is only the colour of the gutters, as in an opaque tileset.
bool leavesTilesWhole(const QImage& image, const Grid& grid, const Recipe& recipe) {
    const QSize tiles = grid.tilesIn(image.size());
    const std::int64_t area =
        std::int64_t{tiles.width()} * grid.tile.width() * tiles.height() * grid.tile.height();
    return applyRule(image, recipe).count() * 100 >= area * 99;
}

} // namespace

std::vector<Grid> guessGrids(const QImage& image) {
    std::vector<Grid> grids;
    std::ranges::transform(rankedGrids(image.convertToFormat(QImage::Format_ARGB32)),
                           std::back_inserter(grids), &GridGuess::grid);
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

Slicing proposeSlicing(const Art& art) {
    if (!art.isSliceable) {
        return {};
    }
    const std::vector<GridGuess> grids = rankedGrids(art.image);
    const std::vector<QRect> sprites = spriteBoxes(applyRule(art.image, proposeRecipe(art)));
    const auto areaOf = [](const QRect& box) { return std::int64_t{box.width()} * box.height(); };
    std::int64_t all = 0;
    std::int64_t largest = 0;
    for (const QRect& box : sprites) {
        all += areaOf(box);
        largest = std::max(largest, areaOf(box));
    }
    const bool hasSeveral = largest * 4 < all * 3;
    for (const GridGuess& guess : grids) {
        const bool holdsSprites =
            hasSeveral && guess.fits && shareCut(sprites, guess.grid, art.image.size()) < 0.02;
        if (holdsSprites || (&guess == &grids.front() && isConvincing(guess, art.image.size()))) {
            return {Slicing::Kind::Grid, guess.grid};
        }
    }
    return {hasSeveral ? Slicing::Kind::Islands : Slicing::Kind::Source,
            grids.empty() ? Grid() : grids.front().grid};
}

} // namespace hitmask::app
