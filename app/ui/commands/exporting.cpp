#include "ui/commands/exporting.hpp"

#include "ui/commands/project_names.hpp"
#include "ui/dialogs/export_dialog.hpp"
#include "ui/dialogs/waiting.hpp"

#include <QDir>

namespace hitmask::app {

void repeatExports(WindowParts& parts) {
    const Document& document = parts.editor.document;
    const auto files =
        runWaiting(&parts.window, QObject::tr("Exporting…"),
                   [project = document.committed(), inputs = document.library().filesOf(document.committed())
                                                             << document.path()](Progress&) {
                       return prepareExports(project, project.exports, inputs);
                   });
    if (!files) {
        return;
    }
    // From here on there is no cancelling, or some files might be new and others old.
    const auto write = [files](Progress&) { return *files ? (*files)->write() : files->error(); };
    const std::optional<Failure> failure =
        runWaiting(&parts.window, QObject::tr("Writing the exports…"), write, Cancelling::Refused);
    parts.exportStatus.check();
    if (failure && *failure) {
        if (parts.prompts.ask(QObject::tr("The export failed."), errorParagraphs(**failure),
                              {QObject::tr("Change the Exports…")})) {
            chooseExports(parts);
        }
    } else if (failure) {
        emit parts.editor.notice(
            (*files)->paths.size() == 1
                ? QObject::tr("Exported %1").arg(QDir::toNativeSeparators((*files)->paths.front()))
                : QObject::tr("Exported %1 files").arg((*files)->paths.size()));
    }
}

void chooseExports(WindowParts& parts) {
    ExportDialog dialog(&parts.window, parts.editor, parts.prompts, projectStem(parts));
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    parts.editor.document.edit(QObject::tr("Change Exports"), [&](Project& project) {
        project.exports = dialog.targets();
        project.exportsOnSave = dialog.exportsOnSave();
    });
    if (!dialog.targets().empty()) {
        repeatExports(parts);
    }
}

} // namespace hitmask::app
