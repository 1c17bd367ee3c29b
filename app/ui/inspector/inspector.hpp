#pragma once

#include "ui/dialogs/prompts.hpp"
#include "ui/panels/panel.hpp"

class QPushButton;
class QToolButton;

namespace hitmask::app {

class AnimationForm;
class RecipeForm;

/// The settings of whatever is selected: the project, sheets, an animation, frames or a map.
class Inspector : public Panel {
    Q_OBJECT

public:
    Inspector(Editor& editor, ActionSet& actions, Prompts& prompts);

protected:
    void refresh() override;

private:
    /// Its name, and a line of facts.
    std::pair<QString, QString> describeSelection() const;
    std::pair<QString, QString> describeMap(const TileMap& map) const;

    QLabel* m_facts;
    QToolButton* m_slice;
    QPushButton* m_mapLayers;
    AnimationForm* m_animation;
    RecipeForm* m_recipe;
};

} // namespace hitmask::app
