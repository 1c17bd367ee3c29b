#include "ui/commands/saving.hpp"

#include "ui/commands/exporting.hpp"
#include "ui/commands/project_names.hpp"
#include "ui/commands/reloading.hpp"
#include "ui/commands/remembering.hpp"
#include "ui/dialogs/file_filters.hpp"
#include "ui/dialogs/waiting.hpp"

#include <QDir>

namespace hitmask::app {
namespace {

bool saveOver(WindowParts& parts, const SavedFile& old);

auto savingOf(const Document& document, const SavedFile& old) {
    return [old, snapshot = document.committed(), library = document.library()](const Progress&) {
        return app::saveProject(old, snapshot, library);
    };
}

bool settleConflict(WindowParts& parts, const QString& path) {
    enum Answer { saveAs, overwrite, reload };
    const std::optional<int> answer = parts.prompts.ask(
        QObject::tr("%1 has changed on disk.").arg(projectTitle(parts)),
        QObject::tr("Something else, such as Git or another editor, has written it. Overwriting loses those "
                    "changes. Reloading replaces yours, and can be undone."),
        {QObject::tr("Save As…"), QObject::tr("Overwrite"), QObject::tr("Reload")});
    if (answer == reload) {
        parts.prompts.succeeded(reloadProject(parts), QObject::tr("The project cannot be reloaded."));
    }
    return answer == saveAs ? saveProjectAs(parts) : answer == overwrite && saveOver(parts, {path});
}

/// `project` is what was to be written over `old`.
bool finishSave(WindowParts& parts, const SavedFile& old, const Project& project,
                const Result<SavedFile>& saved) {
    if (!saved) {
        return old.hasChangedOnDisk()
                   ? settleConflict(parts, old.path)
                   : parts.prompts.ask(QObject::tr("The project was not saved."),
                                       errorParagraphs(saved.error()), {QObject::tr("Save As…")}) &&
                         saveProjectAs(parts);
    }
    parts.editor.document.markSaved(*saved, project);
    parts.preferences.noteRecentFile(saved->path);
    keepScenes(parts);
    emit parts.editor.notice(QObject::tr("Saved %1").arg(QDir::toNativeSeparators(saved->path)));
    if (project.exportsOnSave && !project.exports.empty()) {
        exportProject(parts);
    }
    return true;
}

bool saveOver(WindowParts& parts, const SavedFile& old) {
    const Document& document = parts.editor.document;
    const Project project = document.committed().project;
    return finishSave(
        parts, old, project,
        runWaiting(&parts.window, QObject::tr("Saving…"), savingOf(document, old), Cancelling::Refused));
}

/// A copy in another folder may or may not be meant to write over the original's exports. False if cancelled.
bool settleExportsFor(WindowParts& parts, const QString& newPath) {
    Document& document = parts.editor.document;
    const QDir from = QFileInfo(document.path()).dir();
    const QDir to = QFileInfo(absolutePath(newPath)).dir();
    if (document.path().isEmpty() || document.committed().project.exports.empty() || from == to) {
        return true;
    }
    const std::optional<int> answer = parts.prompts.ask(
        QObject::tr("Where should the exports go from now on?"),
        QObject::tr("They can move along with the project, or go on to the files that %1 exports to.")
            .arg(projectTitle(parts)),
        {QObject::tr("Move Along"), QObject::tr("The Same Files")});
    if (answer == 0) {
        document.edit(QObject::tr("Move Exports"), [&](Project& project) {
            for (ExportTarget& target : project.exports) {
                target.path = pathFrom(to, wayFrom(from, target.path));
            }
        });
    }
    return answer.has_value();
}

} // namespace

bool saveProject(WindowParts& parts) {
    waitForSave(parts);
    const SavedFile file = parts.editor.document.file();
    return file.path.isEmpty() ? saveProjectAs(parts) : saveOver(parts, file);
}

void saveProjectInBackground(WindowParts& parts) {
    waitForSave(parts);
    const Document& document = parts.editor.document;
    const Project& project = document.committed().project;
    // An export would interrupt whatever the user has begun by then.
    if (document.path().isEmpty() || project.exportsOnSave) {
        saveProject(parts);
        return;
    }
    parts.saving.start(savingOf(document, document.file()),
                       [&parts, old = document.file(), project](const Result<SavedFile>& saved) {
                           finishSave(parts, old, project, saved);
                       });
}

bool saveProjectAs(WindowParts& parts) {
    waitForSave(parts);
    const QString path = parts.prompts.chooseSavePath(QObject::tr("Save Project"),
                                                      projectStem(parts) + ".hmproj", projectFilter());
    return !path.isEmpty() && settleExportsFor(parts, path) && saveOver(parts, {absolutePath(path)});
}

bool mayCloseProject(WindowParts& parts) {
    waitForSave(parts);
    keepScenes(parts);
    if (!parts.editor.document.hasUnsavedWork()) {
        return true;
    }
    const std::optional<int> answer =
        parts.prompts.ask(QObject::tr("Save the changes to %1?").arg(projectTitle(parts)),
                          parts.editor.document.isModified()
                              ? QObject::tr("They are lost otherwise.")
                              : QObject::tr("Hand edits have followed their frames through changes of the "
                                            "art. Without a save, they may not find them again."),
                          {QObject::tr("Save"), QObject::tr("Discard")});
    return answer && (*answer == 1 || saveProject(parts));
}

} // namespace hitmask::app
