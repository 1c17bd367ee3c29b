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

void offerWayOn(WindowParts& parts, const Error& error) {
    const QString headline = QObject::tr("The export failed.");
    // No choice of exports gets past art that cannot be read.
    if (std::ranges::any_of(parts.editor.problems(), &Problem::preventsExport)) {
        const QString advice =
            error.missing.isEmpty()
                ? QObject::tr("Nothing can be exported until that is mended. The Problems panel lists it.")
                : QObject::tr("If the file has moved, choose Locate… in the Problems panel.");
        if (parts.prompts.ask(headline, errorParagraphs(error) + "\n\n" + advice,
                              {QObject::tr("Show the Problem")})) {
            parts.actions["problem.next"]->trigger();
        }
    } else if (parts.prompts.ask(headline, errorParagraphs(error), {QObject::tr("Change the Exports…")})) {
        chooseExports(parts);
    }
}

/// The window's property for the doubts that the user has read.
constexpr auto readDoubtsProperty = "readExportDoubts";

/// They interrupt only when one is new, since a project may export at every save.
void reportDoubts(WindowParts& parts, const std::vector<Error>& doubts) {
    QStringList causes;
    QStringList paragraphs;
    for (const Error& doubt : doubts) {
        if (!causes.contains(doubt.cause)) {
            causes.append(doubt.cause);
            paragraphs.append(QFileInfo(doubt.file).fileName() + ": " + doubt.cause + ' ' + doubt.remedy);
        }
    }
    const QStringList read = parts.window.property(readDoubtsProperty).toStringList();
    parts.window.setProperty(readDoubtsProperty, causes);
    if (std::ranges::any_of(causes, [&](const QString& cause) { return !read.contains(cause); })) {
        parts.prompts.showError(QObject::tr("Exported, but perhaps not as you mean."),
                                {{}, paragraphs.join("\n\n")});
    } else if (!causes.isEmpty()) {
        emit parts.editor.notice(
            QObject::tr("Exported, with the same warnings. The export dialog's Export shows them again."));
    }
}

void exportWhatIsOpen(WindowParts& parts) {
    const Result<PreparedExports> exports = writeExports(parts);
    parts.exportStatus.check();
    if (!exports) {
        if (!exports.error().isCancellation) {
            offerWayOn(parts, exports.error());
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
    }
    reportDoubts(parts, exports->doubts);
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
    parts.window.setProperty(readDoubtsProperty, {});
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
