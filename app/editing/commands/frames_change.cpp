#include "editing/commands/frames_change.hpp"

#include "model/masks/painting.hpp"

namespace hitmask::app {

FramesChange changeFrames(const Editor& editor, const std::vector<int>& frames, const QString& verb,
                          const NewMask& newMask) {
    return {editor.stepName(verb, frames),
            [snapshot = editor.snapshot(), id = editor.workspace.sheet()->id,
             layer = editor.workspace.layer().id, frames = frames, newMask](const Progress& progress) {
                MaskGenerator generator(snapshot, *snapshot.sheet(id), layer, progress);
                SheetEdit edit(*snapshot.sheet(id));
                std::int64_t done = 0;
                for (const int frame : frames) {
                    progress.advance(done++, std::ssize(frames));
                    if (const std::optional<Stencil> mask = newMask(generator, frame)) {
                        replaceMask(edit, layer, frame, *mask);
                    } else {
                        resetMask(edit, layer, frame);
                    }
                }
                return std::move(edit).finish();
            }};
}

void finishFramesChange(Editor& editor, const QString& name, const SheetEntry& result) {
    // If the art changed meanwhile, the frames are found again like any others.
    editor.document.edit(name, [&](Project& project) { replaceSheet(project, result); });
}

} // namespace hitmask::app
