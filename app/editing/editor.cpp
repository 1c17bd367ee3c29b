#include "editing/editor.hpp"

namespace hitmask::app {

void Editor::editSheet(const QString& name, const std::function<void(Sheet&)>& change,
                       const QString& mergeKey) {
    if (workspace.sheet() != nullptr) {
        document.edit(name, onSheet(change), mergeKey);
    }
}

Document::Change Editor::onSheet(std::function<void(Sheet&)> change) const {
    return [id = workspace.sheet()->id, change = std::move(change)](Project& project) {
        change(*project.sheet(id));
    };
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
    }
    return !masks.job().isBusy();
}

bool Editor::mayPaint() {
    if (!workspace.layer().isVisible) {
        emit notice(tr("The layer \"%1\" is hidden.").arg(workspace.layer().name));
        return false;
    }
    return mayChangeLayer();
}

} // namespace hitmask::app
