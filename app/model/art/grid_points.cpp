#include "model/art/grid_points.hpp"

#include <algorithm>
#include <cmath>

namespace hitmask::app {
namespace {

struct ClueWorth {
    Clue clue;
    GridPoints points;
};

/// Fitted together by logistic regression, with each clue's sign fixed beforehand: to about 250 sheets whose
/// games declare their grids, 200 parts of those, some with gutters added, and 150 pictures on no grid.
/// resources/docs/contributing/grid-guesses.md says how they do on other sheets.
constexpr auto clueWorths = std::to_array<ClueWorth>({
    {Clue::SharpSeams, {2.1, 0}},
    {Clue::SeamsBetween, {0.1, 0}},
    {Clue::SeamsInside, {-0.6, -0.1}},
    {Clue::ExplainsEdges, {1.6, 0}},
    {Clue::ExplainsOutlines, {1.5, 1.3}},
    {Clue::InkRepeats, {0, 2.8}},
    {Clue::DetailRepeats, {1.1, 1.5}},
    {Clue::PartRepeats, {-2.1, -1.5}},
    {Clue::PixelsRecur, {3.5, 3.2}},
    {Clue::PartRecurs, {-0.4, -2.9}},
    {Clue::CutsArt, {-1.1, -4.1}},
    {Clue::EmptyCells, {-1.9, -2.9}},
    {Clue::TwoInCell, {-1.4, -4.3}},
    {Clue::TwoInOnlyCell, {-0.3, -1.7}},
    {Clue::OffCentre, {-2.1, 0}},
    {Clue::Drifts, {-0.6, -1.4}},
    {Clue::FillsCells, {0.6, -1.1}},
    {Clue::Fits, {2, 4.4}},
    {Clue::Lopsided, {-0.7, -2.2}},
    {Clue::Padded, {0, 3.5}},
    {Clue::ArtLeftOver, {-2.6, -1.3}},
    {Clue::OneCell, {-0.6, 0}},
    {Clue::SixteenOrThirtyTwo, {1.5, 0.4}},
    {Clue::PowerOfTwo, {0.5, 2}},
    {Clue::MultipleOfEight, {1, 0.5}},
    {Clue::MultipleOfTen, {0, 1.3}},
    {Clue::Small, {-1.7, -1.6}},
    {Clue::Medium, {1.3, -0.6}},
    {Clue::Large, {-1, 0}},
    {Clue::HasGutter, {-2, -2.6}},
    {Clue::Extruded, {0.9, 0.2}},
    {Clue::OddMargin, {-0.5, -0.9}},
    {Clue::Square, {2.9, 1.8}},
    {Clue::Oblong, {-1, -1.2}},
    {Clue::UnevenGutters, {-2, -4.3}},
    {Clue::Base, {-2.5, 2.5}},
});
static_assert(clueWorths.size() == static_cast<std::size_t>(Clue::Count) &&
              std::ranges::is_sorted(clueWorths, {}, &ClueWorth::clue));

GridPoints pointsFor(Clue clue, double value) {
    const GridPoints& worth = clueWorths[static_cast<std::size_t>(clue)].points;
    return {value * worth.asTiles, value * worth.asSprites};
}

} // namespace

GridPoints GridPoints::of(const Clues& clues) {
    GridPoints sum;
    for (const ClueWorth& worth : clueWorths) {
        sum = sum + pointsFor(worth.clue, clues[worth.clue]);
    }
    return sum;
}

GridPoints GridPoints::of(const PairClues& clues) {
    GridPoints sum;
    for (const auto& [clue, value] : clues) {
        sum = sum + pointsFor(clue, value);
    }
    return sum;
}

double GridPoints::total() const {
    return std::max(asTiles, asSprites) + std::log1p(std::exp(-std::abs(asTiles - asSprites)));
}

} // namespace hitmask::app
