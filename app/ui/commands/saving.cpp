#include "ui/commands/saving.hpp"

#include "ui/commands/exporting.hpp"
#include "ui/commands/project_names.hpp"
#include "ui/dialogs/file_filters.hpp"
#include "ui/dialogs/waiting.hpp"

#include <QDir>

namespace hitmask::app {
namespace {

Failure saveUnlessInput(Document& document, const QString& path) {
    const QStringList inputs = document.library().filesOf(document.committed());
    if (std::ranges::any_of(inputs, [&](const QString& input) { return isSameFile(input, path); })) {
        return Error{path, QObject::tr("The masks are made from this file, so it is not overwritten."),
                     QObject::tr("Save under another name.")};
    }
    return document.save(path);
}

bool saveTo(WindowParts& parts, const QString& path) {
    Document& document = parts.editor.document;
    if (const Failure failure = saveUnlessInput(document, path)) {
        return parts.prompts.ask(QObject::tr("The project was not saved."), errorParagraphs(*failure),
                                 {QObject::tr("Save As…")}) &&
               saveProjectAs(parts);
    }
    parts.preferences.noteRecentFile(document.path());
    emit parts.editor.notice(QObject::tr("Saved %1").arg(QDir::toNativeSeparators(document.path())));
    if (document.committed().exportsOnSave && !document.committed().exports.empty()) {
        repeatExports(parts);
    }
    return true;
}

/// A copy in another folder may or may not be meant to write over the original's exports. False if cancelled.
bool settleExportsFor(WindowParts& parts, const QString& newPath) {
    Document& document = parts.editor.document;
    const QDir from = QFileInfo(document.path()).dir();
    const QDir to = QFileInfo(absolutePath(newPath)).dir();
    if (document.path().isEmpty() || document.committed().exports.empty() || from == to) {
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

Failure reloadProject(WindowParts& parts) {
    Document& document = parts.editor.document;
    auto opened = runWaiting(&parts.window, QObject::tr("Reloading…"),
                             [path = document.path(), library = document.library()](Progress&) {
                                 return OpenedProject::read(path, library);
                             });
    if (opened && *opened) {
        document.reload(**opened);
        emit parts.editor.notice(
            QObject::tr("%1 changed on disk, and was reloaded. Undo brings back what you had.")
                .arg(projectTitle(parts)));
    }
    return opened && !*opened ? Failure(opened->error()) : std::nullopt;
}

} // namespace

bool saveProject(WindowParts& parts) {
    const SavedFile file = parts.editor.document.file();
    if (file.path.isEmpty()) {
        return saveProjectAs(parts);
    }
    if (!file.hasChangedOnDisk()) {
        return saveTo(parts, file.path);
    }
    enum Answer { saveAs, overwrite, reload };
    const std::optional<int> answer = parts.prompts.ask(
        QObject::tr("%1 has changed on disk.").arg(projectTitle(parts)),
        QObject::tr("Something else, such as Git or another editor, has written it. Overwriting loses those "
                    "changes. Reloading replaces yours, and can be undone."),
        {QObject::tr("Save As…"), QObject::tr("Overwrite"), QObject::tr("Reload")});
    if (const Failure failure = answer == reload ? reloadProject(parts) : Failure()) {
        parts.prompts.showError(QObject::tr("The project cannot be reloaded."), *failure);
    }
    return answer == saveAs ? saveProjectAs(parts) : answer == overwrite && saveTo(parts, file.path);
}

bool saveProjectAs(WindowParts& parts) {
    const QString path = parts.prompts.chooseSavePath(QObject::tr("Save Project"),
                                                      projectStem(parts) + ".hmproj", projectFilter());
    return !path.isEmpty() && settleExportsFor(parts, path) && saveTo(parts, path);
}

bool mayCloseProject(WindowParts& parts) {
    if (!parts.editor.document.isModified()) {
        return true;
    }
    const std::optional<int> answer = parts.prompts.ask(
        QObject::tr("Save the changes to %1?").arg(projectTitle(parts)),
        QObject::tr("They are lost otherwise."), {QObject::tr("Save"), QObject::tr("Discard")});
    return answer && (*answer == 1 || saveProject(parts));
}

void followProjectFile(WindowParts& parts) {
    const Document& document = parts.editor.document;
    if (!document.file().hasChangedOnDisk()) {
        return;
    }
    if (document.isModified() || document.hasDraft()) {
        emit parts.editor.notice(
            QObject::tr("%1 has changed on disk. Saving will ask what to keep.").arg(projectTitle(parts)));
    } else if (const Failure failure = reloadProject(parts)) {
        emit parts.editor.notice(QObject::tr("%1 has changed on disk, but cannot be reloaded. %2")
                                     .arg(projectTitle(parts), failure->cause));
    }
}

} // namespace hitmask::app
