#include "ui/preview/sprite_card.hpp"

#include "ui/preview/sprite_button.hpp"
#include "ui/widgets/choices.hpp"

namespace hitmask::app {

SpriteCard::SpriteCard(const Editor& editor, PreviewScene& scene, Slot slot)
    : m_editor(editor), m_scene(scene), m_slot(slot),
      m_tag(toggleButton({}, named(tr("Active")),
                         tr("The sprite that the arrow keys move, and that is tested against a map"))),
      m_frame(new SpriteButton(editor, scene, slot)),
      m_layer(choiceBox(named(tr("Layer")), tr("The layer whose mask is tested"))),
      m_flipHorizontally(toggleButton("flip-horizontal", named(tr("Flip horizontally")),
                                      tr("Flip left to right about the pivot"))),
      m_flipVertically(toggleButton("flip-vertical", named(tr("Flip vertically")),
                                    tr("Flip top to bottom about the pivot"))),
      m_angle(
          numberBox(named(tr("Angle")),
                    tr("Turn clockwise about the pivot. Its handle does so too, with Shift in steps of 15°."),
                    0, 359, "°")),
      m_scale(
          numberBox(named(tr("Scale")), tr("Scale about the pivot"), Pose::leastScale, Pose::mostScale, "%")),
      m_play(toggleButton("play", named(tr("Play")),
                          tr("Play the frame's animation, or else the whole sheet"))) {
    m_tag->setIcon({});
    m_tag->setText(letterOf(slot));
    m_tag->setFixedWidth(24);
    m_angle->setWrapping(true);
    m_angle->setSingleStep(15);
    m_scale->setSingleStep(25);

    QHBoxLayout* what = rowOf({m_frame, m_layer});
    what->setStretch(0, 4);
    what->setStretch(1, 3);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(3);
    grid->addWidget(m_tag, 0, 0);
    grid->addLayout(what, 0, 1);
    QHBoxLayout* pose = rowOf({m_flipHorizontally, m_flipVertically, m_angle, m_scale, m_play}, 3);
    pose->setStretch(2, 1);
    pose->setStretch(3, 1);
    grid->addLayout(pose, 1, 1);

    connect(m_tag, &QToolButton::clicked, this, [this] {
        m_scene.setActive(m_slot);
        refresh();
    });
    connect(m_layer, &QComboBox::activated, this, &SpriteCard::takeControls);
    connect(m_flipHorizontally, &QToolButton::clicked, this, &SpriteCard::takeControls);
    connect(m_flipVertically, &QToolButton::clicked, this, &SpriteCard::takeControls);
    connect(m_angle, &QSpinBox::valueChanged, this, &SpriteCard::takeControls);
    connect(m_scale, &QSpinBox::valueChanged, this, &SpriteCard::takeControls);
    connect(m_play, &QToolButton::clicked, this, [this](bool plays) { m_scene.setPlaying(m_slot, plays); });
    connect(&scene, &PreviewScene::changed, this, &SpriteCard::refresh);
}

QString SpriteCard::named(const QString& control) const {
    return letterOf(m_slot) + ": " + control;
}

void SpriteCard::refresh() {
    const SpriteSetup& setup = m_scene.sprite(m_slot).setup;
    showChecked(m_tag, m_scene.active() == m_slot);
    showChoices(m_layer, layerChoices(m_editor.project()), static_cast<int>(setup.layer));
    showChecked(m_flipHorizontally, setup.pose.isFlippedHorizontally);
    showChecked(m_flipVertically, setup.pose.isFlippedVertically);
    showValue(m_angle, setup.pose.degrees);
    showValue(m_scale, setup.pose.scalePercent);
    showChecked(m_play, m_scene.isPlaying(m_slot));
}

void SpriteCard::takeControls() {
    SpriteSetup setup = m_scene.sprite(m_slot).setup;
    setup.layer = chosenIn<LayerId>(m_layer);
    setup.pose = {m_flipHorizontally->isChecked(), m_flipVertically->isChecked(), m_angle->value(),
                  m_scale->value()};
    m_scene.setSetup(m_slot, setup);
}

} // namespace hitmask::app
