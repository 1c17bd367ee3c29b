#include "ui/commands/reloading.hpp"

#include "ui/commands/project_names.hpp"
#include "ui/dialogs/waiting.hpp"

namespace hitmask::app {

void waitForSave(WindowParts& parts) {
    if (parts.saving.isBusy()) {
        waitFor(parts.saving, &parts.window, QObject::tr("Saving…"), Cancelling::Refused);
    }
}

Result<> reloadProject(WindowParts& parts) {
    Document& document = parts.editor.document;
    const Result<OpenedProject> opened =
        runWaiting(&parts.window, QObject::tr("Reloading…"),
                   [path = document.path(), library = document.library()](const Progress&) {
                       return OpenedProject::read(path, library);
                   });
    if (!opened) {
        return opened.error();
    }
    document.reload(*opened);
    emit parts.editor.notice(
        QObject::tr("%1 changed on disk, and was reloaded. Undo brings back what you had.")
            .arg(projectTitle(parts)));
    return {};
}

void followProjectFile(WindowParts& parts) {
    const Document& document = parts.editor.document;
    if (parts.saving.isBusy() || !document.file().hasChangedOnDisk()) {
        return;
    }
    if (document.isModified() || document.hasDraft()) {
        emit parts.editor.notice(
            QObject::tr("%1 has changed on disk. Saving will ask what to keep.").arg(projectTitle(parts)));
    } else if (const Result<> reloaded = reloadProject(parts); !reloaded) {
        emit parts.editor.notice(QObject::tr("%1 has changed on disk, but cannot be reloaded. %2")
                                     .arg(projectTitle(parts), reloaded.error().cause));
    }
}

bool catchUpWithProjectFile(WindowParts& parts) {
    waitForSave(parts);
    const Document& document = parts.editor.document;
    if (!document.file().hasChangedOnDisk()) {
        return true;
    }
    const QString question = QObject::tr("%1 has changed on disk.").arg(projectTitle(parts));
    const QString keep = QObject::tr("Use What Is Open");
    if (document.isModified()) {
        const std::optional<int> answer = parts.prompts.ask(
            question,
            QObject::tr(
                "What is open here lacks those changes. Reloading replaces yours, and can be undone."),
            {QObject::tr("Reload"), keep});
        if (answer != 0) {
            return answer.has_value();
        }
    }
    const Result<> reloaded = reloadProject(parts);
    return reloaded || (!reloaded.error().isCancellation &&
                        parts.prompts.ask(question, errorParagraphs(reloaded.error()), {keep}).has_value());
}

bool catchUpWithArt(WindowParts& parts) {
    parts.tools.cancel();
    Document& document = parts.editor.document;
    const QStringList files = document.library().outdatedFiles();
    if (files.isEmpty()) {
        return true;
    }
    const Result<ArtUpdate> update = runWaiting(&parts.window, QObject::tr("Reading the art again…"),
                                                document.artReading(document.library(), files));
    if (!parts.prompts.succeeded(update, QObject::tr("The art cannot be read again."))) {
        return false;
    }
    document.takeArt(*update);
    return true;
}

} // namespace hitmask::app
