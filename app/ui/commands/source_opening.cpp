#include "ui/commands/source_opening.hpp"

#include "model/snapshot/attaching.hpp"
#include "ui/commands/sample.hpp"
#include "ui/dialogs/file_filters.hpp"
#include "ui/dialogs/map_layers_dialog.hpp"
#include "ui/dialogs/slice_dialog.hpp"
#include "ui/dialogs/waiting.hpp"

#include <QFileInfo>

namespace hitmask::app {
namespace {

struct Reading {
    SourceLibrary library;
    Source source;
    SourceProposal proposal;
};

Result<Reading> readSource(WindowParts& parts, const QStringList& paths, const Replacements& replacements) {
    return runWaiting(
        &parts.window, QObject::tr("Reading %1…").arg(QFileInfo(paths.front()).fileName()),
        [library = parts.editor.document.library(), paths, replacements](const Progress&) mutable {
            const Source source = orThrow(library.read(paths, replacements));
            return Reading{std::move(library), source, SourceProposal::of(source)};
        });
}

/// Gives nothing after telling the user why, or if they gave up.
std::optional<Reading> readLocating(WindowParts& parts, const QStringList& paths) {
    for (Replacements replacements;;) {
        Result<Reading> reading = readSource(parts, paths, replacements);
        if (reading) {
            return std::move(*reading);
        }
        const Error& error = reading.error();
        const QString headline = QObject::tr("%1 cannot be opened.").arg(QFileInfo(paths.front()).fileName());
        if (error.missing.isEmpty() || paths.contains(error.missing)) {
            parts.prompts.succeeded(reading, headline);
            return std::nullopt;
        }
        const QString title = QObject::tr("Locate %1").arg(QFileInfo(error.missing).fileName());
        const QString found =
            parts.prompts.ask(headline, errorParagraphs(error), {QObject::tr("Locate…")})
                ? parts.prompts.chooseFile(title, QFileInfo(error.file).path(), openableFilter())
                : QString();
        if (found.isEmpty()) {
            return std::nullopt;
        }
        replacements[error.missing] = absolutePath(found);
    }
}

void addReading(WindowParts& parts, const QStringList& paths, const Reading& reading) {
    SourceSettings settings = reading.proposal.settings;
    if (isSliceable(reading.source)) {
        SliceDialog dialog(&parts.window, SliceDialog::Purpose::Open, reading.source.sheets.front(),
                           paths.front(), reading.proposal);
        if (dialog.exec() != QDialog::Accepted) {
            return;
        }
        settings = dialog.settings();
    }
    if (settings.recipe.rule == Rule::Floor) {
        settings.recipe = asFloorRecipe({});
    }

    // Someone who opens their art over the untouched sample wants a project of their own.
    Document& document = parts.editor.document;
    const bool replacesSample = isSample(parts) && !document.isModified();
    Project project = replacesSample ? emptyProject() : document.committed().project;
    const LayerId layer = replacesSample ? project.layers.front().id : parts.editor.workspace.layer().id;
    const std::size_t firstNewMap = project.maps.size();
    const Result<std::vector<SheetId>> added = addSource(project, paths, reading.source, settings, layer);
    if (!parts.prompts.succeeded(added, QObject::tr("It cannot be added to the project."))) {
        return;
    }
    const bool hasNewMap = project.maps.size() > firstNewMap;
    if (hasNewMap) {
        SourceLibrary library = reading.library;
        const Snapshot joined = attach(project, library, document.committed());
        if (const TileMap& map = joined.maps[firstNewMap]; map.content->layers.size() > 1) {
            MapLayersDialog dialog(&parts.window, joined, map.id, layer);
            if (dialog.exec() != QDialog::Accepted) {
                return;
            }
            project = dialog.appliedTo(joined);
        }
    }

    if (replacesSample) {
        document.open({});
    }
    document.takeArt(reading.library);
    document.edit(hasNewMap ? QObject::tr("Add Map") : QObject::tr("Add Sheet"),
                  [&](Project& changed) { changed = project; });
    if (!added->empty()) {
        parts.editor.workspace.setSheet(added->front());
    }
    if (settings.recipe.rule == Rule::Floor) {
        parts.editor.workspace.set(&ToolOptions::tool, ToolId::Floor);
        emit parts.editor.notice(QObject::tr(
            "Everything is solid so far. Click a tile of each kind of ground that can be walked on."));
    }
    showFirstMap(parts, firstNewMap);
    parts.preferences.noteRecentFile(paths.size() == 1 ? paths.front() : QFileInfo(paths.front()).path());
}

} // namespace

void openSources(WindowParts& parts, const QStringList& paths) {
    if (paths.size() > 1) {
        const Result<Reading> together = readSource(parts, paths, {});
        const std::optional<int> answer =
            together
                ? parts.prompts.ask(QObject::tr("What are these %1 pictures?").arg(paths.size()),
                                    QObject::tr("They can become the frames of one sheet, in the order of "
                                                "their names, or each a sheet of its own."),
                                    {QObject::tr("Frames of One Sheet"), QObject::tr("Separate Sheets")})
                : 1;
        if (!answer || (!together && together.error().isCancellation)) {
            return;
        }
        if (*answer == 0) {
            addReading(parts, paths, *together);
            return;
        }
    }
    for (const QString& path : paths) {
        if (std::optional<Reading> reading = readLocating(parts, {path})) {
            addReading(parts, {path}, *reading);
        }
    }
}

void showFirstMap(WindowParts& parts, std::size_t place) {
    if (const SharedList<MapEntry>& maps = parts.editor.project().maps; place < maps.size()) {
        parts.editor.workspace.selectMap(maps[place].id);
    }
}

} // namespace hitmask::app
