#include "editing/commands/floating_selection.hpp"

#include "editing/stage_pixels.hpp"

namespace hitmask::app {

FloatingPixels liftMarquee(const Editor& editor, bool leavesCopy) {
    const Marquee& marquee = *editor.workspace.marquee();
    const LayerId layer = editor.workspace.layer().id;
    const Sheet& sheet = *editor.workspace.sheet();
    if (marquee.floating && marquee.floating->result == sheet.frames) {
        return {marquee.floating->pixels, leavesCopy ? sheet.frames : marquee.floating->beneath, {}};
    }
    const Stencil pixels = masksOnStage(editor, layer, marquee.rect);
    const auto takeOut = [&](SheetEdit& edit) {
        paintOnStage(editor.workspace, edit, layer, pixels, Ink::Erase);
    };
    return {pixels, leavesCopy ? sheet.frames : edited(sheet, takeOut).frames, {}};
}

void draftFloating(Editor& editor, FloatingPixels floating) {
    editor.document.redraft(editor.workspace.sheet()->id, [&](SheetEdit& edit) {
        edit.replaceFrames(floating.beneath);
        paintOnStage(editor.workspace, edit, editor.workspace.layer().id,
                     floating.pixels.within(floating.pixels.rect() & editor.workspace.stageRect()), Ink::Add);
    });
    floating.result = editor.workspace.sheet()->frames;
    const QRect rect = floating.pixels.rect();
    editor.workspace.setMarquee(Marquee{rect, std::move(floating)});
}

void nudgeMarquee(Editor& editor, QPoint offset) {
    if (editor.workspace.marquee() && editor.mayPaint() && editor.mayReadMasks()) {
        FloatingPixels floating = liftMarquee(editor, false);
        floating.pixels.origin += offset;
        draftFloating(editor, std::move(floating));
        editor.commitDraft(QObject::tr("Move Selection"));
    }
}

} // namespace hitmask::app
