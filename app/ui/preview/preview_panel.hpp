#pragma once

#include "editing/preview/preview_scene.hpp"
#include "ui/widgets/action_set.hpp"

#include <QWidget>

class QBoxLayout;

namespace hitmask::app {

class PreviewView;

/// The two sprites, with their controls and the verdict.
class PreviewPanel : public QWidget {
    Q_OBJECT

public:
    PreviewPanel(Editor& editor, PreviewScene& scene, ActionSet& actions);

    PreviewView& view() const { return *m_view; }
    /// With the stage to itself, the view takes the whole width, and the controls go under it.
    void setLarge(bool isLarge);

private:
    void addCommands(ActionSet& actions);

    Editor& m_editor;
    PreviewScene& m_scene;
    PreviewView* m_view;
    QBoxLayout* m_whole;
    QBoxLayout* m_cards;
};

} // namespace hitmask::app
