#include "ui/commands/project_commands.hpp"

#include "formats/project/project_file.hpp"
#include "ui/commands/sample.hpp"
#include "ui/commands/source_opening.hpp"
#include "ui/dialogs/export_dialog.hpp"
#include "ui/dialogs/file_filters.hpp"
#include "ui/dialogs/waiting.hpp"

#include <QDir>

namespace hitmask::app {
namespace {

/// The project's path without its extension, or a likely one for a project that has none yet.
QString projectStem(const WindowParts& parts) {
    const Project& project = parts.editor.project();
    QFileInfo file(parts.editor.document.path());
    if (parts.editor.document.path().isEmpty()) {
        if (isSample(parts) || (project.maps.empty() && project.sheets.empty())) {
            return QDir(parts.preferences.lastFolder()).filePath(isSample(parts) ? "sample" : "masks");
        }
        file = QFileInfo((project.maps.empty() ? project.sheets.front().source : project.maps.front().source)
                             .paths.value(0));
    }
    return file.dir().filePath(file.completeBaseName());
}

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
        parts.prompts.showError(QObject::tr("Nothing was exported."), **failure);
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

bool saveTo(WindowParts& parts, const QString& path) {
    Document& document = parts.editor.document;
    const QStringList inputs = document.library().filesOf(document.committed());
    const bool isInput =
        std::ranges::any_of(inputs, [&](const QString& input) { return isSameFile(input, path); });
    const Failure failure =
        isInput ? Error{path, QObject::tr("The masks are made from this file, so it is not overwritten."),
                        QObject::tr("Save under another name.")}
                : document.save(path);
    if (failure) {
        parts.prompts.showError(QObject::tr("The project was not saved."), *failure);
        return false;
    }
    parts.preferences.noteRecentFile(document.path());
    emit parts.editor.notice(QObject::tr("Saved %1").arg(QDir::toNativeSeparators(document.path())));
    if (document.committed().exportsOnSave && !document.committed().exports.empty()) {
        repeatExports(parts);
    }
    return true;
}

bool saveProjectAs(WindowParts& parts) {
    const QString path = parts.prompts.chooseSavePath(QObject::tr("Save Project"),
                                                      projectStem(parts) + ".hmproj", projectFilter());
    return !path.isEmpty() && saveTo(parts, path);
}

bool saveProject(WindowParts& parts) {
    const QString path = parts.editor.document.path();
    return path.isEmpty() ? saveProjectAs(parts) : saveTo(parts, path);
}

void openProject(WindowParts& parts, const QString& path) {
    using Opened = std::pair<Project, SourceLibrary>;
    // The question comes first, since its answer may be to save to this very file.
    if (!mayCloseProject(parts)) {
        return;
    }
    auto opened = runWaiting(&parts.window, QObject::tr("Opening %1…").arg(QFileInfo(path).fileName()),
                             [path](Progress&) -> Result<Opened> {
                                 Result<Project> project = readProject(path);
                                 if (!project) {
                                     return project.error();
                                 }
                                 SourceLibrary library;
                                 library.attach(*project);
                                 return Opened(std::move(*project), std::move(library));
                             });
    if (opened && *opened) {
        parts.editor.document.open(std::move((*opened)->first), std::move((*opened)->second), path);
        parts.preferences.noteRecentFile(path);
        showFirstMap(parts, 0);
    } else if (opened) {
        parts.prompts.showError(QObject::tr("The project cannot be opened."), opened->error());
    }
}

} // namespace

void addProjectCommands(WindowParts& parts) {
    const auto hasContent = [&] {
        return !parts.editor.project().sheets.empty() || !parts.editor.project().maps.empty();
    };
    const auto open = [&] {
        openFiles(parts, parts.prompts.chooseFiles(QObject::tr("Open"), parts.preferences.lastFolder(),
                                                   openableFilter()));
    };
    const auto openFolder = [&] {
        if (const QString folder = parts.prompts.chooseFolder(QObject::tr("Open a Folder of Frames"),
                                                              parts.preferences.lastFolder());
            !folder.isEmpty()) {
            openFiles(parts, {folder});
        }
    };
    const auto startOver = [&] {
        if (mayCloseProject(parts)) {
            parts.editor.document.open(emptyProject(), {}, {});
        }
    };
    parts.actions.add({
        {"file.new", QObject::tr("&New Project"), {}, "Ctrl+N; Ctrl+W", startOver},
        {"file.open",
         QObject::tr("&Open…"),
         "open",
         "Ctrl+O",
         open,
         {},
         {},
         QObject::tr("A project, or art to add to this one.")},
        {"sheet.add", QObject::tr("&Add Sheet or Map…"), "add", {}, open},
        {"file.open-folder", QObject::tr("Open &Folder of Frames…"), {}, "Ctrl+Shift+O", openFolder},
        {"file.sample", QObject::tr("Open the Sa&mple"), {}, {}, [&] { openSample(parts); }},
        {"file.save", QObject::tr("&Save"), "save", "Ctrl+S", [&] { saveProject(parts); },
         [&, hasContent] { return hasContent() || parts.editor.document.isModified(); }},
        {"file.save-as",
         QObject::tr("Save &As…"),
         {},
         "Ctrl+Shift+S",
         [&] { saveProjectAs(parts); },
         hasContent},
        {"file.export",
         QObject::tr("&Export"),
         "export",
         "Ctrl+E",
         [&] { parts.editor.project().exports.empty() ? chooseExports(parts) : repeatExports(parts); },
         hasContent,
         {},
         QObject::tr("Writes all of the project's exports.")},
        {"file.exports",
         QObject::tr("E&xport As…"),
         {},
         "Ctrl+Shift+E",
         [&] { chooseExports(parts); },
         hasContent,
         {},
         QObject::tr("Add, change or remove the project's exports.")},
        {"file.quit", QObject::tr("&Quit"), {}, "Ctrl+Q", [&] { parts.window.close(); }},
    });
}

void openFiles(WindowParts& parts, const QStringList& paths) {
    QStringList sources;
    for (const QString& path : paths) {
        if (isProjectFile(path)) {
            openProject(parts, absolutePath(path));
        } else {
            sources.append(absolutePath(path));
        }
    }
    openSources(parts, sources);
}

void openSample(WindowParts& parts) {
    if (mayCloseProject(parts)) {
        if (const Failure failure = loadSample(parts)) {
            parts.prompts.showError(QObject::tr("The sample cannot be opened."), *failure);
        }
    }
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

QString projectTitle(const WindowParts& parts) {
    const QString path = parts.editor.document.path();
    return !path.isEmpty()   ? QFileInfo(path).fileName()
           : isSample(parts) ? QObject::tr("Sample")
                             : QObject::tr("Untitled");
}

} // namespace hitmask::app
