#pragma once

#include "model/snapshot/sheet.hpp"

#include <QHash>

namespace hitmask::app {

/// The picture that a recipe reads: the art, one of its layers, its shapes, or a separate mask image.
Result<QImage> recipeInput(const Sheet& sheet, const Recipe& recipe);

/// The colour that `Recipe::cornerIsKey` stands for; unset while the input is missing.
std::optional<QRgb> cornerColour(const Sheet& sheet, const Recipe& recipe);

/// The pixels of `area` whose alpha is above `threshold`. The image is `Format_ARGB32` and holds `area`.
Bitmap alphaAbove(const QImage& image, const QRect& area, int threshold);

/// What a recipe's alpha, keys and tolerance make of a whole `Format_ARGB32` image.
Bitmap applyRule(const QImage& image, const Recipe& recipe);

/// A recipe's rule, made ready to decide the pixels of any frame of one sheet.
class PreparedRule {
public:
    /// A rule whose input is missing makes nothing solid; `findProblems` reports it.
    PreparedRule(const Sheet& sheet, Recipe recipe);

    const Recipe& recipe() const { return m_recipe; }
    Bitmap apply(const Frame& frame);

private:
    Bitmap applyTo(const QRect& area);
    Bitmap applyFloor(const QRect& area);
    bool isFloor(QRgb colour);

    Recipe m_recipe;
    QImage m_image;
    /// For the floor rule, the floor's colours are among these.
    std::vector<QRgb> m_keys;
    QHash<QRgb, bool> m_isFloor;
};

} // namespace hitmask::app
