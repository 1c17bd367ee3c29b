#include "ui/commands/remembering.hpp"

#include "editing/frame/frame_memory.hpp"
#include "editing/level/play_memory.hpp"
#include "editing/preview/scene_memory.hpp"

namespace hitmask::app {

void keepScenes(WindowParts& parts) {
    const QString path = parts.editor.document.path();
    if (path.isEmpty()) {
        return;
    }
    QVariantMap memory = rememberScene(parts.editor, parts.preview);
    memory["staging"] = rememberStaging(parts.frame);
    memory["play"] = rememberPlay(parts.editor.snapshot(), parts.play.choices());
    parts.preferences.setScene(path, memory);
}

bool restoreScenes(WindowParts& parts) {
    const QVariantMap memory = parts.preferences.scene(parts.editor.document.path());
    if (memory.isEmpty()) {
        return false;
    }
    recallScene(memory, parts.editor, parts.preview);
    recallStaging(memory["staging"].toMap(), parts.frame);
    parts.play.choose(recallPlay(parts.editor.snapshot(), memory["play"].toMap()));
    return true;
}

} // namespace hitmask::app
