#include "editing/frame/timeline_edits.hpp"

#include "model/characters/animation_edits.hpp"
#include "model/characters/point_edits.hpp"
#include "model/masks/frame_transfer.hpp"

namespace hitmask::app {

namespace {

using OwnSteps = std::vector<OwnAnimation::Step>;

/// A step whose frame is absent has no column, and stays where it is.
OwnSteps::iterator stepInColumn(const Sheet& sheet, OwnSteps& steps, int column) {
    return std::ranges::find_if(steps, [&](const OwnAnimation::Step& step) {
        return sheet.table.matchOf(step.frame).isFound() && column-- == 0;
    });
}

/// Afterwards the timeline is at `nextStep`.
void changeTimeline(Editor& editor, const QString& stepName, int nextStep,
                    const std::function<void(SheetEdit&, OwnAnimation&)>& change,
                    const QString& mergeKey = {}) {
    const QString name = editor.workspace.timeline().name;
    assert(!name.isEmpty());
    editor.editSheet(
        stepName, [&](SheetEdit& edit) { change(edit, ownAnimation(edit, name)); }, mergeKey);
    editor.workspace.goToStep(name, nextStep);
}

} // namespace

void addStep(Editor& editor, int frame) {
    const int here = editor.workspace.step();
    changeTimeline(editor, QObject::tr("Add Step"), here + 1, [&](SheetEdit& edit, OwnAnimation& animation) {
        const auto before = stepInColumn(edit.sheet(), animation.steps, here);
        animation.steps.insert(before + 1, stepsFor(edit, {frame}, before->duration).front());
    });
}

void removeStep(Editor& editor) {
    const int here = editor.workspace.step();
    if (editor.workspace.timeline().steps.size() > 1) {
        changeTimeline(editor, QObject::tr("Remove Step"), here,
                       [&](SheetEdit& edit, OwnAnimation& animation) {
                           animation.steps.erase(stepInColumn(edit.sheet(), animation.steps, here));
                       });
    }
}

void moveStep(Editor& editor, int from, int to) {
    changeTimeline(editor, QObject::tr("Move Step"), to, [&](SheetEdit& edit, OwnAnimation& animation) {
        const auto old = stepInColumn(edit.sheet(), animation.steps, from);
        const OwnAnimation::Step moved = *old;
        animation.steps.erase(old);
        animation.steps.insert(stepInColumn(edit.sheet(), animation.steps, to), moved);
    });
}

void setStepDuration(Editor& editor, int milliseconds) {
    const Workspace& workspace = editor.workspace;
    const int here = workspace.step();
    const auto retime = [&](SheetEdit& edit, OwnAnimation& animation) {
        for (const int step : workspace.selectedSteps()) {
            stepInColumn(edit.sheet(), animation.steps, step)->duration = milliseconds;
        }
    };
    changeTimeline(editor, QObject::tr("Change Step Duration"), here, retime,
                   QString("duration %1 %2").arg(here).arg(workspace.timeline().name));
}

void setTimelineLoops(Editor& editor, bool loops) {
    changeTimeline(editor, QObject::tr("Change Looping"), editor.workspace.step(),
                   [loops](SheetEdit&, OwnAnimation& animation) { animation.loops = loops; });
}

void acceptTimeline(Editor& editor) {
    changeTimeline(editor, QObject::tr("New Animation"), editor.workspace.step(),
                   [](SheetEdit&, OwnAnimation&) {});
}

TrackCell cellOf(const Editor& editor, const Track& track, int frame) {
    const Sheet& sheet = *editor.workspace.sheet();
    if (!track.layer) {
        return {.isFilled = sheet.points(frame).contains(track.point)};
    }
    const std::vector<FrameShape> shapes = shapesOn(sheet, *track.layer, frame);
    TrackCell cell{.isFilled = !editor.masks.whole(sheet, *track.layer, frame).isEmpty(),
                   .isGenerated = shapes.empty() && sheet.edits(*track.layer, frame) == nullptr};
    for (const FrameShape& each : shapes) {
        if (each.isShared()) {
            cell.shared.append(each.name);
        }
    }
    return cell;
}

TrackDrag::TrackDrag(Editor& editor, Track track, int step)
    : m_editor(editor), m_track(std::move(track)), m_start(step),
      m_frames(editor.workspace.timeline().frames()) {}

bool TrackDrag::wasFilled(int step) {
    if (step < 0 || step >= std::ssize(m_frames)) {
        return false;
    }
    // A frame is asked for before the drag first changes it.
    const auto [known, isNew] = m_wasFilled.try_emplace(m_frames[step]);
    if (isNew) {
        known->second = cellOf(m_editor, m_track, m_frames[step]).isFilled;
    }
    return known->second;
}

void TrackDrag::moveTo(int step) {
    if (step == m_start && !m_editor.document.hasDraft()) {
        return;
    }
    const int direction = step < m_start ? -1 : 1;
    std::vector<int> passed;
    std::vector<int> empty;
    for (int each = m_start; each != step; each += direction) {
        passed.push_back(m_frames[each]);
        if (!wasFilled(each + direction)) {
            empty.push_back(m_frames[each + direction]);
        }
    }
    // A frame stays if a step that is left of the run shows it too.
    for (int kept = step; wasFilled(kept); kept += direction) {
        std::erase(passed, m_frames[kept]);
    }
    // A layer that follows the art is one long run, which a slip of the hand must not wipe.
    const Sheet& sheet = *m_editor.workspace.sheet();
    m_isShortening = empty.empty() && !wasFilled(m_start - direction) &&
                     (!m_track.layer || sheet.recipe(*m_track.layer).rule == Rule::None);
    const int source = m_frames[m_start];
    m_editor.document.redraft(sheet.id, [&](SheetEdit& edit) {
        const Sheet& changed = edit.sheet();
        for (const int frame : m_isShortening ? passed : empty) {
            if (m_track.layer && m_isShortening) {
                takeFromFrame(edit, *m_track.layer, frame);
            } else if (m_track.layer) {
                copyToFrame(edit, *m_track.layer, source, frame);
            } else if (m_isShortening) {
                setPoint(edit, frame, m_track.point, std::nullopt);
            } else {
                setPoint(edit, frame, m_track.point,
                         changed.points(source).at(m_track.point) + changed.anchor(frame) -
                             changed.anchor(source));
            }
        }
    });
}

void TrackDrag::finish() {
    if (m_editor.document.hasDraft()) {
        const QString what = m_track.layer ? m_editor.project().layer(*m_track.layer)->name : m_track.point;
        m_editor.document.commitDraft(
            (m_isShortening ? QObject::tr("Shorten: %1") : QObject::tr("Extend: %1")).arg(what));
        if (m_isShortening) {
            emit m_editor.notice(QObject::tr("The steps that you dragged over no longer have %1.").arg(what));
        }
    }
}

} // namespace hitmask::app
