#include "cli/input.hpp"
#include "formats/export/exporting.hpp"
#include "model/snapshot/problems.hpp"

namespace hitmask::app::cli {
namespace {

int runCheck(const QCommandLineParser& parser) {
    const Input input = openProject(parser.positionalArguments().front());
    bool hasFailed = false;
    bool canExport = true;
    for (const Problem& problem : findProblems(input.snapshot)) {
        const bool isWarning = problem.kind == Problem::Kind::Warning;
        printDiagnostic((isWarning ? "warning: " : "") + describe(problem.error));
        hasFailed = hasFailed || !isWarning;
        canExport = canExport && !problem.preventsExport();
    }
    if (canExport) {
        orThrow(checkExportsAreCurrent(input.snapshot));
    }
    if (!hasFailed) {
        print(shortPath(input.file.path) + " is in order.");
    }
    return hasFailed ? 1 : 0;
}

} // namespace

Command checkCommand() {
    return {"check",
            "Fail if a project needs attention.",
            {"GAME.hmproj"},
            "For a game's CI: it fails when a file is missing, art has changed under hand edits, hand edits "
            "match "
            "no frame, or an export is out of date. It writes nothing.",
            {"game.hmproj"},
            {},
            1,
            1,
            runCheck};
}

} // namespace hitmask::app::cli
