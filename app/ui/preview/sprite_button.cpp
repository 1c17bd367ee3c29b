#include "ui/preview/sprite_button.hpp"

#include "ui/canvas/thumbnails.hpp"
#include "ui/look/icons.hpp"
#include "ui/look/theme.hpp"
#include "ui/preview/sprite_chooser.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/frame_grid.hpp"

#include <QPainter>

namespace hitmask::app {

SpriteButton::SpriteButton(const Editor& editor, PreviewScene& scene, Slot slot)
    : m_editor(editor), m_sprite(scene.sprite(slot)) {
    described(this, tr("%1: Frame").arg(letterOf(slot)), tr("Choose a frame or an animation of any sheet"));
    setProperty("role", "field");
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    connect(this, &QToolButton::clicked, this,
            [this, &scene, slot] { (new SpriteChooser(*this, m_editor, scene, slot))->show(); });
    connect(&scene, &PreviewScene::changed, this, qOverload<>(&QWidget::update));
}

void SpriteButton::paintEvent(QPaintEvent* event) {
    QToolButton::paintEvent(event);
    const Sheet* sheet = m_editor.snapshot().sheet(m_sprite.setup.sheet);
    if (sheet == nullptr || !sheet->hasFrame(m_sprite.setup.frame)) {
        return;
    }
    QPainter painter(this);
    paintThumbnail(painter, {4, 2, height() - 4, height() - 4}, m_editor, *sheet, m_sprite.setup.frame,
                   m_sprite.setup.layer, palette());
    const QRect label = rect().adjusted(height() + 4, 0, -18, 0);
    const QString name = m_sprite.setup.animation.isEmpty() ? frameTitle(*sheet, m_sprite.setup.frame)
                                                            : m_sprite.setup.animation;
    painter.drawText(label, Qt::AlignVCenter, fontMetrics().elidedText(name, Qt::ElideMiddle, label.width()));
    lineIcon("chevron-down", palette().color(roles::muted)).paint(&painter, {width() - 16, 0, 12, height()});
}

} // namespace hitmask::app
