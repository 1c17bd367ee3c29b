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
        editor.commitDraft(name);
        return;
    }
    editor.editSheet(editor.stepName(name, editor.workspace.framesOnStage(rect)), [&](SheetEdit& edit) {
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
    return {editor.stepName(verb, frames),
            [snapshot = editor.snapshot(), id = editor.workspace.sheet()->id,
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

/// The frame whose pivot a selection is placed by.
int frameMostlyUnder(const Workspace& workspace, const QRect& area) {
    const std::vector<int> frames = workspace.framesOnStage(area);
    const auto shared = [&](int frame) {
        const QSize size = (workspace.sheet()->frameRect(frame) & area).size();
        return std::int64_t{size.width()} * size.height();
    };
    return frames.empty() ? *workspace.frame() : *std::ranges::max_element(frames, {}, shared);
}

Stencil placedOn(const Sheet& sheet, int frame, const CopiedMasks::Piece& piece) {
    return {piece.pixels, pixelAt(sheet.pivot(frame) - piece.pivot + QPointF(0.25, 0.25))};
}

void pasteFloating(Editor& editor, const CopiedMasks::Piece& piece) {
    const Workspace& workspace = editor.workspace;
    const Sheet& sheet = *workspace.sheet();
    const QPoint corner = workspace.marquee() ? workspace.marquee()->rect.topLeft()
                                              : sheet.frameRect(*workspace.frame()).topLeft() +
                                                    placedOn(sheet, *workspace.frame(), piece).origin;
    editor.workspace.set(&ToolOptions::tool, ToolId::Select);
    draftFloating(editor, {{piece.pixels, corner}, sheet.frames, {}});
    editor.commitDraft(QObject::tr("Paste"));
}

/// Which piece goes to which frame; none if they do not pair up.
std::map<int, const CopiedMasks::Piece*> pairedWithFrames(const Editor& editor, const CopiedMasks& copied) {
    const std::vector<int> selected = selectionInOrder(editor);
    std::map<int, const CopiedMasks::Piece*> pairs;
    if (copied.pieces.size() == 1) {
        for (const int frame : selected) {
            pairs[frame] = &copied.pieces.begin()->second;
        }
        return pairs;
    }
    const bool spreads = selected.size() == 1 &&
                         editor.workspace.sheet()->hasFrame(selected[0] + copied.pieces.rbegin()->first);
    if (spreads || selected.size() == copied.pieces.size()) {
        for (const auto& [offset, piece] : copied.pieces) {
            pairs.emplace(spreads ? selected[0] + offset : selected[pairs.size()], &piece);
        }
    }
    return pairs;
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

std::optional<FramesChange> startPaste(Editor& editor, const CopiedMasks& copied, bool alwaysReplaces) {
    if (!editor.mayPaint()) {
        return std::nullopt;
    }
    const Workspace& workspace = editor.workspace;
    if (!alwaysReplaces && copied.pieces.size() == 1 &&
        (workspace.marquee() || (copied.isPart && workspace.selectedFrames().size() == 1))) {
        pasteFloating(editor, copied.pieces.begin()->second);
        return std::nullopt;
    }
    const auto shared = std::make_shared<const CopiedMasks>(copied);
    const auto pairs = pairedWithFrames(editor, *shared);
    if (pairs.empty()) {
        emit editor.notice(
            QObject::tr(
                "The clipboard holds the masks of %1 frames. Select as many, or one with room after it.")
                .arg(copied.pieces.size()));
        return std::nullopt;
    }
    const Sheet& sheet = *workspace.sheet();
    std::vector<int> frames;
    int cut = 0;
    for (const auto& [frame, piece] : pairs) {
        frames.push_back(frame);
        const QRect solid = placedOn(sheet, frame, *piece).trimmed().rect();
        cut += solid.isEmpty() || QRect(QPoint(), sheet.frameRect(frame).size()).contains(solid) ? 0 : 1;
    }
    if (cut > 0) {
        emit editor.notice(cut == 1 ? QObject::tr("The mask is cut at the edge of one frame.")
                                    : QObject::tr("The mask is cut at the edges of %1 frames.").arg(cut));
    }
    return changeFrames(editor, frames, QObject::tr("Paste"),
                        [shared, pairs, sheet,
                         replaces = alwaysReplaces || !copied.isPart](MaskGenerator& generator, int frame) {
                            Bitmap mask = placedOn(sheet, frame, *pairs.at(frame))
                                              .within({QPoint(), sheet.frameRect(frame).size()})
                                              .bitmap;
                            if (!replaces) {
                                mask.draw(generator.mask(frame));
                            }
                            return std::optional(mask);
                        });
}

std::optional<FramesChange> startTransfer(Editor& editor, LayerId to, Transfer transfer) {
    const Workspace& workspace = editor.workspace;
    const Layer& target = *editor.project().layer(to);
    if (target.isLocked) {
        emit editor.notice(QObject::tr("The layer \"%1\" is locked.").arg(target.name));
        return std::nullopt;
    }
    if (transfer == Transfer::Move && !editor.mayChangeLayer()) {
        return std::nullopt;
    }
    const LayerId from = workspace.layer().id;
    const QString action =
        (transfer == Transfer::Move ? QObject::tr("Move to %1") : QObject::tr("Copy to %1")).arg(target.name);
    if (!workspace.marquee()) {
        return FramesChange{editor.stepName(action, workspace.selectedFrames()),
                            [=, snapshot = editor.snapshot(), id = workspace.sheet()->id,
                             frames = workspace.selectedFrames()](const Progress& progress) {
                                return transferMasks(snapshot, *snapshot.sheet(id), frames, from, to,
                                                     transfer, progress);
                            }};
    }
    if (editor.mayReadMasks()) {
        const Stencil pixels = editor.masks.masksIn(*workspace.sheet(), from, workspace.marquee()->rect);
        editor.editSheet(editor.stepName(action, workspace.framesOnStage(pixels.rect())),
                         [&](SheetEdit& edit) {
                             paintSheet(edit, to, pixels, Ink::Add);
                             if (transfer == Transfer::Move) {
                                 paintSheet(edit, from, pixels, Ink::Erase);
                             }
                         });
    }
    return std::nullopt;
}

void finishFramesChange(Editor& editor, const QString& name, const SheetEntry& result) {
    // If the art changed meanwhile, the frames are found again like any others.
    editor.document.edit(name, [&](Project& project) { replaceSheet(project, result); });
}

CopiedMasks copyMasks(const Editor& editor) {
    const Workspace& workspace = editor.workspace;
    const Sheet& sheet = *workspace.sheet();
    if (workspace.marquee()) {
        const Stencil pixels = liftMarquee(editor, true).pixels;
        const int frame = frameMostlyUnder(workspace, pixels.rect());
        return {.pieces = {{0,
                            {pixels.bitmap,
                             sheet.frameRect(frame).topLeft() - pixels.origin + sheet.pivot(frame)}}},
                .isPart = true};
    }
    CopiedMasks copied;
    const std::vector<int> frames = selectionInOrder(editor);
    for (const int frame : frames) {
        copied.pieces[frame - frames.front()] = {editor.masks.mask(sheet, workspace.layer().id, frame),
                                                 sheet.pivot(frame)};
    }
    return copied;
}

CopiedMasks asCopiedMasks(const Editor& editor, const Bitmap& picture) {
    const Sheet& sheet = *editor.workspace.sheet();
    const int frame = *editor.workspace.frame();
    const bool isPart = sizeOf(picture) != sheet.frameRect(frame).size();
    return {{{0, {picture, isPart ? QPointF(picture.width(), picture.height()) / 2 : sheet.pivot(frame)}}},
            isPart};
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
        paintSheet(edit, editor.workspace.layer().id,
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
