#include "model/art/grid_guesses.hpp"

#include "model/raster/pixels.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace hitmask::app {
namespace {

constexpr int smallestTile = 6;
constexpr int largestTile = 1024;
constexpr int widestGutter = 10;
constexpr std::size_t guessCount = 6;

int colourDistance(QRgb first, QRgb second) {
    return std::abs(qRed(first) - qRed(second)) + std::abs(qGreen(first) - qGreen(second)) +
           std::abs(qBlue(first) - qBlue(second));
}

void standardise(std::vector<double>& values) {
    const auto count = static_cast<double>(values.size());
    const double mean = std::accumulate(values.begin(), values.end(), 0.0) / count;
    const double squares = std::inner_product(values.begin(), values.end(), values.begin(), 0.0) / count;
    const double spread = std::sqrt(std::max(0.0, squares - mean * mean));
    for (double& value : values) {
        value = spread > 1e-6 ? (value - mean) / spread : 0;
    }
}

/// What the columns of a picture, or its rows, say about where tiles begin. Seam `n` lies before line `n`.
class SeamProfile {
public:
    SeamProfile(const QImage& image, std::optional<QRgb> ground, Qt::Orientation orientation)
        : m_length(orientation == Qt::Horizontal ? image.width() : image.height()), m_change(m_length),
          m_gap(m_length), m_repeats(m_length, 1), m_isPlain(m_length, 1), m_colour(m_length) {
        const bool isAcross = orientation == Qt::Horizontal;
        const int depth = isAcross ? image.height() : image.width();
        // An odd stride does not keep meeting the same line of each tile.
        const int stride = depth / 512 | 1;
        std::vector<QRgb> line(m_length);
        for (int step = 0; step < depth; step += stride) {
            for (int at = 0; at < m_length; ++at) {
                const QRgb pixel = isAcross ? pixelRow(image, step)[at] : pixelRow(image, at)[step];
                line[at] = qAlpha(pixel) == 0 || pixel == ground ? 0 : pixel;
            }
            if (step == 0) {
                m_colour = line;
            }
            measure(line);
        }
        if (m_length > 1) {
            m_change[0] = m_change[1];
            m_gap[0] = m_gap[1];
        }
        std::ranges::transform(m_gap, std::back_inserter(m_isCrossed), [](double gap) { return gap < 0; });
        standardise(m_change);
        standardise(m_gap);
    }

    int length() const { return m_length; }

    /// Unset if the gutters that this would need are not there.
    std::optional<double> evidence(int tile, int margin, int spacing) const {
        const int count = (m_length - margin + spacing) / (tile + spacing);
        if (count < 1 || (margin > 0 && !isGutter(0, margin, 0))) {
            return std::nullopt;
        }
        double sum = 0;
        int seams = 0;
        for (int end = margin + tile; end + spacing < m_length - margin; end += tile + spacing) {
            if (spacing > 0 && !isGutter(end, spacing, spacing / 2)) {
                return std::nullopt;
            }
            sum += strength(end, spacing);
            ++seams;
        }
        return seams == 0 ? 0 : sum / std::sqrt(seams);
    }

    /// The smallest tile that divides the length, so that art lies in every tile and crosses no seam.
    int spriteCell() const {
        const auto holdsArt = [this](int start, int tile) {
            return std::find(m_isCrossed.begin() + start + 1, m_isCrossed.begin() + start + tile, true) !=
                   m_isCrossed.begin() + start + tile;
        };
        for (int tile = smallestTile; tile < m_length; ++tile) {
            bool fits = m_length % tile == 0;
            for (int start = 0; fits && start < m_length; start += tile) {
                fits = (start == 0 || !m_isCrossed[start]) && holdsArt(start, tile);
            }
            if (fits) {
                return tile;
            }
        }
        return m_length;
    }

private:
    void measure(const std::vector<QRgb>& line) {
        constexpr double clearChange = 96;
        for (int at = 0; at < m_length; ++at) {
            m_isPlain[at] &= static_cast<int>(line[at] == m_colour[at]);
            const QRgb before = line[std::max(at - 1, 0)];
            const bool joins = before != 0 && line[at] != 0;
            m_gap[at] -= joins ? 1 : 0;
            if (before != line[at]) {
                m_repeats[at] = 0;
                m_change[at] +=
                    joins ? std::min(1.0, 0.25 + colourDistance(before, line[at]) / clearChange) : 1;
            }
        }
    }

    /// One plain colour, or copies of the tiles' edges, of which `trailing` belong to the tile before.
    bool isGutter(int start, int width, int trailing) const {
        bool isPlain = true;
        bool isExtruded = start == 0 || width == 2 * trailing;
        for (int at = start; at < start + width; ++at) {
            isPlain = isPlain && m_isPlain[at] != 0 && m_colour[at] == m_colour[start];
            isExtruded = isExtruded && m_repeats[at < start + trailing ? at : at + 1] != 0;
        }
        return isPlain || isExtruded;
    }

    double strength(int end, int spacing) const {
        const double change =
            std::max((m_change[end] + m_change[end + spacing]) / 2, m_change[end + spacing / 2]);
        return std::max(change, 0.0) + m_gap[end + spacing / 2] +
               std::min(change, 0.0) * (m_gap[end] > 0.5 ? 0 : 1);
    }

    int m_length;
    /// How much the pixels differ at each seam, and how little art crosses it.
    std::vector<double> m_change;
    std::vector<double> m_gap;
    /// For each line: whether it is a copy of the one before, and whether it is all of one colour.
    std::vector<int> m_repeats;
    std::vector<int> m_isPlain;
    std::vector<QRgb> m_colour;
    /// For each seam.
    std::vector<bool> m_isCrossed;
};

struct SideGuess {
    int tile = 0;
    double evidence = 0;
    /// How usual such a tile is, on a picture of this length; 1 at most.
    double likelihood = 0;
    bool fits = false;
};

SideGuess guessSide(int length, int tile, int margin, int spacing, double evidence) {
    const int leftover = (length - margin + spacing) % (tile + spacing);
    const bool fits = leftover == 0 || leftover == margin || leftover == spacing;
    const double roundness = tile % 8 == 0 ? 1 : tile % 2 == 0 ? 0.8 : 0.7;
    const double used = 1 - static_cast<double>(leftover) / length;
    return {tile, evidence, (fits ? 1 : 0.7 * used) * roundness * (tile < 12 ? 0.8 : 1), fits};
}

std::vector<SideGuess> guessSides(const SeamProfile& profile, int margin, int spacing) {
    std::vector<SideGuess> sides;
    const int room = profile.length() - margin;
    for (int tile = std::min(smallestTile, profile.length()); tile <= std::min(largestTile, room); ++tile) {
        if (const std::optional<double> evidence = profile.evidence(tile, margin, spacing)) {
            sides.push_back(guessSide(profile.length(), tile, margin, spacing, *evidence));
        }
    }
    return sides;
}

std::vector<SideGuess> bestSides(std::vector<SideGuess> sides) {
    constexpr std::size_t kept = 6;
    const std::vector<SideGuess> last(sides.end() - (sides.empty() ? 0 : 1), sides.end());
    std::ranges::stable_sort(sides, std::greater(),
                             [](const SideGuess& side) { return (side.evidence + 1) * side.likelihood; });
    sides.resize(std::min(sides.size(), kept));
    // The longest makes a strip of one row or column, which has no seams to speak for it.
    sides.insert(sides.end(), last.begin(), last.end());
    return sides;
}

void addGuesses(const SeamProfile& across, const SeamProfile& down, int margin, int spacing,
                std::vector<GridGuess>& guesses) {
    const std::vector<SideGuess> widths = guessSides(across, margin, spacing);
    const std::vector<SideGuess> heights = guessSides(down, margin, spacing);
    const auto add = [&](const SideGuess& width, const SideGuess& height) {
        const Grid grid{{width.tile, height.tile}, margin, spacing};
        const QSize tiles = grid.tilesIn({across.length(), down.length()});
        const double shape =
            std::min(width.tile, height.tile) / static_cast<double>(std::max(width.tile, height.tile));
        const double evidence = width.evidence + height.evidence;
        const double usualness = std::sqrt(width.likelihood * height.likelihood) *
                                 (shape == 1 ? 1 : 0.6 + 0.2 * shape) * (margin > spacing ? 0.8 : 1);
        if (tiles != QSize(1, 1)) {
            guesses.push_back({grid, evidence, (evidence + 1) * usualness, width.fits && height.fits});
        }
    };
    const std::vector<SideGuess> bestHeights = bestSides(heights);
    for (const SideGuess& width : bestSides(widths)) {
        for (const SideGuess& height : bestHeights) {
            add(width, height);
        }
    }
    for (const SideGuess& width : widths) {
        const auto square = std::ranges::lower_bound(heights, width.tile, {}, &SideGuess::tile);
        if (square != heights.end() && square->tile == width.tile) {
            add(width, *square);
        }
    }
}

/// Between sprites with room around them a seam could lie anywhere, so an exact fit says more than seams do.
void favourSpriteCells(const SeamProfile& across, const SeamProfile& down, std::vector<GridGuess>& ranked) {
    const QSize cell(across.spriteCell(), down.spriteCell());
    if (ranked.empty() || cell == QSize(across.length(), down.length()) ||
        std::max(cell.width(), cell.height()) > 2 * std::min(cell.width(), cell.height())) {
        return;
    }
    const GridGuess best = ranked.front();
    const auto isRound = [](QSize tile) { return tile.width() % 8 == 0 && tile.height() % 8 == 0; };
    const bool isSameButRounder =
        best.grid.tile + QSize(1, 1) * best.grid.spacing == cell && isRound(cell) && !isRound(best.grid.tile);
    const bool isBetter = !best.isClear() || isSameButRounder;
    ranked.insert(ranked.begin() + (isBetter ? 0 : 1), {{cell}, best.evidence, best.score});
}

} // namespace

std::vector<GridGuess> rankGrids(const QImage& image, std::optional<QRgb> ground) {
    if (image.isNull()) {
        return {};
    }
    const SeamProfile across(image, ground, Qt::Horizontal);
    const SeamProfile down(image, ground, Qt::Vertical);
    std::vector<GridGuess> all;
    for (int spacing = 0; spacing <= widestGutter; ++spacing) {
        for (int margin = 0; margin <= widestGutter; ++margin) {
            addGuesses(across, down, margin, spacing, all);
        }
    }
    std::ranges::stable_sort(all, std::greater(), &GridGuess::score);
    favourSpriteCells(across, down, all);
    std::vector<GridGuess> best;
    for (auto guess = all.begin(); guess != all.end() && best.size() < guessCount; ++guess) {
        // Grids with the same step differ only in how much blank space they call a gutter.
        const auto hasSameStep = [&](const GridGuess& other) {
            return other.grid.tile - guess->grid.tile ==
                   QSize(1, 1) * (guess->grid.spacing - other.grid.spacing);
        };
        if (std::ranges::find(best, guess->grid, &GridGuess::grid) == best.end() &&
            std::ranges::count_if(best, hasSameStep) < 2) {
            best.push_back(*guess);
        }
    }
    return best;
}

} // namespace hitmask::app
