#include "ui/commands/project_commands.hpp"
#include "ui/window/main_window.hpp"

#include <QApplication>
#include <QCommandLineParser>
#include <QStandardPaths>

int main(int argc, char* argv[]) {
    using namespace hitmask::app;

    const QApplication application(argc, argv);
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

    QSettings settings("hitmask", "editor");
    SystemPrompts prompts;
    MainWindow window({settings, prompts, QStandardPaths::writableLocation(QStandardPaths::AppDataLocation)});
    prompts.setOwner(&window);
    window.show();

    QTimer::singleShot(
        0, &window, [&] { startWith(window.parts(), parser.positionalArguments(), parser.isSet("sample")); });
    return QApplication::exec();
}
