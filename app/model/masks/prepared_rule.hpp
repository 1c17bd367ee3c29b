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
    Bitmap apply(const Frame& frame);

private:
    Bitmap applyTo(const QRect& area);
    Bitmap applyFloor(const QRect& area);
    bool isFloor(QRgb colour);

    Recipe m_recipe;
    QImage m_image;
    /// For the floor rule, the floor's colours are among these.
    KeyGroups m_keys;
    QHash<QRgb, bool> m_isFloor;
};

} // namespace hitmask::app
