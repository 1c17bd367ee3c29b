#pragma once

#include "editing/frame/frame_scene.hpp"
#include "ui/widgets/action_set.hpp"

#include <QFrame>

class QComboBox;
class QLabel;
class QPushButton;
class QSpinBox;

namespace hitmask::app {

class TimelineView;

/// What lies under a frame: the animation's controls, its timeline, and sprite B's.
class TimelinePanel : public QFrame {
    Q_OBJECT

public:
    TimelinePanel(Editor& editor, FrameScene& scene, PreviewScene& preview, ActionSet& actions);

    TimelineView& view() const { return *m_view; }

private:
    void addCommands(ActionSet& actions);
    void chooseFrameToAdd();
    void chooseAnimation();
    void refresh();

    Editor& m_editor;
    FrameScene& m_scene;
    TimelineView* m_view;
    QComboBox* m_animations;
    QSpinBox* m_duration;
    QPushButton* m_accept;
    QLabel* m_phases;
};

} // namespace hitmask::app
