#pragma once

#include "editing/preview/preview_scene.hpp"
#include "ui/widgets/action_set.hpp"

#include <QWidget>

class QComboBox;
class QSpinBox;

namespace hitmask::app {

class PreviewView;

/// The hit preview with its controls and its verdict.
class PreviewPanel : public QWidget {
    Q_OBJECT

public:
    PreviewPanel(Editor& editor, PreviewScene& scene, ActionSet& actions);

private:
    void addCommands(ActionSet& actions);
    QLayout* mapControls(ActionSet& actions);
    void chooseMap();
    void refresh();

    Editor& m_editor;
    PreviewScene& m_scene;
    PreviewView* m_view;
    QComboBox* m_map = nullptr;
    QComboBox* m_mapLayer = nullptr;
    QSpinBox* m_margin = nullptr;
};

} // namespace hitmask::app
