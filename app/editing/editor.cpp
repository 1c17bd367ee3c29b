#include "editing/editor.hpp"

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
    return found;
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

bool Editor::mayChangeLayer() {
    if (workspace.layer().isLocked) {
        emit notice(tr("The layer \"%1\" is locked.").arg(workspace.layer().name));
        return false;
    }
    return workspace.frame().has_value();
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

bool Editor::mayPaint() {
    if (!workspace.layer().isVisible) {
        emit notice(tr("The layer \"%1\" is hidden.").arg(workspace.layer().name));
        return false;
    }
    return mayChangeLayer();
}

} // namespace hitmask::app
