#include "ui/commands/exporting.hpp"

#include "formats/export/exporting.hpp"
#include "ui/commands/project_names.hpp"
#include "ui/commands/reloading.hpp"
#include "ui/dialogs/export_dialog.hpp"
#include "ui/dialogs/waiting.hpp"

#include <QDir>

namespace hitmask::app {
namespace {

Result<PreparedExports> writeExports(WindowParts& parts) {
    const Document& document = parts.editor.document;
    Result<PreparedExports> exports =
        runWaiting(&parts.window, QObject::tr("Exporting…"),
                   [snapshot = document.committed(), library = document.library(),
                    path = document.path()](const Progress& progress) {
                       return prepareExports(snapshot, snapshot.project.exports,
                                             library.filesNamedBy(snapshot) << path, progress);
                   });
    if (!exports) {
        return exports;
    }
    // From here on there is no cancelling, or some files might be new and others old.
    const Result<> written = runWaiting(
        &parts.window, QObject::tr("Writing the exports…"),
        [exports](const Progress&) { return exports->write(); }, Cancelling::Refused);
    return written ? exports : written.error();
}

void exportWhatIsOpen(WindowParts& parts) {
    const Result<PreparedExports> exports = writeExports(parts);
    parts.exportStatus.check();
    if (!exports) {
        if (!exports.error().isCancellation &&
            parts.prompts.ask(QObject::tr("The export failed."), errorParagraphs(exports.error()),
                              {QObject::tr("Change the Exports…")})) {
            chooseExports(parts);
        }
        return;
    }
    const QStringList paths = exports->paths();
    emit parts.editor.notice(paths.size() == 1
                                 ? QObject::tr("Exported %1").arg(QDir::toNativeSeparators(paths.front()))
                                 : QObject::tr("Exported %1 files").arg(paths.size()));
    if (!exports->unknown.empty()) {
        parts.prompts.showError(QObject::tr("Not every export was written."), exports->unknown.front());
    } else if (!exports->staleFiles.empty()) {
        parts.prompts.showError(QObject::tr("Not every file was written."), exports->staleFiles.front());
    } else if (!exports->doubts.empty()) {
        emit parts.editor.notice(QObject::tr("Exported. %1").arg(exports->doubts.front().cause));
    }
}

void chooseAndExport(WindowParts& parts) {
    ExportDialog dialog(&parts.window, parts.editor, parts.prompts, projectStem(parts));
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    parts.editor.document.edit(QObject::tr("Change Exports"), [&](Project& project) {
        project.exports = dialog.targets();
        project.exportsOnSave = dialog.exportsOnSave();
        project.keepsTiles = dialog.keepsTiles();
    });
    if (!dialog.targets().empty() && catchUpWithArt(parts)) {
        exportWhatIsOpen(parts);
    }
}

} // namespace

void exportProject(WindowParts& parts) {
    if (!catchUpWithProjectFile(parts)) {
        return;
    }
    if (parts.editor.project().exports.empty()) {
        chooseAndExport(parts);
    } else if (catchUpWithArt(parts)) {
        exportWhatIsOpen(parts);
    }
}

void chooseExports(WindowParts& parts) {
    if (catchUpWithProjectFile(parts)) {
        chooseAndExport(parts);
    }
}

} // namespace hitmask::app
