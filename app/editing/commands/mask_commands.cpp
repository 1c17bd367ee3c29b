#include "editing/commands/mask_commands.hpp"

#include "editing/commands/character_edits.hpp"
#include "editing/commands/floating_selection.hpp"
#include "editing/stage_pixels.hpp"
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
        const Stencil solid = masksOnStage(editor, layer, rect);
        const Ink ink = command == MaskCommand::Reset   ? Ink::Reset
                        : command == MaskCommand::Clear ? Ink::Erase
                                                        : Ink::Add;
        paintOnStage(editor.workspace, edit, layer, Stencil::filled(rect), ink);
        if (command == MaskCommand::Invert) {
            paintOnStage(editor.workspace, edit, layer, solid, Ink::Erase);
        }
    });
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
    if (command == MaskCommand::Clear && editor.workspace.selectedShape()) {
        changeSelectedShape(editor, QObject::tr("Delete Shape"), removeShape);
        return std::nullopt;
    }
    const auto newMask = [command, art = editor.workspace.sheet()->art](MaskGenerator& generator,
                                                                        int frame) -> std::optional<Stencil> {
        const QSize size = art->frames[frame].rect.size();
        switch (command) {
        case MaskCommand::Fill: return Stencil{fullBitmap(size)};
        case MaskCommand::Clear: return Stencil();
        case MaskCommand::Invert: return Stencil{inverted(generator.mask(frame))};
        case MaskCommand::Reset: return std::nullopt;
        default: return generator.whole(frame).mirroredIn({QPoint(), size}, flipOf(command));
        }
    };
    return changeFrames(editor, editor.workspace.selectedFrames(), nameOf(command), newMask);
}

std::optional<FramesChange> startTransfer(Editor& editor, LayerId to, Transfer transfer) {
    const Workspace& workspace = editor.workspace;
    const Layer& target = *editor.project().layer(to);
    if (!editor.mayChange(target) || (transfer == Transfer::Move && !editor.mayChangeLayer())) {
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
        const Stencil pixels = masksOnStage(editor, from, workspace.marquee()->rect);
        editor.editSheet(editor.stepName(action, workspace.framesOnStage(pixels.rect())),
                         [&](SheetEdit& edit) {
                             paintOnStage(editor.workspace, edit, to, pixels, Ink::Add);
                             if (transfer == Transfer::Move) {
                                 paintOnStage(editor.workspace, edit, from, pixels, Ink::Erase);
                             }
                         });
    }
    return std::nullopt;
}

} // namespace hitmask::app
