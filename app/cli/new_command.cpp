#include "cli/input.hpp"
#include "cli/source_options.hpp"

#include <QFileInfo>

namespace hitmask::app::cli {
namespace {

int runNew(const QCommandLineParser& parser) {
    if (!parser.isSet("output")) {
        throw UsageError{"Name the project with -o GAME.hmproj."};
    }
    const QString path = absolutePath(parser.value("output"));
    const Input input = openSources(parser.positionalArguments(), parser);
    reportProblems(input.snapshot);
    const auto lock = orThrow(lockProject(path));
    const FileData file = orThrow(projectReplacing({path}, input.snapshot, input.library));
    if (QFileInfo::exists(path) && !parser.isSet("force")) {
        throw Refusal{{path, "It exists, and may hold hand edits.", "Choose another name, or add --force."}};
    }
    orThrow(writeFiles({file}));
    print("Wrote " + shortPath(path));
    return 0;
}

} // namespace

Command newCommand() {
    return {"new",
            "Start a project from sources.",
            {"SOURCE... -o GAME.hmproj [OPTIONS]"},
            "The options apply to every source.",
            {"tiles.png hero.png --grid 16x16 -o game.hmproj"},
            QList<QCommandLineOption>{{{"o", "output"}, "The project to write.", "FILE"},
                                      {"force", "Replace the project if it exists."}} +
                sourceOptions(),
            1,
            std::numeric_limits<int>::max(),
            runNew};
}

} // namespace hitmask::app::cli
