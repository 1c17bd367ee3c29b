#include "ui/commands/sheet_commands.hpp"

#include "model/attaching/locate.hpp"
#include "model/edits/reslicing.hpp"
#include "model/masks/painting.hpp"
#include "model/raster/pixels.hpp"
#include "ui/dialogs/file_filters.hpp"
#include "ui/dialogs/slice_dialog.hpp"
#include "ui/dialogs/waiting.hpp"
#include "ui/widgets/controls.hpp"

#include <QFileInfo>
#include <QMenu>

namespace hitmask::app {
namespace {

void resliceSheet(WindowParts& parts) {
    parts.tools.cancel();
    const Sheet sheet = *parts.editor.workspace.sheet();
    const auto grids =
        runWaiting(&parts.window, QObject::tr("Looking for the grid…"),
                   [art = sheet.original.art](const Progress&) { return guessGridsOfFile(*art); });
    if (!parts.prompts.succeeded(grids, QObject::tr("The sheet cannot be sliced."))) {
        return;
    }
    SliceDialog dialog(&parts.window, SliceDialog::Purpose::Reslice,
                       {sheet.original.art, sheet.source.paths.value(0), {{sheet.slicing}, *grids}});
    if (dialog.exec() != QDialog::Accepted || dialog.settings().slicing == sheet.slicing) {
        return;
    }
    // The art may have changed behind the dialog, and a map may have let go of its tileset.
    const Sheet* latest = parts.editor.snapshot().sheet(sheet.id);
    if (latest == nullptr) {
        return;
    }
    const Result<SheetEntry> entry = runWaiting(&parts.window, QObject::tr("Slicing…"),
                                                [now = *latest, slicing = dialog.settings().slicing](
                                                    const Progress&) { return resliced(now, slicing); });
    if (parts.prompts.succeeded(entry, QObject::tr("The sheet cannot be sliced like that."))) {
        parts.editor.document.edit(QObject::tr("Slice"),
                                   [&](Project& project) { replaceSheet(project, *entry); });
    }
}

void relinkSheet(WindowParts& parts) {
    const QString old = parts.editor.workspace.sheet()->source.paths.value(0);
    const QString chosen = parts.prompts.chooseFile(QObject::tr("Choose the Sheet's Art"),
                                                    QFileInfo(old).path(), openableFilter());
    if (chosen.isEmpty()) {
        return;
    }
    const QString path = absolutePath(chosen);
    const Result<SourceLibrary> library =
        runWaiting(&parts.window, QObject::tr("Reading…"),
                   [library = parts.editor.document.library(), path](const Progress&) mutable {
                       orThrow(library.read({path}));
                       return library;
                   });
    if (parts.prompts.succeeded(library, QObject::tr("The art cannot be replaced."))) {
        parts.editor.document.takeArt(*library);
        parts.editor.document.edit(QObject::tr("Replace Art"),
                                   [&](Project& project) { repointSource(project, old, path); });
    }
}

void importMaskImage(WindowParts& parts) {
    Editor& editor = parts.editor;
    parts.tools.cancel();
    if (!editor.mayPaint()) {
        return;
    }
    const QString folder = QFileInfo(editor.workspace.sheet()->source.paths.value(0)).path();
    const QString path = parts.prompts.chooseFile(QObject::tr("Import a Mask"), folder, pictureFilter());
    // The art may have become unreadable behind the dialog.
    if (path.isEmpty() || !editor.mayPaint()) {
        return;
    }
    const auto work = [snapshot = editor.snapshot(), sheet = editor.workspace.sheet()->id,
                       layer = editor.workspace.layer().id,
                       path](const Progress& progress) -> Result<SheetEntry> {
        const QImage picture = orThrow(readPicture(absolutePath(path)));
        SheetEntry entry =
            orThrow(importMask(snapshot, *snapshot.sheet(sheet), layer, picture, path, progress));
        if (isOpaque(picture)) {
            return Error{
                path, QObject::tr("It has no transparent pixel, so everything would be solid."),
                QObject::tr("Make its empty parts transparent, or give it to a key rule under Read from.")};
        }
        return entry;
    };
    const Result<SheetEntry> entry = runWaiting(&parts.window, QObject::tr("Importing the mask…"), work);
    if (parts.prompts.succeeded(entry, QObject::tr("The mask cannot be imported."))) {
        editor.document.edit(QObject::tr("Import Mask"),
                             [&](Project& project) { replaceSheet(project, *entry); });
    }
}

void fillMasksFromMenu(QMenu& menu, Editor& editor) {
    const Sheet* sheet = editor.workspace.sheet();
    const auto offer = [&](const QString& text, std::optional<SheetId> model) {
        QAction* action = menu.addAction(plainCaption(text), [&editor, model] {
            editor.editSheet(model ? QObject::tr("Use Another Sheet's Masks") : QObject::tr("Use Own Masks"),
                             [model](SheetEdit& edit) { edit.entry().masksFrom = model; });
        });
        action->setCheckable(true);
        action->setChecked(sheet->masksFrom == model);
    };
    offer(QObject::tr("Its Own"), std::nullopt);
    menu.addSeparator();
    for (const SheetEntry& other : editor.project().sheets) {
        if (!sheetDependsOn(editor.project(), other.id, sheet->id)) {
            offer(other.name, other.id);
        }
    }
}

} // namespace

void addSheetCommands(WindowParts& parts) {
    const auto sheet = [&] { return parts.editor.workspace.sheet(); };
    parts.actions.add({
        {"sheet.slice",
         QObject::tr("&Slice…"),
         "grid",
         "Ctrl+G",
         [&] { resliceSheet(parts); },
         [=] { return sheet() != nullptr && sheet()->original.art && sheet()->original.art->isSliceable; },
         {},
         QObject::tr("Set the tile size, margin and spacing.")},
        {"sheet.relink",
         QObject::tr("Replace Ar&t…"),
         {},
         {},
         [&] { relinkSheet(parts); },
         [=] { return sheet() != nullptr && sheet()->source.paths.size() == 1; }},
        {"sheet.reload",
         QObject::tr("Re&load Art"),
         {},
         "F5",
         [&] { parts.watcher.reloadAll(); },
         [=] { return sheet() != nullptr; }},
        {"mask.import",
         QObject::tr("Im&port Mask…"),
         {},
         {},
         [&] { importMaskImage(parts); },
         [&] { return parts.editor.workspace.frame().has_value(); }},
    });
    parts.actions.addMenu({.id = "sheet.masks-from",
                           .text = QObject::tr("&Use Masks Of"),
                           .isEnabled = [=] { return sheet() != nullptr; }},
                          [&parts](QMenu& menu) { fillMasksFromMenu(menu, parts.editor); });
}

} // namespace hitmask::app
