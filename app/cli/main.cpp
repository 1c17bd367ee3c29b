#include "cli/help.hpp"
#include "formats/disk/files.hpp"

#include <QCoreApplication>

#include <algorithm>

namespace hitmask::app::cli {
namespace {

std::vector<Command> commands() {
    return {infoCommand(), newCommand(), exportCommand(), testCommand(), importMaskCommand(), checkCommand()};
}

int runCommand(const Command& command, const QStringList& words) {
    QCommandLineParser parser;
    parser.addOptions(command.options);
    parser.addOption(QCommandLineOption(QStringList{"h", "help"}));
    if (!parser.parse(words)) {
        throw UsageError{parser.errorText()};
    }
    if (parser.isSet("help")) {
        print(commandHelp(command));
        return 0;
    }
    const qsizetype count = parser.positionalArguments().size();
    if (count < command.leastArguments || count > command.mostArguments) {
        throw UsageError{"Expected: hitmask " + command.name + ' ' + command.synopses.front()};
    }
    return command.run(parser);
}

int runProgram(const QStringList& words) {
    const std::vector<Command> all = commands();
    const QString first = words.value(0);
    const auto command = std::ranges::find(all, first, &Command::name);
    try {
        if (command != all.end()) {
            return runCommand(*command, words);
        }
        if (first == "--version") {
            print("hitmask " HITMASK_VERSION);
        } else if (first == "--man-page") {
            print(manualPage(all));
        } else if (first == "--help" || first == "-h" || first == "help") {
            const auto topic = std::ranges::find(all, words.value(1), &Command::name);
            print(topic == all.end() ? programHelp(all) : commandHelp(*topic));
        } else {
            throw UsageError{words.isEmpty() ? "Name a command." : "There is no command \"" + first + "\"."};
        }
        return 0;
    } catch (const UsageError& wrong) {
        printDiagnostic(wrong.message);
        printDiagnostic("See \"hitmask " + (command == all.end() ? QString() : first + ' ') + "--help\".");
        return 2;
    } catch (...) {
        printDiagnostic(describe(errorBeingHandled(words.value(1))));
    }
    return 1;
}

} // namespace
} // namespace hitmask::app::cli

int main(int argc, char* argv[]) {
    const QCoreApplication application(argc, argv);
    hitmask::app::surviveFileSizeLimit();
    return hitmask::app::cli::runProgram(QCoreApplication::arguments().mid(1));
}
