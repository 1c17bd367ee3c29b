// Each axis gets a shortlist of cuts, each cut gets points for its clues, and the best pairs are the guesses.

#include "model/art/grid_guesses.hpp"

#include "model/art/grid_points.hpp"

#include <algorithm>
#include <span>

namespace hitmask::app {
namespace {

constexpr int smallestTile = 6;
constexpr int largestTile = 1024;
constexpr int widestGutter = 10;
constexpr std::size_t guessCount = 6;
/// Set by hand: a name settles what the pixels leave open, but loses where they plainly disagree.
constexpr double pointsForName = 6;

using AxisCuts = std::vector<AxisCut>;

void addIfPossible(const AxisProfile& profile, const AxisCut& cut, AxisCuts& cuts) {
    if (std::ranges::find(cuts, cut) == cuts.end() && cut.isPossibleIn(profile)) {
        cuts.push_back(cut);
    }
}

template <typename Merit>
void addBest(const AxisProfile& profile, const AxisCuts& choices, std::size_t count, Merit meritOf,
             AxisCuts& cuts) {
    // Negated, so that the best come first, and among equals the earliest.
    std::vector<std::pair<double, std::size_t>> ranked;
    ranked.reserve(choices.size());
    for (const AxisCut& cut : choices) {
        ranked.emplace_back(-meritOf(cut), ranked.size());
    }
    const auto best = std::span(ranked).first(std::min(count, ranked.size()));
    std::ranges::partial_sort(ranked, ranked.begin() + std::ssize(best));
    for (const auto& entry : best) {
        addIfPossible(profile, choices[entry.second], cuts);
    }
}

/// All with two cells or more.
AxisCuts possibleCuts(const AxisProfile& profile) {
    AxisCuts cuts;
    for (int margin = 0; margin <= widestGutter && AxisCut{1, margin}.isPossibleIn(profile); ++margin) {
        for (int spacing = 0; spacing <= widestGutter; ++spacing) {
            const int largest = std::min(largestTile, (profile.length() - margin - spacing) / 2);
            for (int tile = smallestTile; tile <= largest; ++tile) {
                if (const AxisCut cut{tile, margin, spacing}; cut.isPossibleIn(profile)) {
                    cuts.push_back(cut);
                }
            }
        }
    }
    return cuts;
}

/// Every cut that fits in a common way, and the most promising few of each other kind. A sparse sheet has
/// thousands of those, too many to look at closely.
AxisCuts shortlistOf(const AxisProfile& profile) {
    AxisCuts cuts = {{profile.length()}};
    AxisCuts loose;
    AxisCuts looseAndClean;
    AxisCuts looseWithGutter;
    AxisCuts rareGutter;
    AxisCuts looseWithOddMargin;
    for (const AxisCut& cut : possibleCuts(profile)) {
        if (cut.fits(profile)) {
            const bool isCommon = cut.hasUsualMargin() && (cut.spacing & (cut.spacing - 1)) == 0;
            (isCommon ? cuts : rareGutter).push_back(cut);
        } else if (cut.hasGutter()) {
            (cut.hasUsualMargin() ? looseWithGutter : looseWithOddMargin).push_back(cut);
        } else {
            loose.push_back(cut);
            if (cut.usedIn(profile) > 1 && cut.shareCrossing(profile) < 0.05) {
                looseAndClean.push_back(cut);
            }
        }
    }
    const auto seams = [&](const AxisCut& cut) { return cut.seamEvidence(profile); };
    const auto repeats = [&](const AxisCut& cut) {
        return repetition(profile.ink, cut.tile, profile.artEnd);
    };
    addBest(profile, loose, 4, seams, cuts);
    addBest(profile, looseAndClean, 4, repeats, cuts);
    addBest(profile, rareGutter, 8, seams, cuts);
    addBest(profile, looseWithGutter, 6, seams, cuts);
    addBest(profile, looseWithOddMargin, 2, seams, cuts);
    return cuts;
}

/// Adds what the other axis suggests: the same cut, for square tiles, and one cell with its gutters, for a
/// strip. The `named` sides are tried with each of those gutters too.
AxisCuts withPartners(const AxisProfile& profile, AxisCuts cuts, const AxisCuts& others,
                      const std::vector<int>& named) {
    for (const AxisCut& other : others) {
        const int rest = profile.length() - other.margin;
        for (const int tile : {other.tile, rest, rest - other.margin, rest - other.spacing}) {
            if (tile >= smallestTile && tile <= largestTile) {
                addIfPossible(profile, {tile, other.margin, other.spacing}, cuts);
            }
        }
        for (const int tile : named) {
            addIfPossible(profile, {tile, other.margin, other.spacing}, cuts);
        }
    }
    return cuts;
}

struct ScoredCut {
    AxisCut cut;
    GridPoints points;
    bool isSingle = false;
    bool fits = false;
    bool cutsArt = false;
};

std::vector<ScoredCut> scoredCuts(const AxisProfile& profile, const AxisCuts& cuts) {
    std::vector<ScoredCut> scored;
    scored.reserve(cuts.size());
    for (const AxisCut& cut : cuts) {
        scored.push_back({cut, GridPoints::of(cluesOfAxis(profile, cut)), cut.countIn(profile) == 1,
                          cut.fits(profile), cut.shareCrossing(profile) > 0});
    }
    return scored;
}

/// In the pixels of the art before it was enlarged. The first is the whole picture.
std::vector<GridGuess> scoredGrids(const QImage& image, const std::optional<Ground>& ground,
                                   const std::vector<QSize>& named) {
    const AxisProfile columns = AxisProfile::of(image, ground, Qt::Horizontal);
    const AxisProfile rows = AxisProfile::of(image, ground, Qt::Vertical);
    if (columns.artEnd == 0 && rows.artEnd == 0 && named.empty()) {
        return {{Grid{image.size()}}};
    }
    const AxisCuts widths = shortlistOf(columns);
    const AxisCuts heights = shortlistOf(rows);
    std::vector<int> namedWidths;
    std::vector<int> namedHeights;
    for (const QSize tile : named) {
        namedWidths.push_back(tile.width());
        namedHeights.push_back(tile.height());
    }
    const std::vector<ScoredCut> downs = scoredCuts(rows, withPartners(rows, heights, widths, namedHeights));
    const Grid whole{image.size()};
    std::vector<GridGuess> guesses;
    for (const ScoredCut& across : scoredCuts(columns, withPartners(columns, widths, heights, namedWidths))) {
        for (const ScoredCut& down : downs) {
            const Grid grid{{across.cut.tile, down.cut.tile},
                            {across.cut.margin, down.cut.margin},
                            {across.cut.spacing, down.cut.spacing}};
            const bool isWhole = across.isSingle && down.isSingle;
            // A single row shows no spacing of its own, and a single cell is the whole picture or nothing.
            if (isWhole ? grid != whole : (across.isSingle || down.isSingle) && !grid.hasUniformGutters()) {
                continue;
            }
            const GridPoints points =
                across.points + down.points + GridPoints::of(cluesOfPair(across.cut, down.cut, isWhole));
            const bool isNamed = std::ranges::find(named, grid.tile) != named.end();
            guesses.push_back({grid, points.total() + (isNamed ? pointsForName : 0), across.fits && down.fits,
                               across.cutsArt || down.cutsArt});
        }
    }
    return guesses;
}

Grid enlarged(const Grid& grid, int scale) {
    return {grid.tile * scale,
            {grid.margin.x * scale, grid.margin.y * scale},
            {grid.spacing.x * scale, grid.spacing.y * scale}};
}

} // namespace

double RankedGrids::lead() const {
    return grids.empty() ? -std::numeric_limits<double>::infinity() : grids.front().score - scoreAsWhole;
}

RankedGrids rankGrids(const QImage& image, const std::optional<Ground>& ground, const GridHints& hints) {
    if (image.isNull()) {
        return {};
    }
    const int scale = pixelScaleOf(image);
    std::vector<QSize> named;
    for (const QSize tile : hints.namedTiles(image.size())) {
        if (tile / scale * scale == tile) {
            named.push_back(tile / scale);
        }
    }
    std::vector<GridGuess> all =
        scoredGrids(image.scaled(image.size() / scale).convertToFormat(QImage::Format_ARGB32), ground, named);

    std::vector<GridGuess> best;
    for (const Grid& grid : hints.declared) {
        if (!grid.tilesIn(image.size()).isEmpty() && std::ranges::count(best, grid, &GridGuess::grid) == 0) {
            best.push_back({grid, std::numeric_limits<double>::infinity()});
        }
    }
    const double scoreAsWhole = all.front().score;
    all.erase(all.begin());
    // A heap, since only the first few of many thousands are wanted.
    std::ranges::make_heap(all, {}, &GridGuess::score);
    for (; !all.empty() && best.size() < guessCount; all.pop_back()) {
        std::ranges::pop_heap(all, {}, &GridGuess::score);
        GridGuess guess = all.back();
        guess.grid = enlarged(guess.grid, scale);
        // Grids with the same step differ only in how much blank space they call a gutter.
        const auto hasSameStep = [&](const GridGuess& other) {
            return other.grid.step() == guess.grid.step();
        };
        if (std::ranges::count(best, guess.grid, &GridGuess::grid) == 0 &&
            std::ranges::count_if(best, hasSameStep) < 2) {
            best.push_back(guess);
        }
    }
    return {best, scoreAsWhole};
}

} // namespace hitmask::app
