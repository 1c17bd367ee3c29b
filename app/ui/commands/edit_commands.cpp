#include "ui/commands/edit_commands.hpp"

#include "editing/commands/clipboard_commands.hpp"
#include "editing/commands/mask_commands.hpp"
#include "model/base/limits.hpp"
#include "model/recipes/pixel_rules.hpp"
#include "ui/dialogs/waiting.hpp"
#include "ui/look/icons.hpp"
#include "ui/widgets/controls.hpp"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>
#include <QMimeData>
#include <QScopeGuard>

namespace hitmask::app {
namespace {

void carryOut(WindowParts& parts, const std::optional<FramesChange>& change) {
    if (!change) {
        return;
    }
    const Result<SheetEntry> sheet = runWaiting(&parts.window, change->name + "…", change->work);
    if (parts.prompts.succeeded(sheet, QObject::tr("Nothing was changed."))) {
        finishFramesChange(parts.editor, change->name, *sheet);
    }
}

/// Masks travel as pictures with alpha, so they can come from, and go to, any pixel editor.
bool copyToClipboard(Editor& editor) {
    if (!editor.mayReadMasks()) {
        return false;
    }
    const CopiedMasks masks = copyMasks(editor);
    auto content = std::make_unique<QMimeData>();
    content->setImageData(imageOf(masks.pieces.begin()->second.pixels, editor.workspace.layer().colour)
                              .convertToFormat(QImage::Format_ARGB32));
    content->setData(copiedMasksMimeType, bytesOf(masks));
    QGuiApplication::clipboard()->setMimeData(content.release());
    return true;
}

void pasteFromClipboard(WindowParts& parts, bool alwaysReplaces) {
    const QMimeData* content = QGuiApplication::clipboard()->mimeData();
    if (const CopiedMasks masks =
            copiedMasksIn(content != nullptr ? content->data(copiedMasksMimeType) : QByteArray());
        !masks.pieces.empty()) {
        carryOut(parts, startPaste(parts.editor, masks, alwaysReplaces));
        return;
    }
    const QImage image = QGuiApplication::clipboard()->image().convertToFormat(QImage::Format_ARGB32);
    if (image.isNull() || std::max(image.width(), image.height()) > max_side) {
        emit parts.editor.notice(QObject::tr("The clipboard holds no mask or picture."));
        return;
    }
    carryOut(parts, startPaste(parts.editor, asCopiedMasks(parts.editor, alphaAbove(image, image.rect(), 0)),
                               alwaysReplaces));
}

void transferToNewLayer(WindowParts& parts, Transfer transfer) {
    Editor& editor = parts.editor;
    if (transfer == Transfer::Move && !editor.mayChangeLayer()) {
        return;
    }
    Document& document = editor.document;
    const Project before = document.committed().project;
    LayerId added = {};
    {
        document.history().beginMacro(transfer == Transfer::Move ? QObject::tr("Move to New Layer")
                                                                 : QObject::tr("Copy to New Layer"));
        const QScopeGuard ending([&] { document.history().endMacro(); });
        document.edit({}, [&](Project& project) { added = addLayer(project, "layer"); });
        carryOut(parts, startTransfer(editor, added, transfer));
    }
    if (document.committed().project.sheets == before.sheets) {
        document.history().undo();
        emit editor.notice(QObject::tr("Nothing was taken to a new layer."));
        return;
    }
    editor.workspace.setLayer(added);
    parts.actions["layer.rename"]->trigger();
}

void fillTransferMenu(QMenu& menu, WindowParts& parts, Transfer transfer) {
    for (const Layer& layer : parts.editor.project().layers) {
        if (layer.id != parts.editor.workspace.layer().id) {
            menu.addAction(swatchIcon(layer.colour), plainCaption(layer.name),
                           [&parts, id = layer.id, transfer] {
                               parts.tools.cancel();
                               carryOut(parts, startTransfer(parts.editor, id, transfer));
                           });
        }
    }
    menu.addSeparator();
    menu.addAction(QObject::tr("New Layer"), [&parts, transfer] { transferToNewLayer(parts, transfer); })
        ->setEnabled(parts.editor.project().layers.size() < limits::layers);
}

} // namespace

void addEditCommands(WindowParts& parts) {
    Editor& editor = parts.editor;
    QUndoStack& history = editor.document.history();
    const auto hasFrames = [&] { return editor.workspace.frame().has_value(); };
    const auto command = [&](MaskCommand which) {
        return [&parts, which] {
            parts.tools.cancel();
            carryOut(parts, startMaskCommand(parts.editor, which));
        };
    };
    const auto paste = [&](bool alwaysReplaces) {
        return [&parts, alwaysReplaces] {
            parts.tools.cancel();
            pasteFromClipboard(parts, alwaysReplaces);
        };
    };
    const auto cut = [&, clear = command(MaskCommand::Clear)] {
        if (copyToClipboard(editor)) {
            clear();
        }
    };
    const auto deselect = [&] { editor.workspace.deselect(); };
    // In the middle of a stroke, the thing to undo is that stroke.
    const auto undo = [&] {
        if (parts.tools.isBusy()) {
            parts.tools.cancel();
        } else {
            history.undo();
        }
    };
    parts.actions.add({
        {"edit.undo", QObject::tr("&Undo"), "undo", "Ctrl+Z", undo, [&] { return history.canUndo(); }},
        {"edit.redo", QObject::tr("&Redo"), "redo", "Ctrl+Y; Ctrl+Shift+Z", [&] { history.redo(); },
         [&] { return history.canRedo(); }},
        {"edit.cut", QObject::tr("Cu&t"), {}, "Ctrl+X", cut, hasFrames},
        {"edit.copy", QObject::tr("&Copy"), {}, "Ctrl+C", [&] { copyToClipboard(editor); }, hasFrames},
        {"edit.paste", QObject::tr("&Paste"), {}, "Ctrl+V", paste(false), hasFrames},
        {"edit.paste-frames",
         QObject::tr("Paste in Place of the &Masks"),
         {},
         "Ctrl+Shift+V",
         paste(true),
         hasFrames},
        {"edit.deselect", QObject::tr("&Deselect"), {}, "Ctrl+D", deselect, hasFrames},
        {"mask.fill", QObject::tr("&Fill"), {}, "F", command(MaskCommand::Fill), hasFrames},
        {"mask.clear", QObject::tr("&Clear"), {}, "Del; Backspace", command(MaskCommand::Clear), hasFrames},
        {"mask.invert", QObject::tr("&Invert"), {}, "Ctrl+I", command(MaskCommand::Invert), hasFrames},
        {"mask.reset", QObject::tr("&Reset to Generated"), {}, "R", command(MaskCommand::Reset), hasFrames},
        {"mask.flip-horizontally", QObject::tr("Flip &Horizontally"), "flip-horizontal", "Shift+H",
         command(MaskCommand::FlipHorizontally), hasFrames},
        {"mask.flip-vertically", QObject::tr("Flip &Vertically"), "flip-vertical", "Shift+V",
         command(MaskCommand::FlipVertically), hasFrames},
    });
    parts.actions.addMenu(
        {.id = "mask.move-to", .text = QObject::tr("&Move to Layer"), .isEnabled = hasFrames},
        [&parts](QMenu& menu) { fillTransferMenu(menu, parts, Transfer::Move); });
    parts.actions.addMenu(
        {.id = "mask.copy-to", .text = QObject::tr("Copy to &Layer"), .isEnabled = hasFrames},
        [&parts](QMenu& menu) { fillTransferMenu(menu, parts, Transfer::Copy); });

    const auto naming = [&](const char* id) {
        QAction* action = parts.actions[id];
        // The command search goes by this, and must not take the words of the last step for the command.
        action->setIconText(action->iconText());
        return [action, verb = action->text()](const QString& step) {
            action->setText((verb + ' ' + plainCaption(step)).trimmed());
        };
    };
    QObject::connect(&history, &QUndoStack::undoTextChanged, &parts.actions, naming("edit.undo"));
    QObject::connect(&history, &QUndoStack::redoTextChanged, &parts.actions, naming("edit.redo"));
}

} // namespace hitmask::app
