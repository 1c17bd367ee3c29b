#include "editing/mask_commands.hpp"

#include "model/masks/mask_generator.hpp"
#include "model/masks/painting.hpp"

namespace hitmask::app {
namespace {

QString nameOf(MaskCommand command) {
    switch (command) {
    case MaskCommand::Fill: return QObject::tr("Fill");
    case MaskCommand::Clear: return QObject::tr("Clear");
    case MaskCommand::Invert: return QObject::tr("Invert");
    case MaskCommand::Reset: return QObject::tr("Reset");
    default: return QObject::tr("Flip");
    }
}

Flip flipOf(MaskCommand command) {
    return command == MaskCommand::FlipHorizontally ? Flip::x : Flip::y;
}

void changeMarquee(Editor& editor, MaskCommand command) {
    const QRect rect = editor.workspace.marquee()->rect;
    const LayerId layer = editor.workspace.layer().id;
    const QString name = QObject::tr("%1 Selection").arg(nameOf(command));
    if (command == MaskCommand::FlipHorizontally || command == MaskCommand::FlipVertically) {
        FloatingPixels floating = liftMarquee(editor, false);
        floating.pixels.bitmap = floating.pixels.bitmap.flipped(flipOf(command));
        draftFloating(editor, std::move(floating));
        editor.document.commitDraft(name);
        return;
    }
    editor.editSheet(name, [&](Sheet& sheet) {
        const Stencil solid = editor.masks.masksIn(sheet, layer, rect);
        const Ink ink = command == MaskCommand::Reset   ? Ink::Reset
                        : command == MaskCommand::Clear ? Ink::Erase
                                                        : Ink::Add;
        paintSheet(sheet, layer, Stencil::filled(rect), ink);
        if (command == MaskCommand::Invert) {
            paintSheet(sheet, layer, solid, Ink::Erase);
        }
    });
}

/// `newMask(generator, frame)` gives the frame's mask, or nothing to drop its hand edits.
template <typename NewMask>
FramesChange changeSelectedFrames(const Editor& editor, const QString& verb, NewMask newMask) {
    const std::vector<int>& frames = editor.workspace.selectedFrames();
    const QString name = frames.size() == 1 ? QObject::tr("%1 Frame").arg(verb)
                                            : QObject::tr("%1 %2 Frames").arg(verb).arg(frames.size());
    return {name,
            [project = editor.project(), id = editor.workspace.sheet()->id,
             layer = editor.workspace.layer().id, frames = frames,
             newMask](Progress& progress) -> std::optional<Sheet> {
                MaskGenerator generator(project, *project.sheet(id), layer);
                Sheet sheet = *project.sheet(id);
                std::int64_t done = 0;
                for (const int frame : frames) {
                    if (!progress.advance(done++, std::ssize(frames))) {
                        return std::nullopt;
                    }
                    if (const std::optional<Bitmap> mask = newMask(generator, frame)) {
                        replaceMask(sheet, layer, frame, *mask);
                    } else {
                        resetMask(sheet, layer, frame);
                    }
                }
                return sheet;
            }};
}

} // namespace

std::optional<FramesChange> startMaskCommand(Editor& editor, MaskCommand command) {
    if (!editor.mayPaint()) {
        return std::nullopt;
    }
    if (editor.workspace.marquee()) {
        if (editor.mayReadMasks()) {
            changeMarquee(editor, command);
        }
        return std::nullopt;
    }
    const auto newMask = [command, art = editor.workspace.sheet()->art](MaskGenerator& generator,
                                                                        int frame) -> std::optional<Bitmap> {
        switch (command) {
        case MaskCommand::Fill: return fullBitmap(art->frames[frame].rect.size());
        case MaskCommand::Clear: return Bitmap();
        case MaskCommand::Invert: return inverted(generator.mask(frame));
        case MaskCommand::Reset: return std::nullopt;
        default: return generator.mask(frame).flipped(flipOf(command));
        }
    };
    return changeSelectedFrames(editor, nameOf(command), newMask);
}

std::optional<FramesChange> startPasteToFrames(Editor& editor, const Bitmap& mask) {
    if (!editor.mayPaint()) {
        return std::nullopt;
    }
    return changeSelectedFrames(editor, QObject::tr("Paste to"),
                                [mask = mask](MaskGenerator&, int) { return std::optional(mask); });
}

void finishFramesChange(Editor& editor, const QString& name, const Sheet& result) {
    // If the art changed meanwhile, the document moves the edits along with it.
    editor.editSheet(name, [&](Sheet& sheet) { sheet = result; });
}

Bitmap copyMask(const Editor& editor) {
    const Workspace& workspace = editor.workspace;
    if (workspace.marquee()) {
        return liftMarquee(editor, true).pixels.bitmap;
    }
    return workspace.frame() ? editor.masks.mask(*workspace.sheet(), workspace.layer().id, *workspace.frame())
                             : Bitmap();
}

void pasteFloating(Editor& editor, const Bitmap& pixels) {
    if (!editor.mayPaint()) {
        return;
    }
    const Workspace& workspace = editor.workspace;
    const QRect place =
        workspace.marquee() ? workspace.marquee()->rect : workspace.sheet()->frameRect(*workspace.frame());
    editor.workspace.set(&ToolOptions::tool, ToolId::Select);
    draftFloating(editor, {{pixels, place.topLeft()}, workspace.sheet()->notes, {}});
    editor.document.commitDraft(QObject::tr("Paste"));
}

FloatingPixels liftMarquee(const Editor& editor, bool leavesCopy) {
    const Marquee& marquee = *editor.workspace.marquee();
    const LayerId layer = editor.workspace.layer().id;
    Sheet sheet = *editor.workspace.sheet();
    if (marquee.floating && marquee.floating->result == sheet.notes) {
        return {marquee.floating->pixels, leavesCopy ? sheet.notes : marquee.floating->beneath, {}};
    }
    const Stencil pixels = editor.masks.masksIn(sheet, layer, marquee.rect);
    if (!leavesCopy) {
        paintSheet(sheet, layer, pixels, Ink::Erase);
    }
    return {pixels, sheet.notes, {}};
}

void draftFloating(Editor& editor, FloatingPixels floating) {
    editor.document.redraft(editor.onSheet([&](Sheet& sheet) {
        sheet.notes = floating.beneath;
        paintSheet(sheet, editor.workspace.layer().id, floating.pixels, Ink::Add);
        floating.result = sheet.notes;
    }));
    const QRect rect = floating.pixels.rect();
    editor.workspace.setMarquee(Marquee{rect, std::move(floating)});
}

void nudgeMarquee(Editor& editor, QPoint offset) {
    if (editor.workspace.marquee() && editor.mayPaint() && editor.mayReadMasks()) {
        FloatingPixels floating = liftMarquee(editor, false);
        floating.pixels.origin += offset;
        draftFloating(editor, std::move(floating));
        editor.document.commitDraft(QObject::tr("Move Selection"));
    }
}

} // namespace hitmask::app
