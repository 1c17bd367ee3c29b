#include "cli/input.hpp"
#include "formats/export/exporting.hpp"
#include "model/advice/advice.hpp"
#include "model/levels/level_warnings.hpp"

namespace hitmask::app::cli {
namespace {

void mentionAdvice(const Snapshot& snapshot) {
    constexpr std::size_t mostListed = 50;
    const std::vector<Advice> all = AdviceFinder().find(snapshot);
    for (const Advice& advice : std::span(all).first(std::min(all.size(), mostListed))) {
        const Sheet& sheet = *snapshot.sheet(advice.sheet);
        printDiagnostic(QString(R"(advice: Frame %1 of "%2" on "%3": %4. Try %5.)")
                            .arg(sheet.art->frameName(advice.frame), sheet.name,
                                 snapshot.project.layer(advice.layer)->name, advice.faultsInWords(),
                                 advice.fixInWords()));
    }
    if (!all.empty()) {
        printDiagnostic(
            QString("advice: %1 in all. Fix or accept them under Review in the editor.").arg(all.size()));
    }
}

int runCheck(const QCommandLineParser& parser) {
    const Input input = openProject(parser.positionalArguments().front());
    bool hasFailed = false;
    bool canExport = true;
    for (const Problem& problem : findAllProblems(input.snapshot)) {
        const bool isWarning = problem.isWarning();
        printDiagnostic((isWarning ? "warning: " : "") + describe(problem.error));
        hasFailed = hasFailed || !isWarning;
        canExport = canExport && !problem.preventsExport();
    }
    if (canExport) {
        mentionAdvice(input.snapshot);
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
            "match no frame, a map has a new layer or shows a tile that has moved, or an export is out of "
            "date. Masks that only look wrong are mentioned as "
            "advice. It writes nothing.",
            {"game.hmproj"},
            {},
            1,
            1,
            runCheck};
}

} // namespace hitmask::app::cli
