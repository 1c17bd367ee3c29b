#pragma once

#include "editing/recipe_summary.hpp"

#include <QWidget>

class QLabel;
class QToolButton;
class QVBoxLayout;

namespace hitmask::app {

class SliderBox;

/// A row for each key colour of a recipe, with its own tolerance and a button that removes it.
class KeyRows : public QWidget {
    Q_OBJECT

public:
    explicit KeyRows(Editor& editor);

    void showKeys(const Recipe& recipe);

private:
    /// Rows are kept, since one is hidden by a click that it is still handling.
    struct Row {
        QWidget* widget;
        QLabel* swatch;
        SliderBox* tolerance;
        QToolButton* remove;
        QRgb key = 0;
    };

    void addRow();

    Editor& m_editor;
    QVBoxLayout* m_column;
    std::vector<Row> m_rows;
};

} // namespace hitmask::app
