#include "model/art/grid_clues.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <functional>
#include <numeric>

namespace hitmask::app {
namespace {

double sumOver(const std::vector<double>& values, int start, int end) {
    return std::reduce(values.begin() + start, values.begin() + end, 0.0);
}

double shareOf(double part, double whole) {
    return whole > 0 ? part / whole : 0;
}

double oneIf(bool holds) {
    return holds ? 1 : 0;
}

/// A sum of sharpnesses as evidence. It grows like a logarithm, so that a large sheet drowns no other clue.
double dampedEvidence(double sum, int count) {
    return std::asinh(4 * shareOf(sum, std::sqrt(count)));
}

/// The mean log-likelihood ratio of the sharp seams, between a picture that has most of them on this grid
/// and one that has them anywhere. A finer grid catches more of them, but earns less for each.
double explanation(const std::vector<double>& sharpness, const AxisCut& cut) {
    constexpr double shareOnGrid = 0.6;
    // As if one sharp seam said nothing, so that a lone edge does not count as much as many.
    constexpr double unexplainedWeight = 1;
    const double hit = std::log(1 - shareOnGrid + shareOnGrid * cut.step() / (cut.spacing > 0 ? 2 : 1));
    const double miss = std::log(1 - shareOnGrid);
    double sum = 0;
    double weights = unexplainedWeight;
    for (int seam = 1; seam < std::ssize(sharpness); ++seam) {
        if (sharpness[seam] > 0) {
            const double weight = sharpness[seam] * sharpness[seam];
            const int phase = (seam - cut.margin + cut.step()) % cut.step();
            sum += weight * (phase == 0 || phase >= cut.tile ? hit : miss);
            weights += weight;
        }
    }
    return sum / weights;
}

void addSeamClues(const AxisProfile& profile, const AxisCut& cut, Clues& clues) {
    const int count = cut.countIn(profile);
    clues[Clue::SharpSeams] = shareOf(cut.seamEvidence(profile), std::sqrt(count - 1));
    clues[Clue::ExplainsEdges] = explanation(profile.sharpness, cut);
    clues[Clue::ExplainsOutlines] = explanation(profile.outlineSharpness, cut);
    clues[Clue::SeamsBetween] = std::numeric_limits<double>::max();
    for (const int parts : {2, 3}) {
        double between = 0;
        int seams = 0;
        double inside = 0;
        for (int cell = 0; cell < count; ++cell) {
            if (cell % parts != 0) {
                between += cut.sharpnessBefore(cell, profile);
                ++seams;
            }
            for (int part = 1; part < parts && cut.tile % parts == 0; ++part) {
                inside += profile.sharpness[cut.startOf(cell) + cut.tile / parts * part];
            }
        }
        clues[Clue::SeamsBetween] = std::min(clues[Clue::SeamsBetween], dampedEvidence(between, seams));
        clues[Clue::SeamsInside] =
            std::max(clues[Clue::SeamsInside], dampedEvidence(inside, count * (parts - 1)));
    }
}

void addRepeatClues(const AxisProfile& profile, const AxisCut& cut, Clues& clues) {
    // What repeats sooner is a texture.
    constexpr int shortestPart = 6;
    clues[Clue::InkRepeats] =
        cut.usedIn(profile) > 1 ? repetition(profile.ink, cut.step(), profile.artEnd) : 0;
    clues[Clue::DetailRepeats] =
        cut.usedIn(profile) > 1 ? repetition(profile.change, cut.step(), profile.artEnd) : 0;
    clues[Clue::PixelsRecur] = std::sqrt(profile.recurrence.at(cut.step()));
    for (const int parts : {2, 3, 5, 7}) {
        if (cut.step() % parts == 0 && cut.step() / parts >= shortestPart) {
            clues[Clue::PartRecurs] =
                std::max(clues[Clue::PartRecurs], std::sqrt(profile.recurrence.at(cut.step() / parts)));
            clues[Clue::PartRepeats] = std::max(clues[Clue::PartRepeats],
                                                repetition(profile.ink, cut.step() / parts, profile.artEnd));
        }
    }
}

/// The art in one column of cells, or one row.
struct CellArt {
    /// From the cell's middle to the art's, in tiles.
    double offset = 0;
    /// 1 if a clean gap has at least a third of the art on each side.
    double parting = 0;
    /// The ink at the emptier edge, as a share of the mean.
    double edgeInk = 0;

    /// Unset if the cell is empty.
    static std::optional<CellArt> at(const AxisProfile& profile, int start, int tile) {
        const double ink = sumOver(profile.ink, start, start + tile);
        if (ink == 0) {
            return std::nullopt;
        }
        const double perMeanInk = tile / ink;
        CellArt art{.edgeInk = std::min(profile.ink[start], profile.ink[start + tile - 1]) * perMeanInk};
        double before = 0;
        double moment = 0;
        for (int line = start; line < start + tile; ++line) {
            // Sprites that barely touch are two all the same.
            const double openness = 1 - 3 * profile.crossings[line] * perMeanInk;
            if (openness > art.parting) {
                art.parting =
                    std::max(art.parting, openness * std::min(1.0, 3 * std::min(before, ink - before) / ink));
            }
            before += profile.ink[line];
            moment += profile.ink[line] * (line - start + 0.5);
        }
        art.offset = moment / ink / tile - 0.5;
        return art;
    }
};

/// The roots are there because a little of each fault already says much.
void addCellClues(const AxisProfile& profile, const AxisCut& cut, Clues& clues) {
    const int used = cut.usedIn(profile);
    std::vector<CellArt> cells;
    for (int cell = 0; cell < used; ++cell) {
        if (const std::optional<CellArt> art = CellArt::at(profile, cut.startOf(cell), cut.tile)) {
            cells.push_back(*art);
        }
    }
    const auto mean = [&](auto valueOf) {
        double sum = 0;
        for (const CellArt& cell : cells) {
            sum += std::invoke(valueOf, cell);
        }
        return shareOf(sum, static_cast<double>(cells.size()));
    };
    const double offset = mean(&CellArt::offset);
    clues[Clue::CutsArt] = std::sqrt(cut.shareCrossing(profile));
    clues[Clue::EmptyCells] = std::sqrt(1 - static_cast<double>(cells.size()) / used);
    clues[cut.countIn(profile) > 1 ? Clue::TwoInCell : Clue::TwoInOnlyCell] = mean(&CellArt::parting);
    // A quarter of a tile counts as 1.
    clues[Clue::OffCentre] = 4 * std::abs(offset);
    clues[Clue::Drifts] =
        std::sqrt(4 * mean([&](const CellArt& cell) { return std::abs(cell.offset - offset); }));
    clues[Clue::FillsCells] = cut.hasGutter() ? 0 : std::sqrt(std::min(1.0, mean(&CellArt::edgeInk)));
}

void addFitClues(const AxisProfile& profile, const AxisCut& cut, Clues& clues) {
    const int length = profile.length();
    const int count = cut.countIn(profile);
    const int end = std::min(length, cut.startOf(count));
    const bool fits = cut.fits(profile);
    // Where the cells span just the art, the blank strip after them counts for less, the straighter the art
    // ends.
    const int lastEdge = cut.startOf(count) - cut.spacing;
    const bool spansArt = !fits && count > 1 && profile.ink[cut.margin] > 0 && profile.artEnd == lastEdge;
    clues[Clue::Fits] = spansArt ? std::max(0.0, profile.outlineSharpness[lastEdge]) : oneIf(fits);
    clues[Clue::Lopsided] = oneIf(fits && length != lastEdge + cut.margin);
    clues[Clue::Padded] =
        oneIf(!fits && profile.artEnd <= end && std::has_single_bit(static_cast<unsigned>(length)));
    clues[Clue::ArtLeftOver] = oneIf(!fits && sumOver(profile.crossings, end, length) > 0);
    clues[Clue::OneCell] = oneIf(count == 1);
}

void addUsualClues(const AxisProfile& profile, const AxisCut& cut, Clues& clues) {
    const int count = cut.countIn(profile);
    const double doublings = std::log2(cut.tile / 16.0);
    clues[Clue::SixteenOrThirtyTwo] = oneIf(cut.tile == 16 || cut.tile == 32);
    clues[Clue::PowerOfTwo] = oneIf(std::has_single_bit(static_cast<unsigned>(cut.tile)));
    clues[Clue::MultipleOfEight] = oneIf(cut.tile % 8 == 0);
    clues[Clue::MultipleOfTen] = oneIf(cut.tile % 10 == 0);
    clues[Clue::Small] = std::max(0.0, -doublings);
    clues[Clue::Medium] = std::clamp(doublings, 0.0, 2.0);
    clues[Clue::Large] = std::max(0.0, doublings - 2);
    clues[Clue::HasGutter] = oneIf(cut.hasGutter());
    clues[Clue::OddMargin] = oneIf(count > 1 && !cut.hasUsualMargin());
    int extruded = 0;
    for (int cell = 1; cell < count && cut.spacing > 0; ++cell) {
        const int start = cut.startOf(cell);
        // In flat art every line is a copy, which proves nothing.
        const bool hasDetail = profile.change[start - cut.spacing - 1] +
                                   profile.change[std::min(start + 1, profile.length() - 1)] >
                               0;
        extruded += hasDetail && !profile.plainColour[start - 1] && profile.change[start] == 0 ? 1 : 0;
    }
    // Each further line that is a copy makes chance less likely.
    clues[Clue::Extruded] = std::log1p(extruded * cut.spacing);
}

} // namespace

double repetition(const std::vector<double>& values, int step, int end) {
    const int nudge = std::max(1, step / 4);
    const int count = std::max(0, end - step);
    // The lines whose partner would lie past the picture are compared with its last line.
    const auto mismatch = [&](int shift) {
        const int paired = std::clamp(static_cast<int>(values.size()) - shift, 0, count);
        const auto distance = [](double first, double second) { return std::abs(first - second); };
        const auto toLast = [&](double value) { return distance(value, values.back()); };
        const auto start = values.begin();
        return std::transform_reduce(start, start + paired, start + (paired > 0 ? shift : 0), 0.0,
                                     std::plus(), distance) +
               std::transform_reduce(start + paired, start + count, 0.0, std::plus(), toLast);
    };
    const double onStep = 2 * mismatch(step);
    const double offStep = mismatch(step - nudge) + mismatch(step + nudge);
    // Where the values hardly vary, a match means little. So each line adds a small share of its value as
    // doubt.
    return shareOf(offStep - onStep, offStep + onStep + 0.05 * sumOver(values, 0, end));
}

Clues cluesOfAxis(const AxisProfile& profile, const AxisCut& cut) {
    Clues clues;
    addSeamClues(profile, cut, clues);
    addRepeatClues(profile, cut, clues);
    addCellClues(profile, cut, clues);
    addFitClues(profile, cut, clues);
    addUsualClues(profile, cut, clues);
    return clues;
}

PairClues cluesOfPair(const AxisCut& across, const AxisCut& down, bool isWhole) {
    return {{{Clue::Square, oneIf(!isWhole && across.tile == down.tile)},
             {Clue::Oblong, isWhole ? 0 : std::abs(std::log2(static_cast<double>(across.tile) / down.tile))},
             {Clue::UnevenGutters, oneIf(across.margin != down.margin || across.spacing != down.spacing)},
             {Clue::Base, 1}}};
}

} // namespace hitmask::app
