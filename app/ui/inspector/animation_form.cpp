#include "ui/inspector/animation_form.hpp"

#include "editing/player.hpp"
#include "model/base/limits.hpp"
#include "model/characters/animation_edits.hpp"
#include "ui/canvas/thumbnails.hpp"
#include "ui/widgets/controls.hpp"

#include <QCheckBox>

namespace hitmask::app {
namespace {

/// Shows the current frame, so that playing can be watched in one place.
class FrameScreen : public QWidget {
public:
    explicit FrameScreen(const Editor& editor) : m_editor(editor) {
        setFixedSize(74, 74);
        connect(&editor.masks, &MaskStore::changed, this, qOverload<>(&QWidget::update));
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const Workspace& workspace = m_editor.workspace;
        if (QPainter painter(this); workspace.frame()) {
            paintThumbnail(painter, rect(), m_editor, *workspace.sheet(), *workspace.frame(),
                           workspace.layer().id, palette());
        }
    }

private:
    const Editor& m_editor;
};

} // namespace

AnimationForm::AnimationForm(Editor& editor, ActionSet& actions)
    : m_editor(editor), m_screen(new FrameScreen(editor)),
      m_duration(numberBox(tr("Frame duration"), tr("How long each frame of the animation shows"), 1,
                           limits::durationMilliseconds, tr(" ms"))),
      m_loops(described(new QCheckBox(tr("Loop")), tr("Loop"), tr("Start again after the last frame"))) {
    m_duration->setSingleStep(10);
    m_duration->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QHBoxLayout* timing = rowOf({plainLabel(tr("Each frame")), m_duration}, 8);
    timing->setStretch(1, 1);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 0, 0, 4);
    grid->addWidget(m_screen, 0, 0, 2, 1);
    grid->addLayout(timing, 0, 1);
    grid->addLayout(rowOf({actionButton(actions["animation.play"]), actionButton(actions["view.onion"]),
                           nullptr, m_loops}),
                    1, 1);

    connect(m_duration, &QSpinBox::valueChanged, this, [this](int duration) {
        const auto retime = [duration](OwnAnimation& animation) {
            for (OwnAnimation::Step& step : animation.steps) {
                step.duration = duration;
            }
        };
        change(tr("Change Frame Duration"), retime, "duration " + m_editor.workspace.animation());
    });
    connect(m_loops, &QCheckBox::toggled, this, [this](bool loops) {
        change(tr("Change Looping"), [loops](OwnAnimation& animation) { animation.loops = loops; });
    });
}

void AnimationForm::change(const QString& name, const std::function<void(OwnAnimation&)>& change,
                           const QString& mergeKey) {
    m_editor.editSheet(
        name, [&](SheetEdit& edit) { change(ownAnimation(edit, m_editor.workspace.animation())); }, mergeKey);
}

void AnimationForm::refresh() {
    const Workspace& workspace = m_editor.workspace;
    const Animation animation =
        animationAround(*workspace.sheet(), *workspace.frame(), workspace.animation());
    const int first = animation.steps.front().duration;
    showValue(m_duration, first,
              std::ranges::count(animation.steps, first, &Animation::Step::duration) <
                  std::ssize(animation.steps));
    showChecked(m_loops, animation.loops);
    m_screen->update();
}

} // namespace hitmask::app
