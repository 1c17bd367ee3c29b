#include "ui/panels/animations_panel.hpp"

#include "editing/recipe_commands.hpp"
#include "model/base/limits.hpp"
#include "model/snapshot/animation_edits.hpp"
#include "ui/canvas/sheet_painter.hpp"
#include "ui/look/icons.hpp"
#include "ui/look/theme.hpp"
#include "ui/widgets/controls.hpp"

#include <QCheckBox>

namespace hitmask::app {
namespace {

/// Shows the current frame, so that playing can be watched in one place.
class FrameScreen : public QWidget {
public:
    explicit FrameScreen(const Editor& editor) : m_editor(editor) {
        setFixedHeight(100);
        connect(&editor.masks, &MaskStore::changed, this, qOverload<>(&QWidget::update));
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.fillRect(rect(), palette().color(roles::checkerEven));
        if (const std::optional<int> frame = m_editor.workspace.frame()) {
            paintThumbnail(painter, rect().adjusted(2, 2, -2, -2), m_editor, *m_editor.workspace.sheet(),
                           *frame);
        }
    }

private:
    const Editor& m_editor;
};

} // namespace

AnimationsPanel::AnimationsPanel(Editor& editor, ActionSet& actions)
    : Panel(editor), m_screen(new FrameScreen(editor)),
      m_hint(plainLabel(tr("Select frames in their order, and press + below."), "muted")),
      m_list(new RowList(tr("Animations"), 2, 0)),
      m_duration(numberBox(tr("Frame duration"), tr("How long each frame of the animation shows"), 1,
                           limits::durationMilliseconds, tr(" ms"))),
      m_loops(described(new QCheckBox(tr("Loop")), tr("Loop"), tr("Start again after the last frame"))) {
    addCommands(actions);
    m_duration->setSingleStep(10);
    m_duration->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QHBoxLayout* timing = rowOf({m_duration, m_loops}, 8);
    timing->setStretch(0, 1);
    m_hint->setWordWrap(true);
    m_column->addWidget(m_screen);
    m_column->addWidget(m_hint);
    m_column->addWidget(m_list);
    m_column->addLayout(timing);
    m_column->addLayout(
        rowOf({actionButton(actions["animation.add"]), actionButton(actions["animation.frames"]),
               actionButton(actions["animation.play"]), actionButton(actions["view.onion"]), nullptr,
               actionButton(actions["animation.delete"])},
              2));

    connect(m_list, &RowList::rowChosen, this, &AnimationsPanel::choose);
    connect(m_list, &RowList::deletePressed, actions["animation.delete"], &QAction::trigger);
    connect(m_list, &RowList::rowRenamed, this, &AnimationsPanel::rename);
    connect(m_duration, &QSpinBox::valueChanged, this, [this](int duration) {
        const auto retime = [duration](OwnAnimation& animation, SheetEdit&) {
            for (OwnAnimation::Step& step : animation.steps) {
                step.duration = duration;
            }
        };
        change(tr("Change Frame Duration"), retime, "duration " + m_chosenName);
    });
    connect(m_loops, &QCheckBox::toggled, this, [this](bool loops) {
        change(tr("Change Looping"),
               [loops](OwnAnimation& animation, SheetEdit&) { animation.loops = loops; });
    });
    connect(&m_player, &Player::frameDue, &editor.workspace, &Workspace::setFrame);
    connect(&m_player, &Player::playingChanged, this, [this, &actions] {
        actions["animation.play"]->setIcon(lineIcon(m_player.isPlaying() ? "pause" : "play"));
        actions.refresh();
    });
    connect(&editor.workspace, &Workspace::sheetChanged, &m_player, &Player::stop);
    connect(&editor.document, &Document::changed, &m_player, &Player::stop);
}

void AnimationsPanel::addCommands(ActionSet& actions) {
    const auto hasFrames = [this] { return m_editor.workspace.frame().has_value(); };
    const auto takeFrames = [this] {
        change(tr("Change Animation's Frames"),
               [this](OwnAnimation& animation, SheetEdit& edit) { animation.steps = selectedSteps(edit); });
    };
    const auto remove = [this] {
        m_editor.editSheet(tr("Delete Animation"),
                           [this](SheetEdit& edit) { removeAnimation(edit, m_chosenName); });
    };
    actions.add({
        {"animation.add",
         tr("New Ani&mation"),
         "add",
         "Alt+N",
         [this] { add(); },
         hasFrames,
         {},
         tr("From the selected frames, in the order in which they were selected.")},
        {"animation.frames",
         tr("Set Animation to Selected &Frames"),
         "frames",
         {},
         takeFrames,
         [this] { return chosen() != nullptr; }},
        {"animation.delete",
         tr("&Delete Animation"),
         "remove",
         {},
         remove,
         [this] { return isUsersOwn(chosen()); }},
        {"animation.play", tr("&Play"), "play", "Return; Enter", [this] { togglePlaying(); }, hasFrames,
         [this] { return m_player.isPlaying(); }},
    });
}

const Animation* AnimationsPanel::chosen() const {
    const auto found = std::ranges::find(m_animations, m_chosenName, &Animation::name);
    return found == m_animations.end() ? nullptr : &*found;
}

bool AnimationsPanel::isUsersOwn(const Animation* animation) const {
    const Sheet* sheet = m_editor.workspace.sheet();
    return animation != nullptr && sheet != nullptr && isOwnAnimation(*sheet, animation->name);
}

std::vector<OwnAnimation::Step> AnimationsPanel::selectedSteps(SheetEdit& edit) const {
    return stepsFor(edit, m_editor.workspace.selectedFrames(), m_duration->value());
}

void AnimationsPanel::refresh() {
    const Sheet* sheet = m_editor.workspace.sheet();
    m_animations = sheet != nullptr ? sheet->playableAnimations() : std::vector<Animation>();
    const Animation* current = chosen();
    m_list->showRows(static_cast<int>(m_animations.size()),
                     current != nullptr ? static_cast<int>(current - m_animations.data()) : -1,
                     [this](QTreeWidgetItem& item, int row) {
                         const Animation& animation = m_animations[row];
                         item.setText(0, animation.name);
                         item.setText(1, QString::number(animation.steps.size()));
                         item.setToolTip(1, tr("The number of frames"));
                         item.setForeground(1, palette().brush(roles::muted));
                         item.setFlags(item.flags().setFlag(Qt::ItemIsEditable, isUsersOwn(&animation)));
                     });
    m_hint->setVisible(m_animations.empty());
    m_duration->setEnabled(current != nullptr);
    m_loops->setEnabled(current != nullptr);
    showValue(m_duration, current != nullptr ? current->steps.front().duration : Animation::Step().duration);
    showChecked(m_loops, current == nullptr || current->loops);
    m_screen->update();
}

void AnimationsPanel::choose(int row) {
    m_player.stop();
    m_chosenName = m_animations[row].name;
    std::vector<int> frames;
    std::ranges::transform(m_animations[row].steps, std::back_inserter(frames), &Animation::Step::frame);
    m_editor.workspace.selectFrames(frames);
    m_editor.workspace.setFrame(frames.front());
}

void AnimationsPanel::add() {
    m_editor.editSheet(tr("New Animation"), [this](SheetEdit& edit) {
        m_chosenName = addAnimation(edit, {}, selectedSteps(edit));
    });
    parentWidget()->show();
    parentWidget()->raise();
    m_list->renameCurrent();
}

void AnimationsPanel::rename(int row, const QString& name) {
    m_editor.editSheet(tr("Rename Animation"), [&](SheetEdit& edit) {
        m_chosenName = renameAnimation(edit, m_animations[row].name, name);
    });
    refresh();
}

void AnimationsPanel::change(const QString& name,
                             const std::function<void(OwnAnimation&, SheetEdit&)>& change,
                             const QString& mergeKey) {
    const auto changeOwn = [&](SheetEdit& edit) { change(ownAnimation(edit, m_chosenName), edit); };
    if (chosen() != nullptr) {
        m_editor.editSheet(name, changeOwn, mergeKey);
    }
}

void AnimationsPanel::togglePlaying() {
    const int frame = *m_editor.workspace.frame();
    if (m_player.isPlaying()) {
        m_player.stop();
    } else if (chosen() != nullptr &&
               std::ranges::count(chosen()->steps, frame, &Animation::Step::frame) > 0) {
        m_player.play(*chosen());
    } else {
        const Sheet& sheet = *m_editor.workspace.sheet();
        const Animation animation = animationAround(sheet, frame);
        // All of a tileset's frames in a row are no animation.
        if (animation.name.isEmpty() && (sheet.art->isTileset || shownRecipe(m_editor).rule == Rule::Floor)) {
            emit m_editor.notice(tr("This tile is in no animation."));
            return;
        }
        m_player.play(animation);
    }
    emit m_editor.notice(m_player.isPlaying() ? tr("Playing. Enter stops.") : QString());
}

} // namespace hitmask::app
