#include "model/art/axis_profile.hpp"

#include "model/base/colour.hpp"
#include "model/raster/pixels.hpp"

#include <algorithm>
#include <numeric>

namespace hitmask::app {
namespace {

/// 0 for what is not art.
QRgb artAt(QRgb pixel, const std::optional<Ground>& ground) {
    const bool isGround =
        ground && (pixel == ground->colour ||
                   (ground->tolerance > 0 && coloursMatch(pixel, ground->colour, ground->tolerance)));
    return isGround || qAlpha(pixel) == 0 ? 0 : pixel;
}

/// From a quarter for the slightest change of colour, to 1 for a clear one or for an outline.
double changeBetween(QRgb first, QRgb second) {
    constexpr double clearDistance = 96;
    const int distance = std::abs(qRed(first) - qRed(second)) + std::abs(qGreen(first) - qGreen(second)) +
                         std::abs(qBlue(first) - qBlue(second));
    return first == 0 || second == 0 ? 1 : std::min(1.0, 0.25 + distance / clearDistance);
}

/// What is counted along one line, and along the seam before it.
struct LineTally {
    int pixels = 0;
    int alpha = 0;
    int crossingAlpha = 0;
    int outline = 0;
    double change = 0;
    /// Boyer and Moore's majority vote on the colour.
    QRgb leader = 0;
    int lead = 0;

    void add(QRgb before, QRgb pixel) {
        if (pixel != 0) {
            ++pixels;
            alpha += qAlpha(pixel);
            crossingAlpha += std::min(qAlpha(before), qAlpha(pixel));
            leader = lead == 0 ? pixel : leader;
            lead += pixel == leader ? 1 : -1;
        }
        if (before != pixel) {
            change += changeBetween(before, pixel);
            outline += before == 0 || pixel == 0 ? 1 : 0;
        }
    }

    /// Ruled lines often stop where a row of tiles does, and now and then art is drawn over them.
    std::optional<QRgb> plainColour(int longestLine) const {
        const bool isRuled = 4 * pixels >= longestLine && 5 * lead >= 4 * pixels;
        return pixels == 0 || isRuled ? std::optional(leader) : std::nullopt;
    }
};

/// Both axes are read row by row, as the pixels lie in memory.
std::vector<LineTally> tallyLines(const QImage& image, const std::optional<Ground>& ground, bool isAcross) {
    // An odd stride does not keep meeting the same line of each tile.
    const int stride = (isAcross ? image.height() : image.width()) / 512 | 1;
    const int width = image.width();
    std::vector<LineTally> lines(isAcross ? width : image.height());
    for (int y = 0; y < image.height(); y += isAcross ? stride : 1) {
        const QRgb* row = pixelRow(image, y);
        const QRgb* above = pixelRow(image, std::max(y - 1, 0));
        for (int x = 0; x < width; x += isAcross ? 1 : stride) {
            const QRgb before = isAcross ? row[std::max(x - 1, 0)] : above[x];
            // Most of a sheet is blank, and adds nothing.
            if (qAlpha(before | row[x]) != 0) {
                lines[isAcross ? x : y].add(artAt(before, ground), artAt(row[x], ground));
            }
        }
    }
    return lines;
}

std::vector<double> sharpnessOf(const std::vector<double>& change) {
    constexpr int reach = 3;
    const int length = static_cast<int>(change.size());
    // Keeps a few stray pixels in an empty stretch from looking sharp.
    const double floor = 1 + std::accumulate(change.begin(), change.end(), 0.0) / length / 4;
    std::vector<double> sharpness(length);
    for (int seam = 1; seam < length; ++seam) {
        const int first = std::max(1, seam - reach);
        const int last = std::min(length - 1, seam + reach);
        const double sum = std::accumulate(change.begin() + first, change.begin() + last + 1, 0.0);
        const double nearby = (sum - change[seam]) / std::max(1, last - first);
        sharpness[seam] = (change[seam] - nearby) / (change[seam] + nearby + floor);
    }
    return sharpness;
}

} // namespace

AxisProfile AxisProfile::of(const QImage& image, const std::optional<Ground>& ground, Qt::Orientation axis) {
    const std::vector<LineTally> lines = tallyLines(image, ground, axis == Qt::Horizontal);
    const int longestLine = std::ranges::max(lines, {}, &LineTally::pixels).pixels;
    AxisProfile profile;
    std::vector<double> outline;
    int crossedSeams = 0;
    for (const LineTally& line : lines) {
        profile.ink.push_back(line.alpha / 255.0);
        profile.crossings.push_back(line.crossingAlpha / 255.0);
        profile.change.push_back(line.change);
        profile.plainColour.push_back(line.plainColour(longestLine));
        outline.push_back(line.outline);
        profile.artEnd = line.pixels > 0 ? profile.length() : profile.artEnd;
        profile.usualCrossings += profile.crossings.back();
        crossedSeams += line.crossingAlpha > 0 ? 1 : 0;
    }
    profile.usualCrossings /= std::max(crossedSeams, 1);
    profile.sharpness = sharpnessOf(profile.change);
    profile.outlineSharpness = sharpnessOf(outline);
    profile.recurrence = Recurrence(image, axis);
    return profile;
}

int pixelScaleOf(const QImage& image) {
    const auto differ = [](QRgb first, QRgb second) {
        return first != second && qAlpha(first | second) != 0;
    };
    const int width = image.width();
    int scale = std::gcd(width, image.height());
    for (int y = 0; y < image.height() && scale > 1; ++y) {
        const QRgb* row = pixelRow(image, y);
        const QRgb* above = pixelRow(image, std::max(y - 1, 0));
        for (int x = 0; x < width; ++x) {
            if (x > 0 && differ(row[x], row[x - 1])) {
                scale = std::gcd(scale, x);
            }
            if (differ(row[x], above[x])) {
                scale = std::gcd(scale, y);
            }
        }
    }
    // A few large blocks of one colour each are tiles, and no pixels.
    const bool areTiles = scale >= 6 && image.width() / scale * (image.height() / scale) <= 16 * 16;
    return areTiles ? 1 : scale;
}

} // namespace hitmask::app
