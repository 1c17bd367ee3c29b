#include "model/art/slicing.hpp"

#include "model/art/guesses.hpp"
#include "model/art/islands.hpp"
#include "model/base/limits.hpp"
#include "model/recipes/pixel_rules.hpp"

#include <QObject>

namespace hitmask::app {
namespace {

/// A strip holds art when it shows more than one colour; gutters and backgrounds show one or none.
bool stripHoldsArt(const QImage& image, const QRect& strip) {
    const auto seen = [&](int x, int y) {
        const QRgb pixel = image.pixel(x, y);
        return qAlpha(pixel) == 0 ? QRgb{0} : pixel;
    };
    for (int y = strip.top(); y <= strip.bottom(); ++y) {
        for (int x = strip.left(); x <= strip.right(); ++x) {
            if (seen(x, y) != seen(strip.left(), strip.top())) {
                return true;
            }
        }
    }
    return false;
}

void warnOfLeftovers(Art& art, const Grid& grid, const QString& file) {
    // One more gutter after the last tile is normal, and in extruded sheets it is not blank.
    const QPoint end = art.frames.back().rect.bottomRight() + QPoint(1 + grid.spacing.x, 1 + grid.spacing.y);
    const QRect right(QPoint(end.x(), 0), art.image.rect().bottomRight());
    const QRect bottom(QPoint(0, end.y()), art.image.rect().bottomRight());
    const QString remedy = QObject::tr("Check the tile size, margin and spacing.");
    if (stripHoldsArt(art.image, right)) {
        art.warnings.push_back(
            {file,
             QObject::tr("The last %1 px at the right hold art that is in no frame.").arg(right.width()),
             remedy});
    }
    if (stripHoldsArt(art.image, bottom)) {
        art.warnings.push_back(
            {file,
             QObject::tr("The last %1 px at the bottom hold art that is in no frame.").arg(bottom.height()),
             remedy});
    }
}

Result<SharedArt> slicedByGrid(Art art, const Grid& grid, const QString& file) {
    const QSize tiles = grid.tilesIn(art.image.size());
    if (tiles.isEmpty()) {
        return Error{file,
                     QObject::tr("No tile of %1 x %2 with margin %3 fits its %4 x %5 pixels.")
                         .arg(grid.tile.width())
                         .arg(grid.tile.height())
                         .arg(grid.margin.text())
                         .arg(art.image.width())
                         .arg(art.image.height()),
                     QObject::tr("Choose a smaller tile or margin.")};
    }
    const std::int64_t count = std::int64_t{tiles.width()} * tiles.height();
    if (count > limits::framesInSheet) {
        return Error{file,
                     QObject::tr("This grid makes %1 frames, and a sheet holds %2.")
                         .arg(count)
                         .arg(limits::framesInSheet),
                     QObject::tr("Choose a larger tile.")};
    }
    art.grid = grid;
    art.frames.clear();
    art.frames.reserve(count);
    for (int row = 0; row < tiles.height(); ++row) {
        for (int column = 0; column < tiles.width(); ++column) {
            art.frames.push_back({grid.tileAt(column, row)});
        }
    }
    warnOfLeftovers(art, grid, file);
    return std::make_shared<const Art>(std::move(art));
}

Result<SharedArt> slicedByIslands(Art art, const Recipe& rule, const QString& file) {
    const std::vector<QRect> boxes = spriteBoxes(applyRule(art.image, rule));
    if (boxes.empty() || boxes.size() > limits::framesInSheet) {
        return Error{file,
                     boxes.empty() ? QObject::tr("It shows no sprite to cut out.")
                                   : QObject::tr("It has %1 separate sprites, and a sheet holds %2.")
                                         .arg(boxes.size())
                                         .arg(limits::framesInSheet),
                     QObject::tr("Use a grid, or one frame.")};
    }
    art.grid.reset();
    art.frames.clear();
    for (const QRect& box : boxes) {
        art.frames.push_back({box});
    }
    return std::make_shared<const Art>(std::move(art));
}

} // namespace

Result<SharedArt> sliced(const SharedArt& art, const Slicing& slicing, const QString& file) {
    if (slicing.kind == Slicing::Kind::Source) {
        return art;
    }
    if (!art->isSliceable) {
        return Error{file, QObject::tr("It has frames of its own, so it cannot be sliced."),
                     QObject::tr("Use it with those frames.")};
    }
    // An animation or a slice of the one uncut frame means nothing for the pieces.
    Art whole = *art;
    whole.animations.clear();
    whole.slices.clear();
    if (slicing.kind == Slicing::Kind::Islands) {
        return slicedByIslands(std::move(whole),
                               slicing.spriteRule ? *slicing.spriteRule : proposeRecipe(*art), file);
    }
    return slicedByGrid(std::move(whole), slicing.grid, file);
}

} // namespace hitmask::app
