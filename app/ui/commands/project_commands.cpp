#include "ui/commands/project_commands.hpp"

#include "formats/project/project_file.hpp"
#include "ui/commands/arrival.hpp"
#include "ui/commands/exporting.hpp"
#include "ui/commands/recovering.hpp"
#include "ui/commands/remembering.hpp"
#include "ui/commands/sample.hpp"
#include "ui/commands/saving.hpp"
#include "ui/commands/source_opening.hpp"
#include "ui/dialogs/file_filters.hpp"
#include "ui/dialogs/waiting.hpp"
#include "ui/widgets/controls.hpp"

#include <QDir>
#include <QMenu>

namespace hitmask::app {
namespace {

void openProject(WindowParts& parts, const QString& path) {
    // The question comes first, since its answer may be to save to this very file.
    if (!mayCloseProject(parts)) {
        return;
    }
    auto opened = runWaiting(&parts.window, QObject::tr("Opening %1…").arg(QFileInfo(path).fileName()),
                             [path](const Progress&) { return OpenedProject::read(path); });
    if (parts.prompts.succeeded(opened, QObject::tr("The project cannot be opened."))) {
        parts.editor.document.open(std::move(*opened));
        parts.preferences.noteRecentFile(path);
        if (!restoreScenes(parts)) {
            showFirstMap(parts, 0);
        }
    }
}

void openSample(WindowParts& parts, Result<> (*load)(WindowParts&)) {
    if (mayCloseProject(parts)) {
        parts.prompts.succeeded(load(parts), QObject::tr("The sample cannot be opened."));
    }
}

} // namespace

void addProjectCommands(WindowParts& parts) {
    const auto hasContent = [&] { return !parts.editor.project().isEmpty(); };
    const auto open = [&] {
        openFiles(parts, parts.prompts.chooseFiles(QObject::tr("Open"), parts.preferences.lastFolder(),
                                                   openableFilter()));
    };
    const auto openFolder = [&] {
        if (const QString folder = parts.prompts.chooseFolder(QObject::tr("Open a Folder of Art"),
                                                              parts.preferences.lastFolder());
            !folder.isEmpty()) {
            openFiles(parts, {folder});
        }
    };
    const auto startOver = [&] {
        if (mayCloseProject(parts)) {
            parts.editor.document.open({});
        }
    };
    const auto fillRecent = [&parts](QMenu& menu) {
        for (const QString& path : parts.preferences.recentFiles()) {
            menu.addAction(plainCaption(QDir::toNativeSeparators(path)),
                           [&parts, path] { openFiles(parts, {path}); });
        }
        const bool hasAny = !menu.isEmpty();
        menu.addSeparator();
        menu.addAction(QObject::tr("Clear the List"), [&parts] { parts.preferences.clearRecentFiles(); })
            ->setEnabled(hasAny);
    };
    parts.actions.addMenu({"file.recent", QObject::tr("Open &Recent")}, fillRecent);
    const auto recover = [&] {
        if (offerRecovery(parts) == Recovered::NothingToOffer) {
            emit parts.editor.notice(QObject::tr("There is no unsaved work to recover."));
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
        {"sheet.add", QObject::tr("&Add Sheet or Map…"), "sheet-add", {}, open},
        {"file.open-folder", QObject::tr("Open &Folder…"), {}, "Ctrl+Shift+O", openFolder},
        {"file.sample", QObject::tr("Open the Sa&mple"), {}, {}, [&] { openSample(parts, loadSample); }},
        {"file.sample-level",
         QObject::tr("Open the Sample &Level"),
         {},
         {},
         [&] { openSample(parts, loadSampleLevel); }},
        {"file.recover", QObject::tr("Recover &Unsaved Work…"), {}, {}, recover},
        {"file.save", QObject::tr("&Save"), "save", "Ctrl+S", [&] { saveProjectInBackground(parts); },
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
         [&] { exportProject(parts); },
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

void startWith(WindowParts& parts, QStringList paths, bool wantsSample) {
    const Document& document = parts.editor.document;
    if (offerRecovery(parts) == Recovered::Opened) {
        // The command that started the lost editor is often just repeated.
        const QStringList open = document.library().filesOf(document.committed()) << document.path();
        paths.removeIf([&](const QString& path) { return open.contains(absolutePath(path)); });
    } else if (wantsSample || (paths.isEmpty() && parts.preferences.windowGeometry().isEmpty())) {
        openSample(parts, loadSample);
    }
    openFiles(parts, paths);
}

} // namespace hitmask::app
