#include "ui/timeline/opponent_bar.hpp"

#include "ui/preview/sprite_button.hpp"
#include "ui/widgets/choices.hpp"
#include "ui/widgets/controls.hpp"

#include <QAction>
#include <QComboBox>
#include <QLabel>
#include <QSpinBox>

namespace hitmask::app {

namespace {

QSpinBox* distanceBox(const QString& axis) {
    QSpinBox* box = numberBox(QObject::tr("B: %1").arg(axis),
                              QObject::tr("From A's pivot to B's. B can also be dragged."),
                              -limits::imageSide, limits::imageSide);
    box->setPrefix(axis + ' ');
    box->setFixedWidth(box->fontMetrics().horizontalAdvance("x -000") + 26);
    return box;
}

} // namespace

OpponentBar::OpponentBar(const Editor& editor, FrameScene& scene, PreviewScene& preview, ActionSet& actions)
    : m_editor(editor), m_scene(scene), m_preview(preview),
      m_layer(choiceBox(tr("B: Layer"), tr("B's layer that can be hit"))), m_across(distanceBox("x")),
      m_down(distanceBox("y")), m_hits(elidedLabel()) {
    addCommands(actions);
    QToolButton* shown = segmentButton("B", actions["fight.show"]);
    shown->setFixedWidth(24);
    auto* sprite = new SpriteButton(editor, preview, Slot::B);
    sprite->setFixedWidth(140);
    m_layer->setFixedWidth(104);
    m_hits->setAccessibleName(tr("Hits"));
    m_controls = holding(rowOf({sprite, m_layer, actionButton(actions["fight.flip"]), m_across, m_down}, 3));
    QHBoxLayout* row = rowOf({shown, m_controls, m_hits, actionButton(actions["fight.mirror"])}, 3);
    row->setContentsMargins(6, 0, 4, 0);
    row->setStretchFactor(m_hits, 1);
    setLayout(row);

    connect(m_layer, &QComboBox::activated, this, [this] {
        SpriteSetup setup = m_preview.sprite(Slot::B).setup;
        setup.layer = chosenIn<LayerId>(m_layer);
        m_preview.setSetup(Slot::B, setup);
    });
    for (const QSpinBox* box : {m_across, m_down}) {
        connect(box, &QSpinBox::valueChanged, this, [this] {
            m_scene.setDistance({m_across->value(), m_down->value()});
        });
    }
    connect(&scene, &FrameScene::changed, this, &OpponentBar::refresh);
}

void OpponentBar::addCommands(ActionSet& actions) {
    using Options = FrameScene::Options;
    const auto toggle = [this](ActionRow row, bool Options::*option, const QString& hint) {
        row.run = [this, option] { m_scene.toggle(option); };
        row.isEnabled = [this] { return m_editor.workspace.showsFrame(); };
        row.isChecked = [this, option] { return m_scene.options().*option; };
        row.hint = hint;
        return row;
    };
    actions.add({
        toggle({"fight.show", tr("Show B Beside the F&rame")}, &Options::showsOpponent,
               tr("The timeline then says on which steps it is hit.")),
        toggle({"fight.flip", tr("T&urn B Round"), "face-about"}, &Options::isOpponentFlipped,
               tr("B faces the other way than its art.")),
        toggle({"fight.mirror", tr("M&irror the Scene"), "turn-round", "Y"}, &Options::isMirrored,
               tr("Both face the other way, and change sides. The masks stay as they are.")),
    });
}

QString OpponentBar::hitsInWords() const {
    const std::optional<FrameData>& data = m_scene.frameData();
    if (!data || !m_scene.opponent()) {
        return {};
    }
    QStringList frames;
    for (std::size_t step = 0; step < data->steps.size(); ++step) {
        if (data->steps[step].hits) {
            frames.append(QString::number(m_scene.timeline().steps[step].frame));
        }
    }
    const QString words = frames.isEmpty()     ? tr("%1 misses")
                          : frames.size() == 1 ? tr("%1 hits on frame %2")
                                               : tr("%1 hits on frames %2");
    const QString& layer = m_editor.workspace.layer().name;
    return frames.isEmpty() ? words.arg(layer) : words.arg(layer, frames.join(", "));
}

void OpponentBar::refresh() {
    if (!m_editor.workspace.showsFrame()) {
        return;
    }
    m_controls->setEnabled(m_scene.options().showsOpponent);
    showChoices(m_layer, layerChoices(m_editor.project()),
                static_cast<int>(m_preview.sprite(Slot::B).setup.layer));
    showValue(m_across, m_scene.distance().x());
    showValue(m_down, m_scene.distance().y());
    m_hits->setText(hitsInWords());
}

} // namespace hitmask::app
