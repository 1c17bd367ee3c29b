#include "editing/editor.hpp"

#include "model/levels/level_warnings.hpp"

namespace hitmask::app {

Editor::Editor() {
    connect(&workspace, &Workspace::sheetChanged, this, [this] {
        if (const SharedFrameIndex index = workspace.frame() ? workspace.sheet()->index : nullptr) {
            m_indexing.start([index](const Progress&) { index->prepare(); }, [](const Result<>&) {});
        }
    });
}

std::vector<Problem> Editor::problems() const {
    std::vector<Problem> found = m_problems.find(document.committed());
    for (const auto& [sheet, error] : masks.failures()) {
        const Problem problem{Problem::Kind::MasksNotMade, error, sheet};
        found.insert(std::ranges::upper_bound(found, problem.kind, {}, &Problem::kind), problem);
    }
    return joinedProblems(found, levelCheck.problems());
}

QString Editor::stepName(const QString& action, const std::vector<int>& frames) const {
    const QString place = frames.size() == 1
                              ? tr("frame %1").arg(workspace.sheet()->art->frameName(frames.front()))
                          : frames.empty() ? tr("other tiles")
                                           : tr("%1 frames").arg(frames.size());
    return QString("%1: %2, %3").arg(action, workspace.layer().name, place);
}

void Editor::commitDraft(const QString& action) {
    std::vector<int> frames;
    if (const Sheet* sheet = workspace.sheet(); document.hasDraft()) {
        const Sheet& before = *document.committed().sheet(sheet->id);
        sheet->frames.forEachDifference(before.frames, [&](FrameId id) {
            if (const int frame = std::max(sheet->table.matchOf(id).frame, before.table.matchOf(id).frame);
                sheet->hasFrame(frame)) {
                frames.push_back(frame);
            }
        });
        document.commitDraft(stepName(action, frames));
    }
}

void Editor::editSheet(const QString& name, const SheetChange& change, const QString& mergeKey) {
    if (workspace.sheet() != nullptr) {
        document.editSheet(name, workspace.sheet()->id, change, mergeKey);
    }
}

void Editor::cancelGenerating() {
    if (masks.isBusyWithLatestStep()) {
        document.history().undo();
    } else {
        masks.stop();
    }
}

bool Editor::mayChange(const Layer& layer) {
    if (layer.isLocked) {
        emit notice(tr("The layer \"%1\" is locked.").arg(layer.name));
    }
    return !layer.isLocked;
}

bool Editor::mayChangeLayer() {
    return mayChange(workspace.layer()) && workspace.frame();
}

bool Editor::mayReadMasks() {
    if (masks.job().isBusy()) {
        emit notice(tr("The masks are still being generated. Try again in a moment."));
        return false;
    }
    if (workspace.sheet() != nullptr && masks.failures().contains(workspace.sheet()->id)) {
        emit notice(tr("This sheet's masks have not been made. The Problems panel says more."));
        return false;
    }
    return true;
}

void Editor::tellOfCut() {
    emit notice(
        workspace.sheet()->overhangs
            ? tr("A mask reaches at most %1 px past its frame.").arg(limits::overhang)
            : tr("What lies outside the frame is cut. Sheet > Masks May Leave Their Frames keeps it."));
}

bool Editor::mayPaint() {
    if (!workspace.layer().isVisible) {
        emit notice(tr("The layer \"%1\" is hidden.").arg(workspace.layer().name));
        return false;
    }
    return mayChangeLayer();
}

} // namespace hitmask::app
