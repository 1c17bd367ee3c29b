#include "ui/commands/sheet_commands.hpp"

#include "model/art/guesses.hpp"
#include "model/masks/painting.hpp"
#include "model/raster/pixels.hpp"
#include "model/snapshot/follow_art.hpp"
#include "model/snapshot/locate.hpp"
#include "ui/dialogs/file_filters.hpp"
#include "ui/dialogs/map_layers_dialog.hpp"
#include "ui/dialogs/slice_dialog.hpp"
#include "ui/dialogs/waiting.hpp"
#include "ui/widgets/controls.hpp"

#include <QFileInfo>
#include <QMenu>

namespace hitmask::app {
namespace {

void resliceSheet(WindowParts& parts) {
    const Sheet sheet = *parts.editor.workspace.sheet();
    const auto grids = runWaiting(&parts.window, QObject::tr("Looking for the grid…"),
                                  [art = sheet.original.art](Progress&) { return guessGrids(art->image); });
    if (!grids) {
        return;
    }
    SliceDialog dialog(&parts.window, SliceDialog::Purpose::Reslice, sheet.original.art,
                       sheet.source.paths.value(0), {{sheet.slicing}, *grids});
    if (dialog.exec() != QDialog::Accepted || dialog.settings().slicing == sheet.slicing) {
        return;
    }
    Failure failure;
    parts.editor.editSheet(QObject::tr("Slice"), [&](Sheet& changed) {
        failure = changeSlicing(changed, dialog.settings().slicing);
    });
    if (failure) {
        parts.prompts.showError(QObject::tr("The sheet cannot be sliced like that."), *failure);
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
    using Read = std::pair<Result<Source>, SourceLibrary>;
    auto read = runWaiting(&parts.window, QObject::tr("Reading…"),
                           [library = parts.editor.document.library(), path](Progress&) mutable {
                               Result<Source> source = library.read({path});
                               return Read(std::move(source), std::move(library));
                           });
    if (read && !read->first) {
        parts.prompts.showError(QObject::tr("The art cannot be replaced."), read->first.error());
    } else if (read) {
        parts.editor.document.takeArt(read->second);
        parts.editor.document.edit(QObject::tr("Replace Art"),
                                   [&](Project& project) { repointSource(project, old, path); });
    }
}

void importMaskImage(WindowParts& parts) {
    Editor& editor = parts.editor;
    if (!editor.mayPaint()) {
        return;
    }
    const QString folder = QFileInfo(editor.workspace.sheet()->source.paths.value(0)).path();
    const QString path = parts.prompts.chooseFile(QObject::tr("Import a Mask"), folder, pictureFilter());
    if (path.isEmpty()) {
        return;
    }
    const auto work = [project = editor.project(), sheet = editor.workspace.sheet()->id,
                       layer = editor.workspace.layer().id, path](Progress&) mutable -> Result<Sheet> {
        const Result<QImage> picture = readPicture(absolutePath(path));
        if (const Failure failure =
                picture ? importMask(project, sheet, layer, *picture, path) : picture.error()) {
            return *failure;
        }
        if (isOpaque(*picture)) {
            return Error{
                path, QObject::tr("It has no transparent pixel, so everything would be solid."),
                QObject::tr("Make its empty parts transparent, or give it to a key rule under Read from.")};
        }
        return *project.sheet(sheet);
    };
    const std::optional<Result<Sheet>> result =
        runWaiting(&parts.window, QObject::tr("Importing the mask…"), work);
    if (result && *result) {
        editor.editSheet(QObject::tr("Import Mask"), [&](Sheet& sheet) { sheet = **result; });
    } else if (result) {
        parts.prompts.showError(QObject::tr("The mask cannot be imported."), result->error());
    }
}

void chooseMapLayers(WindowParts& parts) {
    const PreviewMap& map = parts.preview.map();
    MapLayersDialog dialog(&parts.window, parts.editor.project(), map.entry()->id, map.layer());
    if (dialog.exec() == QDialog::Accepted) {
        parts.editor.document.edit(QObject::tr("Choose Map Layers"),
                                   [&](Project& project) { dialog.applyTo(project); });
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
        {"map.layers",
         QObject::tr("Map &Layers…"),
         "map",
         {},
         [&] { chooseMapLayers(parts); },
         [&] { return parts.preview.map().entry() != nullptr; },
         {},
         QObject::tr("Choose which layers of the map collide.")},
    });
}

void fillMasksFromMenu(QMenu& menu, Editor& editor) {
    menu.clear();
    const Sheet* sheet = editor.workspace.sheet();
    const auto offer = [&](const QString& text, std::optional<SheetId> model) {
        QAction* action = menu.addAction(plainCaption(text), [&editor, model] {
            editor.editSheet(model ? QObject::tr("Use Another Sheet's Masks") : QObject::tr("Use Own Masks"),
                             [model](Sheet& changed) { changed.masksFrom = model; });
        });
        action->setCheckable(true);
        action->setEnabled(sheet != nullptr);
        action->setChecked(sheet != nullptr && sheet->masksFrom == model);
    };
    offer(QObject::tr("Its Own"), std::nullopt);
    menu.addSeparator();
    for (const Sheet& other : editor.project().sheets) {
        if (!sheetDependsOn(editor.project(), other.id, sheet->id)) {
            offer(other.name, other.id);
        }
    }
}

} // namespace hitmask::app
