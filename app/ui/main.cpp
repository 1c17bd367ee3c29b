#include "ui/commands/project_commands.hpp"
#include "ui/window/application.hpp"
#include "ui/window/main_window.hpp"

#include <QCommandLineParser>
#include <QStandardPaths>

#include <cstdlib>

namespace hitmask::app {
namespace {

int runWindow(const Application& application, const QStringList& files, bool wantsSample) {
    QSettings settings("hitmask", "editor");
    SystemPrompts prompts;
    MainWindow window({settings, prompts, QStandardPaths::writableLocation(QStandardPaths::AppDataLocation)});
    prompts.setOwner(&window);
    QObject::connect(&application, &Application::failed, &window, &MainWindow::reportFailure);
    window.show();

    QTimer::singleShot(0, &window, [&] { startWith(window.parts(), files, wantsSample); });
    return QApplication::exec();
}

} // namespace
} // namespace hitmask::app

int main(int argc, char* argv[]) {
    using namespace hitmask::app;

    surviveFileSizeLimit();
    const Application application(argc, argv);
    QApplication::setApplicationName("hitmask");
    QApplication::setApplicationVersion(HITMASK_VERSION);
    QApplication::setDesktopFileName("hitmask");

    QCommandLineParser parser;
    parser.setApplicationDescription("The editor for pixel-perfect collision masks.");
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOption({"sample", "Open the built-in sample."});
    parser.addPositionalArgument("FILE", "A project, or images, tilesets and maps to start one from.",
                                 "[FILE...]");
    parser.process(application);

    const int status = runWindow(application, parser.positionalArguments(), parser.isSet("sample"));
    // All that writes files has ended with the window. What still runs, such as the decoding of one huge
    // picture, cannot be interrupted, and nobody wants its result.
    if (hasUnfinishedWork()) {
        std::_Exit(status);
    }
    return status;
}
