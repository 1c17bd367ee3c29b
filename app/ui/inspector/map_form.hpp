#pragma once

#include "editing/editor.hpp"
#include "ui/widgets/action_set.hpp"

#include <QWidget>

class QComboBox;
class QLabel;

namespace hitmask::app {

/// What the current map's collision is made of, and what lies beyond its sides.
class MapForm : public QWidget {
    Q_OBJECT

public:
    MapForm(Editor& editor, ActionSet& actions);

    /// There is a current map.
    void refresh();

private:
    void chooseSide(std::size_t side);

    Editor& m_editor;
    QLabel* m_summary;
    std::array<QComboBox*, 4> m_sides = {};
};

} // namespace hitmask::app
