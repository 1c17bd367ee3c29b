#pragma once

#include "editing/preview/preview_scene.hpp"

#include <QWidget>

class QComboBox;
class QSpinBox;
class QToolButton;

namespace hitmask::app {

/// The controls of one of the preview's sprites: its frame, its layer and its pose.
class SpriteCard : public QWidget {
    Q_OBJECT

public:
    SpriteCard(const Editor& editor, PreviewScene& scene, Slot slot);

private:
    QString named(const QString& control) const;
    void refresh();
    void takeControls();

    const Editor& m_editor;
    PreviewScene& m_scene;
    Slot m_slot;
    QToolButton* m_tag;
    QToolButton* m_frame;
    QComboBox* m_layer;
    QToolButton* m_flipHorizontally;
    QToolButton* m_flipVertically;
    QSpinBox* m_angle;
    QSpinBox* m_scale;
    QToolButton* m_play;
};

} // namespace hitmask::app
