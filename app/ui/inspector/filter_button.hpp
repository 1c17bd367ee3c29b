#pragma once

#include "editing/recipe_summary.hpp"

#include <QToolButton>

namespace hitmask::app {

/// Chooses by their tags which frames the recipe gives a mask.
class FilterButton : public QToolButton {
    Q_OBJECT

public:
    explicit FilterButton(Editor& editor);

    void show(const RecipeSummary& summary);

private:
    void fillMenu();

    Editor& m_editor;
};

} // namespace hitmask::app
