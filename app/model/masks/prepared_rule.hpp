#pragma once

#include "model/recipes/pixel_rules.hpp"
#include "model/snapshot/sheet.hpp"

#include <QHash>

namespace hitmask::app {

/// A recipe's rule, made ready to decide the pixels of any frame of one sheet.
class PreparedRule {
public:
    /// A rule whose input is missing makes nothing solid; `findProblems` reports it.
    PreparedRule(const Sheet& sheet, Recipe recipe);

    const Recipe& recipe() const { return m_recipe; }
    /// `tags` stand for the frame's.
    Bitmap apply(int number, const Tags& tags);
    /// To any part of the image, by its pixels alone.
    Bitmap applyTo(const QRect& area);

private:
    Bitmap applyShapes(int frame, const Tags& tags) const;
    Bitmap applyFloor(const QRect& area);
    bool isFloor(QRgb colour);

    SharedArt m_art;
    Recipe m_recipe;
    QImage m_image;
    /// For the floor rule, the floor's colours are among these.
    KeyGroups m_keys;
    QHash<QRgb, bool> m_isFloor;
};

} // namespace hitmask::app
