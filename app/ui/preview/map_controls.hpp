#pragma once

#include "editing/preview/preview_scene.hpp"
#include "ui/widgets/action_set.hpp"

#include <QWidget>

class QComboBox;
class QSpinBox;
class QToolButton;

namespace hitmask::app {

/// Chooses the map of the Map view, and what is tried out on it.
class MapControls : public QWidget {
    Q_OBJECT

public:
    MapControls(Editor& editor, PreviewScene& scene, ActionSet& actions);

private:
    void refresh();

    Editor& m_editor;
    PreviewScene& m_scene;
    QComboBox* m_map;
    QToolButton* m_layers;
    QToolButton* m_stamp;
    QSpinBox* m_margin;
    QToolButton* m_sprites = nullptr;
    QWidget* m_spawning = nullptr;
};

} // namespace hitmask::app
