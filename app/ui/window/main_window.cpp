#include "ui/window/main_window.hpp"

#include "ui/canvas/stage_canvas.hpp"
#include "ui/commands/animation_commands.hpp"
#include "ui/commands/character_commands.hpp"
#include "ui/commands/edit_commands.hpp"
#include "ui/commands/help_commands.hpp"
#include "ui/commands/option_commands.hpp"
#include "ui/commands/project_commands.hpp"
#include "ui/commands/project_names.hpp"
#include "ui/commands/reloading.hpp"
#include "ui/commands/saving.hpp"
#include "ui/commands/sheet_commands.hpp"
#include "ui/window/menus.hpp"
#include "ui/window/status_bar.hpp"
#include "ui/window/welcome_page.hpp"
#include "ui/window/workbench.hpp"

#include <QApplication>
#include <QCloseEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QStackedWidget>

namespace hitmask::app {
namespace {

QStringList localFilesIn(const QMimeData& data) {
    QStringList paths;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile()) {
            paths.append(url.toLocalFile());
        }
    }
    return paths;
}

} // namespace

MainWindow::MainWindow(const Surroundings& surroundings)
    : m_parts(*this, surroundings), m_pages(new QStackedWidget) {
    applyTheme(m_parts.preferences.theme());
    setWindowIcon(QIcon(":/icons/hitmask.svg"));
    setAcceptDrops(true);

    addProjectCommands(m_parts);
    addSheetCommands(m_parts);
    addAnimationCommands(m_parts);
    addCharacterCommands(m_parts);
    addEditCommands(m_parts);
    addToolCommands(m_parts);
    addHelpCommands(m_parts);
    m_workbench = new Workbench(m_parts);
    m_pages->addWidget(new WelcomePage(m_parts));
    m_pages->addWidget(m_workbench);
    setCentralWidget(m_pages);
    setStatusBar(new StatusBar(m_parts, m_workbench->canvas()));
    buildMenus(*menuBar(), m_parts.actions);

    Editor& editor = m_parts.editor;
    connect(&editor.document, &Document::settled, this, &MainWindow::refresh);
    connect(&editor.document, &Document::fileStateChanged, this, &MainWindow::refresh);
    connect(&editor.document.history(), &QUndoStack::indexChanged, this, &MainWindow::refresh);
    connect(&editor.workspace, &Workspace::changed, &m_parts.actions, &ActionSet::refresh);
    connect(&m_parts.watcher, &SourceWatcher::reloaded, &m_parts.actions, &ActionSet::withdrawMenus);
    connect(&editor.document, &Document::failed, this, &MainWindow::reportFailure);
    connect(&m_parts.actions, &ActionSet::failed, this, &MainWindow::reportFailure);
    m_parts.preferences.restoreOptions(editor.workspace);
    editor.document.open({});

    if (!restoreGeometry(m_parts.preferences.windowGeometry())) {
        // The frame that the system puts round the window takes room too.
        constexpr QSize usual(1440, 900);
        constexpr QSize frame(16, 64);
        resize(usual.boundedTo(screen()->availableSize() - frame));
        setWindowState(size() == usual ? Qt::WindowNoState : Qt::WindowMaximized);
    }
}

MainWindow::~MainWindow() {
    // The widgets refer to the parts, which as members would otherwise go first.
    delete statusBar();
    delete m_pages;
}

void MainWindow::reportFailure(const Error& error) {
    // What failed may fail again with each move of the mouse, and may be in the middle of painting.
    if (!std::exchange(m_isReportingFailure, true)) {
        QTimer::singleShot(0, this, [this, error] {
            m_parts.tools.cancel();
            m_parts.prompts.showError(tr("That could not be done. Your work is still open."), error);
            m_isReportingFailure = false;
        });
    }
}

void MainWindow::refresh() {
    const bool hasContent = !m_parts.editor.project().isEmpty();
    if (hasContent != (m_pages->currentWidget() == m_workbench)) {
        m_pages->setCurrentIndex(hasContent ? 1 : 0);
        if (hasContent) {
            m_workbench->canvas().setFocus();
        }
    }
    // "[*]" is Qt's mark for unsaved changes, and doubled it stands for itself.
    const bool isNamed =
        hasContent || m_parts.editor.document.isModified() || !m_parts.editor.document.path().isEmpty();
    setWindowTitle(isNamed ? projectTitle(m_parts).replace("[*]", "[*][*]") + "[*] – Hitmask" : "Hitmask[*]");
    setWindowModified(m_parts.editor.document.isModified());
    m_parts.actions.refresh();
}

void MainWindow::changeEvent(QEvent* event) {
    QMainWindow::changeEvent(event);
    if (event->type() != QEvent::ActivationChange) {
        return;
    }
    // Qt would give the keyboard to the first text field, where the tools' keys are only letters.
    if (focusWidget() == nullptr && m_pages->currentWidget() == m_workbench) {
        m_workbench->canvas().setFocus();
    }
    // Only another program can have written the files, so the window's own dialogs do not count as away.
    if (!isActiveWindow()) {
        m_wasAway = m_wasAway || QApplication::activeModalWidget() == nullptr;
    } else if (std::exchange(m_wasAway, false)) {
        QTimer::singleShot(0, this, [this] {
            followProjectFile(m_parts);
            m_parts.watcher.check();
            m_parts.exportStatus.check();
        });
    }
}

void MainWindow::keyPressEvent(QKeyEvent* event) {
    // From any list or field, or from none, back to where the tools' keys work.
    if (event->key() == Qt::Key_Escape && m_pages->currentWidget() == m_workbench) {
        m_workbench->canvas().setFocus();
    } else {
        QMainWindow::keyPressEvent(event);
    }
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(mayCloseProject(m_parts));
    if (event->isAccepted()) {
        m_parts.recovery.forget();
        m_parts.preferences.saveOptions(m_parts.editor.workspace);
        m_parts.preferences.saveWindow(saveGeometry(), m_workbench->layoutState());
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!localFilesIn(*event->mimeData()).isEmpty()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    // Later, since a dialog now would keep the program that the files came from waiting.
    QTimer::singleShot(0, this,
                       [this, paths = localFilesIn(*event->mimeData())] { openFiles(m_parts, paths); });
}

} // namespace hitmask::app
