#include "ui/level/play_bar.hpp"

#include "ui/look/icons.hpp"
#include "ui/look/theme.hpp"
#include "ui/widgets/choices.hpp"

#include <QPushButton>

namespace hitmask::app {

namespace {

constexpr int boxAsHero = -1;

} // namespace

PlayBar::PlayBar(const Editor& editor, const LevelScene& scene, PlayTest& play, ActionSet& actions)
    : m_editor(editor), m_scene(scene), m_play(play),
      m_start(described(new QPushButton, tr("Play"),
                        tr("Drop the hero under the pointer, and run the level (Enter)"))),
      m_hero(choiceBox(tr("Hero"), tr("Who runs through the level. A frame's menu has Use as Hero."))),
      m_speed(addNumber(tr("Speed"), tr("How far the hero runs in a second"), tr(" px/s"), 1,
                        &PlayChoices::speed)),
      m_jump(addNumber(tr("Jump"), tr("How high the hero jumps"), tr(" px"), 0, &PlayChoices::jumpHeight)),
      m_step(addNumber(
          tr("Step"),
          tr("How high a step the hero walks up. Seen from above, how far it is nudged round a corner."),
          tr(" px"), 0, &PlayChoices::stepHeight)),
      m_status(elidedLabel("muted")),
      m_snags(described(linkButton({}, {}), tr("Snags"),
                        tr("Go to the next place where something small stopped the hero"))) {
    setProperty("role", "header");
    m_status->setAccessibleName(tr("Play status"));
    m_status->setFixedHeight(m_snags->sizeHint().height());
    m_start->setProperty("role", "compact");
    m_start->setFocusPolicy(Qt::TabFocus);
    m_start->setMinimumWidth(fontMetrics().averageCharWidth() * 11);
    m_hero->setMaximumWidth(180);
    m_snags->setIcon(lineIcon("snag", colours::caution));
    QWidget* kinds = segmentsOf({segmentButton(tr("Platformer"), actions["play.platformer"]),
                                 segmentButton(tr("From above"), actions["play.above"])});
    QHBoxLayout* settings = rowOf({m_start, kinds, m_hero, m_speed.row, m_jump.row, m_step.row, nullptr}, 8);
    settings->setStretch(2, 10);
    settings->setStretch(settings->count() - 1, 1);
    QHBoxLayout* line = rowOf({m_status, m_snags});
    line->setStretch(0, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 5, 6, 2);
    column->setSpacing(2);
    column->setSizeConstraint(QLayout::SetNoConstraint);
    column->addLayout(settings);
    column->addLayout(line);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    connect(m_start, &QPushButton::clicked, actions["play.start"], &QAction::trigger);
    connect(m_snags, &QPushButton::clicked, actions["play.snag"], &QAction::trigger);
    connect(m_hero, &QComboBox::activated, this, &PlayBar::chooseHero);
    connect(&play, &PlayTest::changed, this, &PlayBar::refresh);
    connect(&play, &PlayTest::statusChanged, this, &PlayBar::refresh);
}

PlayBar::Number PlayBar::addNumber(const QString& name, const QString& toolTip, const QString& unit,
                                   int least, std::optional<int> PlayChoices::*choice) {
    QSpinBox* box = numberBox(name, toolTip, least, PlayChoices::largestNumber, unit);
    connect(box, &QSpinBox::valueChanged, this, [this, choice](int value) {
        PlayChoices choices = m_play.choices();
        choices.*choice = value;
        m_play.choose(choices);
    });
    QLabel* label = plainLabel(name, "muted");
    return {holding(rowOf({label, box})), label, box};
}

void PlayBar::chooseHero() {
    PlayChoices choices = m_play.choices();
    const Sheet* sheet = m_editor.snapshot().sheet(chosenIn<SheetId>(m_hero));
    choices.hero = sheet != nullptr ? heroFrom(m_editor, *sheet) : Hero();
    m_play.choose(choices);
}

void PlayBar::refresh() {
    if (m_scene.map() == nullptr) {
        return;
    }
    const Hero hero = m_play.hero();
    std::vector<const Sheet*> sheets = spriteSheets(m_editor.snapshot());
    if (hero.sheet && std::ranges::count(sheets, *hero.sheet, &Sheet::id) == 0) {
        sheets.push_back(m_editor.snapshot().sheet(*hero.sheet));
    }
    std::vector<Choice> heroes = {{tr("A box"), boxAsHero}};
    for (const Sheet* sheet : sheets) {
        heroes.push_back({sheet->name, static_cast<int>(sheet->id)});
    }
    showChoices(m_hero, heroes, hero.sheet ? static_cast<int>(*hero.sheet) : boxAsHero);

    const Gait gait = m_play.gait();
    showValue(m_speed.box, gait.speed);
    showValue(m_jump.box, gait.jumpHeight);
    showValue(m_step.box, gait.stepHeight);
    m_jump.row->setVisible(!gait.isFromAbove);
    m_step.label->setText(gait.isFromAbove ? tr("Nudge") : tr("Step"));
    if (const QString text = m_play.isPlaying() ? tr("Stop") : tr("Play"); m_start->text() != text) {
        m_start->setText(text);
        m_start->setIcon(lineIcon(m_play.isPlaying() ? "pause" : "gamepad"));
    }
    const QString keys = gait.isFromAbove
                             ? tr("The arrow keys walk, and Esc stops.")
                             : tr("The arrow keys run, climb and drop through. Space jumps, and Esc stops.");
    m_status->setText(m_scene.baked().failure() ? m_scene.baked().failure()->text()
                      : m_play.isPlaying()      ? m_play.status()
                                                : tr("Enter drops the hero under the pointer. %1").arg(keys));
    const std::size_t snags = m_play.snags().size();
    m_snags->setText(snags == 1 ? tr("1 snag") : tr("%1 snags").arg(snags));
    m_snags->setVisible(snags > 0);
}

} // namespace hitmask::app
