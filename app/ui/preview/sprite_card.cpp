#include "ui/preview/sprite_card.hpp"

#include "ui/canvas/sheet_painter.hpp"
#include "ui/look/icons.hpp"
#include "ui/look/theme.hpp"
#include "ui/widgets/choices.hpp"
#include "ui/widgets/frame_grid.hpp"

#include <QScreen>

namespace hitmask::app {
namespace {

/// Looks like a choice box, with the sprite's thumbnail and name.
class FrameButton : public QToolButton {
public:
    FrameButton(const Editor& editor, const PreviewSprite& sprite) : m_editor(editor), m_sprite(sprite) {
        setProperty("role", "field");
        setFocusPolicy(Qt::TabFocus);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    }

protected:
    void paintEvent(QPaintEvent* event) override {
        QToolButton::paintEvent(event);
        const Sheet* sheet = m_editor.snapshot().sheet(m_sprite.setup.sheet);
        if (sheet == nullptr || !sheet->hasFrame(m_sprite.setup.frame)) {
            return;
        }
        QPainter painter(this);
        paintThumbnail(painter, {4, 2, height() - 4, height() - 4}, m_editor, *sheet, m_sprite.setup.frame);
        const QRect label = rect().adjusted(height() + 4, 0, -18, 0);
        const bool hasName = !sheet->art->frames[m_sprite.setup.frame].name.isEmpty();
        const QString name =
            (hasName ? QString() : sheet->name + ' ') + shortFrameName(*sheet->art, m_sprite.setup.frame);
        painter.drawText(label, Qt::AlignVCenter,
                         fontMetrics().elidedText(name, Qt::ElideMiddle, label.width()));
        lineIcon("chevron-down", palette().color(roles::muted))
            .paint(&painter, {width() - 16, 0, 12, height()});
    }

private:
    const Editor& m_editor;
    const PreviewSprite& m_sprite;
};

} // namespace

SpriteCard::SpriteCard(const Editor& editor, PreviewScene& scene, Slot slot)
    : m_editor(editor), m_scene(scene), m_slot(slot),
      m_tag(toggleButton({}, named(tr("Active")),
                         tr("The sprite that the arrow keys move, and that is tested against a map"))),
      m_frame(described(new FrameButton(editor, scene.sprite(slot)), named(tr("Frame")),
                        tr("Choose a frame of any sheet"))),
      m_layer(choiceBox(named(tr("Layer")), tr("The layer whose mask is tested"))),
      m_flipHorizontally(toggleButton("flip-horizontal", named(tr("Flip horizontally")),
                                      tr("Flip left to right about the pivot"))),
      m_flipVertically(toggleButton("flip-vertical", named(tr("Flip vertically")),
                                    tr("Flip top to bottom about the pivot"))),
      m_angle(numberBox(named(tr("Angle")), tr("Turn clockwise about the pivot"), 0, 359, "°")),
      m_scale(numberBox(named(tr("Scale")), tr("Scale about the pivot"), 10, 800, "%")),
      m_play(toggleButton("play", named(tr("Play")),
                          tr("Play the frame's animation, or else the whole sheet"))) {
    m_tag->setIcon({});
    m_tag->setText(slot == Slot::A ? "A" : "B");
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
    connect(m_frame, &QToolButton::clicked, this, &SpriteCard::openFrameChooser);
    connect(m_layer, &QComboBox::activated, this, &SpriteCard::takeControls);
    connect(m_flipHorizontally, &QToolButton::clicked, this, &SpriteCard::takeControls);
    connect(m_flipVertically, &QToolButton::clicked, this, &SpriteCard::takeControls);
    connect(m_angle, &QSpinBox::valueChanged, this, &SpriteCard::takeControls);
    connect(m_scale, &QSpinBox::valueChanged, this, &SpriteCard::takeControls);
    connect(m_play, &QToolButton::clicked, this, [this](bool plays) { m_scene.setPlaying(m_slot, plays); });
    connect(&scene, &PreviewScene::changed, this, &SpriteCard::refresh);
}

QString SpriteCard::named(const QString& control) const {
    return (m_slot == Slot::A ? "A: " : "B: ") + control;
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
    m_frame->update();
}

void SpriteCard::takeControls() {
    SpriteSetup setup = m_scene.sprite(m_slot).setup;
    setup.layer = chosenIn<LayerId>(m_layer);
    setup.pose = {m_flipHorizontally->isChecked(), m_flipVertically->isChecked(), m_angle->value(),
                  m_scale->value()};
    m_scene.setSetup(m_slot, setup);
}

void SpriteCard::openFrameChooser() {
    const SpriteSetup shown = m_scene.sprite(m_slot).setup;
    auto* popup = new QFrame(this, Qt::Popup);
    popup->setAttribute(Qt::WA_DeleteOnClose);
    popup->setFrameShape(QFrame::StyledPanel);
    QComboBox* sheets = choiceBox(tr("Sheet"), tr("The sheet to choose from"));
    auto* frames = new FrameGrid(m_editor);
    frames->setAccessibleName(tr("Frames to choose from"));
    auto* column = new QVBoxLayout(popup);
    column->setContentsMargins(6, 6, 6, 6);
    column->addWidget(sheets);
    column->addWidget(frames);

    const auto showSheet = [this, sheets, frames] {
        if (const Sheet* sheet = m_editor.snapshot().sheet(chosenIn<SheetId>(sheets))) {
            frames->showFrames(sheet->id, allFrames(*sheet));
        }
    };
    const auto choose = [this, popup, sheets, frames](const QModelIndex& index) {
        SpriteSetup setup = m_scene.sprite(m_slot).setup;
        setup.sheet = chosenIn<SheetId>(sheets);
        setup.frame = frames->frameAt(index);
        // A frame that was asked for must not be replaced by the next click on the canvas.
        m_scene.set(&PreviewOptions::followsCanvas, m_scene.options().followsCanvas && m_slot != Slot::A);
        m_scene.setSetup(m_slot, setup);
        popup->close();
    };
    connect(sheets, &QComboBox::activated, popup, showSheet);
    connect(frames, &QListView::clicked, popup, choose);
    connect(frames, &QListView::activated, popup, choose);
    showChoices(sheets, sheetChoices(m_editor.project()), static_cast<int>(shown.sheet));
    showSheet();

    QRect place(m_frame->mapToGlobal(m_frame->rect().bottomLeft()), QSize(356, 300));
    if (place.bottom() > screen()->availableGeometry().bottom()) {
        place.moveBottom(m_frame->mapToGlobal(QPoint()).y() - 1);
    }
    popup->setGeometry(place);
    popup->show();
    frames->setCurrentIndex(frames->indexOf(shown.frame));
    frames->setFocus();
}

} // namespace hitmask::app
