#pragma once

#include "editing/frame/frame_scene.hpp"
#include "ui/widgets/action_set.hpp"

#include <QWidget>

class QComboBox;
class QLabel;
class QSpinBox;

namespace hitmask::app {

/// Who sprite B is in the Frame view, where it stands, and on which frames it is hit.
class OpponentBar : public QWidget {
    Q_OBJECT

public:
    OpponentBar(const Editor& editor, FrameScene& scene, PreviewScene& preview, ActionSet& actions);

private:
    void addCommands(ActionSet& actions);
    QString hitsInWords() const;
    void refresh();

    const Editor& m_editor;
    FrameScene& m_scene;
    PreviewScene& m_preview;
    QWidget* m_controls = nullptr;
    QComboBox* m_layer;
    QSpinBox* m_across;
    QSpinBox* m_down;
    QLabel* m_hits;
};

} // namespace hitmask::app
