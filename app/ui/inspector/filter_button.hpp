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

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitWords();
    void fillMenu();

    Editor& m_editor;
    QString m_words;
};

} // namespace hitmask::app
