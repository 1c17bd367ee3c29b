#pragma once

#include "model/art/grid.hpp"

#include <QWidget>

#include <optional>

class QSpinBox;

namespace hitmask::app {

/// A margin or a spacing: a box for each axis, side by side.
class GutterField : public QWidget {
    Q_OBJECT

public:
    GutterField(const QString& name, const QString& tipForX, const QString& tipForY);

    /// Does not signal.
    void showGutter(Gutter gutter, bool isXMixed, bool isYMixed);

signals:
    /// An axis that the user left alone is unset.
    void edited(std::optional<int> x, std::optional<int> y);

private:
    QSpinBox* m_x;
    QSpinBox* m_y;
    /// Most sheets have the same on both axes, so y follows x until it is given a value of its own.
    bool m_isLinked = true;
};

} // namespace hitmask::app
