#pragma once

#include "editing/preview/preview_scene.hpp"

#include <QToolButton>

namespace hitmask::app {

/// Looks like a choice box, with a sprite's thumbnail and name, and opens the chooser for that sprite.
class SpriteButton : public QToolButton {
public:
    SpriteButton(const Editor& editor, PreviewScene& scene, Slot slot);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const Editor& m_editor;
    const PreviewSprite& m_sprite;
};

} // namespace hitmask::app
