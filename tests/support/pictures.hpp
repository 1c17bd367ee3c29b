#pragma once

#include "model/snapshot/snapshot.hpp"

#include <random>

/// Small pictures as text, so that a test shows what it means.
namespace hitmask::app {

/// One string a row. `.` is transparent, `#` opaque black, and any other character an opaque colour of its
/// own.
QImage picture(const QStringList& rows);
QRgb colourOf(QChar character);

/// One string a row, `#` where solid and `.` elsewhere.
QStringList rowsOf(const Bitmap& bitmap);
QStringList rowsOf(const hm_mask* mask);
Bitmap bitmapOf(const QStringList& rows);

/// A whole number from `least` to `most`, the same with every standard library.
int between(std::mt19937& random, int least, int most);
/// Blobs of a few colours and alphas on a transparent ground.
QImage randomPicture(std::mt19937& random, QSize size);

/// A project with one layer and one sheet of this picture, under the alpha rule. An empty tile means one
/// frame.
Snapshot snapshotOf(const QImage& image, QSize tile = {});
LoadedArt artOf(const QImage& image);
/// The final masks of a sheet, in its layout.
QStringList maskRows(const Snapshot& snapshot, int sheet = 0, int layer = 0);

} // namespace hitmask::app
