#include "ui/timeline/timeline_panel.hpp"

#include "model/characters/timeline.hpp"
#include "ui/timeline/opponent_bar.hpp"
#include "ui/timeline/timeline_view.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/frame_grid.hpp"

#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

namespace hitmask::app {

namespace {

/// In steps, and for the tooltip in time.
std::pair<QString, QString> phasesInWords(const FrameScene& scene, const QString& layer) {
    const std::optional<FrameData>& data = scene.frameData();
    if (!data || data->active.steps == 0) {
        const QString reason = data ? QObject::tr("No step has a mask on %1.").arg(layer)
                                    : QObject::tr("Too many frames for frame data. Choose an animation.");
        return {reason, reason};
    }
    if (scene.timeline().name.isEmpty()) {
        return {QObject::tr("reach %1 px").arg(data->reach),
                QObject::tr("Choose an animation for its startup, active and recovery.")};
    }
    const QString words = QObject::tr("startup %1 · active %2 · recovery %3 · reach %4 px");
    const auto time = [](const Phase& phase) { return QObject::tr("%1 ms").arg(phase.milliseconds); };
    return {words.arg(data->startup.steps).arg(data->active.steps).arg(data->recovery.steps).arg(data->reach),
            words.arg(time(data->startup), time(data->active), time(data->recovery),
                      QString::number(data->reach)) +
                QObject::tr("\nOf the layer %1. The reach counts from the pivot, towards B.").arg(layer)};
}

} // namespace

TimelinePanel::TimelinePanel(Editor& editor, FrameScene& scene, PreviewScene& preview, ActionSet& actions)
    : m_editor(editor), m_scene(scene), m_view(new TimelineView(editor, scene)),
      m_animations(choiceBox(tr("Animation"), tr("The animation that the timeline shows"))),
      m_duration(numberBox(tr("Step duration"),
                           tr("How long this step shows, and the others that are selected"), 1,
                           limits::durationMilliseconds, tr(" ms"))),
      m_accept(linkButton(tr("Keep as an Animation"),
                          tr("The frames' names suggest it. Exports have it once it is kept."))),
      m_phases(elidedLabel()) {
    setAccessibleName(tr("Timeline panel"));
    setProperty("role", "footer");
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    addCommands(actions);
    m_animations->setFixedWidth(TimelineLayout::nameWidth + 20);
    // The frame data needs the room.
    m_accept->setText(tr("Keep"));
    m_duration->setSingleStep(10);
    m_duration->setFixedWidth(fontMetrics().horizontalAdvance("00000 ms") + 22);
    m_duration->setKeyboardTracking(false);
    m_phases->setAccessibleName(tr("Frame data"));

    QHBoxLayout* controls =
        rowOf({m_animations, actionButton(actions["animation.play"]), actionButton(actions["animation.loop"]),
               actionButton(actions["view.onion"]), actionButton(actions["step.add"]),
               actionButton(actions["step.remove"]), m_duration, m_accept, m_phases},
              2);
    controls->setContentsMargins(6, 0, 0, 0);
    controls->setStretchFactor(m_phases, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 4, 0, 4);
    column->setSpacing(3);
    column->addLayout(controls);
    column->addWidget(m_view);
    column->addWidget(new OpponentBar(editor, scene, preview, actions));

    actions.offerOn(*m_view, [] {
        return "step.add step.repeat step.remove | step.earlier step.later | mask.clear mask.reset | "
               "animation.add animation.loop";
    });
    connect(m_animations, &QComboBox::activated, this, &TimelinePanel::chooseAnimation);
    connect(m_duration, &QSpinBox::valueChanged, this,
            [this](int duration) { setStepDuration(m_editor, duration); });
    connect(m_accept, &QPushButton::clicked, this, [this] { acceptTimeline(m_editor); });
    connect(m_view, &TimelineView::durationWanted, this, [this] {
        m_duration->setFocus();
        m_duration->selectAll();
    });
    connect(&scene, &FrameScene::changed, this, &TimelinePanel::refresh);
}

void TimelinePanel::addCommands(ActionSet& actions) {
    const Workspace& workspace = m_editor.workspace;
    const auto hasSteps = [this, &workspace] {
        return workspace.showsFrame() && !m_scene.timeline().name.isEmpty();
    };
    const auto count = [this] { return static_cast<int>(m_scene.timeline().steps.size()); };
    const auto move = [this, &workspace](int by) {
        moveStep(m_editor, workspace.step(), workspace.step() + by);
    };
    actions.add({
        {.id = "step.add",
         .text = tr("&Add a Step…"),
         .icon = "step-add",
         .run = [this] { chooseFrameToAdd(); },
         .isEnabled = hasSteps,
         .hint = tr("After this one, with any frame of the sheet.")},
        {.id = "step.repeat",
         .text = tr("Re&peat the Step"),
         .shortcut = "Alt+D",
         .run = [this, &workspace] { addStep(m_editor, *workspace.frame()); },
         .isEnabled = hasSteps},
        {.id = "step.remove",
         .text = tr("&Remove the Step"),
         .icon = "step-remove",
         .shortcut = "Alt+C",
         .run = [this] { removeStep(m_editor); },
         .isEnabled = [=] { return hasSteps() && count() > 1; },
         .hint = tr("Its frame stays in the sheet.")},
        {.id = "step.earlier",
         .text = tr("Move the Step &Earlier"),
         .shortcut = "Alt+Left",
         .run = [=] { move(-1); },
         .isEnabled = [hasSteps, &workspace] { return hasSteps() && workspace.step() > 0; }},
        {.id = "step.later",
         .text = tr("Move the Step &Later"),
         .shortcut = "Alt+Right",
         .run = [=] { move(1); },
         .isEnabled = [hasSteps, count, &workspace] { return hasSteps() && workspace.step() + 1 < count(); }},
        {.id = "animation.loop",
         .text = tr("L&oop the Animation"),
         .icon = "loop",
         .run = [this] { setTimelineLoops(m_editor, !m_scene.timeline().loops); },
         .isEnabled = hasSteps,
         .isChecked = [this, hasSteps] { return hasSteps() && m_scene.timeline().loops; }},
    });
}

void TimelinePanel::chooseFrameToAdd() {
    auto* frames = new FrameGrid(m_editor);
    frames->setAccessibleName(tr("Frames to choose from"));
    frames->showFrames(m_editor.workspace.sheet()->id, allFrames(*m_editor.workspace.sheet()));
    auto* popup = new QFrame(this, Qt::Popup);
    popup->setAttribute(Qt::WA_DeleteOnClose);
    popup->setProperty("role", "popup");
    (new QVBoxLayout(popup))->addWidget(frames);
    for (const auto signal : {&QAbstractItemView::clicked, &QAbstractItemView::activated}) {
        connect(frames, signal, popup, [this, frames, popup](const QModelIndex& index) {
            if (popup->isVisible() && popup->close()) {
                addStep(m_editor, frames->frameAt(index));
            }
        });
    }
    // Its rows name frames by their numbers.
    connect(&m_editor.document, &Document::settled, popup, &QWidget::close);
    constexpr QSize size(356, 320);
    popup->setGeometry({mapToGlobal(QPoint(m_duration->x() - size.width() / 2, -size.height())), size});
    popup->show();
    frames->setCurrentIndex(frames->indexOf(*m_editor.workspace.frame()));
    frames->setFocus();
}

void TimelinePanel::chooseAnimation() {
    const QString name = m_animations->currentData().toString();
    m_editor.workspace.goToStep(name, name.isEmpty() ? *m_editor.workspace.frame() : 0);
}

void TimelinePanel::refresh() {
    const Workspace& workspace = m_editor.workspace;
    if (!workspace.showsFrame()) {
        return;
    }
    const Sheet& sheet = *workspace.sheet();
    const Animation& timeline = m_scene.timeline();
    // An empty text, where a null one would choose nothing.
    std::vector<Choice> choices = {{tr("All frames"), QString("")}};
    for (const Animation& each : offeredAnimations(sheet)) {
        choices.push_back(
            {hasAnimation(sheet, each.name) ? each.name : tr("%1 (suggested)").arg(each.name), each.name});
    }
    showChoices(m_animations, choices, timeline.name.isEmpty() ? choices.front().value : timeline.name);
    m_accept->setVisible(!timeline.name.isEmpty() && !hasAnimation(sheet, timeline.name));
    m_duration->setEnabled(!timeline.name.isEmpty());
    showValue(m_duration, timeline.steps[workspace.step()].duration);
    const auto [phases, details] = phasesInWords(m_scene, workspace.layer().name);
    m_phases->setText(phases);
    m_phases->setToolTip(plainToolTip(details));
    m_view->refresh();
}

} // namespace hitmask::app
