#pragma once

#include "model/art/recurrence.hpp"

#include <QImage>

#include <optional>
#include <vector>

namespace hitmask::app {

/// The colour behind the art of an opaque picture, which counts as transparent.
struct Ground {
    QRgb colour = 0;
    int tolerance = 0;
};

/// A picture's columns, or its rows, each summed up in a few numbers. Seam `n` lies before line `n`.
struct AxisProfile {
    /// For each line, how many pixels of art it has. Faint ones, such as shadows, count for less.
    std::vector<double> ink;
    /// For each seam, how many pixels of art run across it.
    std::vector<double> crossings;
    /// For each seam, how much the pixels differ across it.
    std::vector<double> change;
    /// For each seam, how far its change stands out from that of the seams nearby: from -1 to 1.
    std::vector<double> sharpness;
    /// The same for the pixels that have art on only one side of the seam.
    std::vector<double> outlineSharpness;
    /// For each line: 0 if it is blank, and its colour if it is a ruled line, long and of one colour.
    std::vector<std::optional<QRgb>> plainColour;
    /// The mean of `crossings` over the seams that have any.
    double usualCrossings = 0;
    /// After the last line with art.
    int artEnd = 0;
    Recurrence recurrence;

    /// The image is `Format_ARGB32`. A large one is sampled.
    static AxisProfile of(const QImage& image, const std::optional<Ground>& ground, Qt::Orientation axis);

    int length() const { return static_cast<int>(ink.size()); }
};

/// By how many times pixel art was enlarged; 1 if it was not.
int pixelScaleOf(const QImage& image);

} // namespace hitmask::app
