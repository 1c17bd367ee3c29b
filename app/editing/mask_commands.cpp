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
    editor.editSheet(name, [&](SheetEdit& edit) {
        const Stencil solid = editor.masks.masksIn(edit.sheet(), layer, rect);
        const Ink ink = command == MaskCommand::Reset   ? Ink::Reset
                        : command == MaskCommand::Clear ? Ink::Erase
                                                        : Ink::Add;
        paintSheet(edit, layer, Stencil::filled(rect), ink);
        if (command == MaskCommand::Invert) {
            paintSheet(edit, layer, solid, Ink::Erase);
        }
    });
}

/// `newMask(generator, frame)` gives the frame's mask, or nothing to drop its hand edits.
template <typename NewMask>
FramesChange changeFrames(const Editor& editor, const std::vector<int>& frames, const QString& verb,
                          NewMask newMask) {
    const QString name = frames.size() == 1 ? QObject::tr("%1 Frame").arg(verb)
                                            : QObject::tr("%1 %2 Frames").arg(verb).arg(frames.size());
    return {name, [snapshot = editor.snapshot(), id = editor.workspace.sheet()->id,
                   layer = editor.workspace.layer().id, frames = frames, newMask](const Progress& progress) {
                MaskGenerator generator(snapshot, *snapshot.sheet(id), layer, progress);
                SheetEdit edit(*snapshot.sheet(id));
                std::int64_t done = 0;
                for (const int frame : frames) {
                    progress.advance(done++, std::ssize(frames));
                    if (const std::optional<Bitmap> mask = newMask(generator, frame)) {
                        replaceMask(edit, layer, frame, *mask);
                    } else {
                        resetMask(edit, layer, frame);
                    }
                }
                return std::move(edit).finish();
            }};
}

std::vector<int> selectionInOrder(const Editor& editor) {
    std::vector<int> frames = editor.workspace.selectedFrames();
    std::ranges::sort(frames);
    return frames;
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
    return changeFrames(editor, editor.workspace.selectedFrames(), nameOf(command), newMask);
}

std::optional<FramesChange> startPasteToFrames(Editor& editor, const Bitmap& mask) {
    if (!editor.mayPaint()) {
        return std::nullopt;
    }
    return changeFrames(editor, editor.workspace.selectedFrames(), QObject::tr("Paste to"),
                        [mask = mask](MaskGenerator&, int) { return std::optional(mask); });
}

std::optional<FramesChange> startPasteToFrames(Editor& editor, const CopiedMasks& masks) {
    if (!editor.mayPaint()) {
        return std::nullopt;
    }
    const std::vector<int> selected = selectionInOrder(editor);
    const bool spreads =
        selected.size() == 1 && editor.workspace.sheet()->hasFrame(selected[0] + masks.rbegin()->first);
    if (!spreads && selected.size() != masks.size()) {
        emit editor.notice(
            QObject::tr(
                "The clipboard holds the masks of %1 frames. Select as many, or one with room after it.")
                .arg(masks.size()));
        return std::nullopt;
    }
    std::vector<int> frames;
    std::map<int, Bitmap> byFrame;
    for (const auto& [offset, mask] : masks) {
        frames.push_back(spreads ? selected[0] + offset : selected[frames.size()]);
        byFrame[frames.back()] = mask;
    }
    return changeFrames(editor, frames, QObject::tr("Paste to"),
                        [byFrame](MaskGenerator&, int frame) { return std::optional(byFrame.at(frame)); });
}

void finishFramesChange(Editor& editor, const QString& name, const SheetEntry& result) {
    // If the art changed meanwhile, the frames are found again like any others.
    editor.document.edit(name, [&](Project& project) { replaceSheet(project, result); });
}

CopiedMasks copyFrameMasks(const Editor& editor) {
    const Workspace& workspace = editor.workspace;
    CopiedMasks masks;
    if (const std::vector<int> frames = selectionInOrder(editor); frames.size() > 1 && !workspace.marquee()) {
        for (const int frame : frames) {
            masks[frame - frames.front()] =
                editor.masks.mask(*workspace.sheet(), workspace.layer().id, frame);
        }
    }
    return masks;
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
    draftFloating(editor, {{pixels, place.topLeft()}, workspace.sheet()->frames, {}});
    editor.document.commitDraft(QObject::tr("Paste"));
}

FloatingPixels liftMarquee(const Editor& editor, bool leavesCopy) {
    const Marquee& marquee = *editor.workspace.marquee();
    const LayerId layer = editor.workspace.layer().id;
    const Sheet& sheet = *editor.workspace.sheet();
    if (marquee.floating && marquee.floating->result == sheet.frames) {
        return {marquee.floating->pixels, leavesCopy ? sheet.frames : marquee.floating->beneath, {}};
    }
    const Stencil pixels = editor.masks.masksIn(sheet, layer, marquee.rect);
    const auto takeOut = [&](SheetEdit& edit) { paintSheet(edit, layer, pixels, Ink::Erase); };
    return {pixels, leavesCopy ? sheet.frames : edited(sheet, takeOut).frames, {}};
}

void draftFloating(Editor& editor, FloatingPixels floating) {
    editor.document.redraft(editor.workspace.sheet()->id, [&](SheetEdit& edit) {
        edit.replaceFrames(floating.beneath);
        paintSheet(edit, editor.workspace.layer().id, floating.pixels, Ink::Add);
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
        editor.document.commitDraft(QObject::tr("Move Selection"));
    }
}

} // namespace hitmask::app
