#pragma once

#include "ui/dialogs/prompts.hpp"
#include "ui/panels/panel.hpp"

class QCheckBox;
class QToolButton;

namespace hitmask::app {

class AnimationForm;
class MapForm;
class PivotForm;
class PointForm;
class RecipeForm;
class ShapeForm;
class TagForm;

/// The settings of whatever is selected: the project, sheets, an animation, frames, a shape, a point or a
/// map.
class Inspector : public Panel {
    Q_OBJECT

public:
    Inspector(Editor& editor, ActionSet& actions, Prompts& prompts);

protected:
    void refresh() override;

private:
    /// Its name, and a line of facts.
    std::pair<QString, QString> describeSelection() const;

    QLabel* m_facts;
    QToolButton* m_slice;
    MapForm* m_map;
    AnimationForm* m_animation;
    ShapeForm* m_shape;
    PointForm* m_point;
    PivotForm* m_pivot;
    RecipeForm* m_recipe;
    QCheckBox* m_overhang;
    TagForm* m_tags;
};

} // namespace hitmask::app
