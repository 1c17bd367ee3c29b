#include "ui/commands/edit_commands.hpp"

#include "editing/mask_commands.hpp"
#include "model/recipes/pixel_rules.hpp"
#include "ui/dialogs/waiting.hpp"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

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
    auto content = std::make_unique<QMimeData>();
    content->setImageData(
        imageOf(copyMask(editor), editor.workspace.layer().colour).convertToFormat(QImage::Format_ARGB32));
    if (const CopiedMasks masks = copyFrameMasks(editor); !masks.empty()) {
        content->setData(copiedMasksMimeType, bytesOf(masks));
    }
    QGuiApplication::clipboard()->setMimeData(content.release());
    return true;
}

void pasteFromClipboard(WindowParts& parts, bool insistsOnFrames) {
    const QMimeData* content = QGuiApplication::clipboard()->mimeData();
    if (const CopiedMasks masks =
            copiedMasksIn(content != nullptr ? content->data(copiedMasksMimeType) : QByteArray());
        !masks.empty()) {
        carryOut(parts, startPasteToFrames(parts.editor, masks));
        return;
    }
    const QImage image = QGuiApplication::clipboard()->image().convertToFormat(QImage::Format_ARGB32);
    if (image.isNull() || std::max(image.width(), image.height()) > max_side) {
        emit parts.editor.notice(QObject::tr("The clipboard holds no mask or picture."));
        return;
    }
    const Workspace& workspace = parts.editor.workspace;
    const Bitmap mask = alphaAbove(image, image.rect(), 0);
    const bool isWholeFrame = image.size() == workspace.sheet()->frameRect(*workspace.frame()).size();
    if (insistsOnFrames || (isWholeFrame && !workspace.marquee())) {
        carryOut(parts, startPasteToFrames(parts.editor, mask));
    } else {
        pasteFloating(parts.editor, mask);
    }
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
    const auto paste = [&](bool insistsOnFrames) {
        return [&parts, insistsOnFrames] {
            parts.tools.cancel();
            pasteFromClipboard(parts, insistsOnFrames);
        };
    };
    const auto cut = [&, clear = command(MaskCommand::Clear)] {
        if (copyToClipboard(editor)) {
            clear();
        }
    };
    const auto deselect = [&] { editor.workspace.selectFrames({*editor.workspace.frame()}); };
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
         QObject::tr("Paste to Selected &Frames"),
         {},
         "Ctrl+Shift+V",
         paste(true),
         hasFrames},
        {"edit.deselect", QObject::tr("&Deselect"), {}, "Ctrl+D", deselect, hasFrames},
        {"mask.fill", QObject::tr("&Fill"), "ink-add", "F", command(MaskCommand::Fill), hasFrames},
        {"mask.clear", QObject::tr("&Clear"), "ink-erase", "Del; Backspace", command(MaskCommand::Clear),
         hasFrames},
        {"mask.invert", QObject::tr("&Invert"), {}, "Ctrl+I", command(MaskCommand::Invert), hasFrames},
        {"mask.reset", QObject::tr("&Reset to Generated"), "ink-reset", "R", command(MaskCommand::Reset),
         hasFrames},
        {"mask.flip-horizontally", QObject::tr("Flip &Horizontally"), "flip-horizontal", "Shift+H",
         command(MaskCommand::FlipHorizontally), hasFrames},
        {"mask.flip-vertically", QObject::tr("Flip &Vertically"), "flip-vertical", "Shift+V",
         command(MaskCommand::FlipVertically), hasFrames},
    });
    const auto naming = [&](const char* id) {
        QAction* action = parts.actions[id];
        return [action, verb = action->text()](const QString& step) {
            action->setText((verb + ' ' + step).trimmed());
        };
    };
    QObject::connect(&history, &QUndoStack::undoTextChanged, &parts.actions, naming("edit.undo"));
    QObject::connect(&history, &QUndoStack::redoTextChanged, &parts.actions, naming("edit.redo"));
}

} // namespace hitmask::app
