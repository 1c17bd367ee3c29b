#include "cli/input.hpp"

#include "cli/level_options.hpp"
#include "formats/project/project_file.hpp"
#include "model/attaching/attaching.hpp"
#include "model/levels/level_proposal.hpp"
#include "model/levels/level_warnings.hpp"

#include <QFileInfo>

namespace hitmask::app::cli {

QStringList Input::andProject(const QStringList& files) const {
    return file.path.isEmpty() ? files : files + QStringList(file.path);
}

FileData Input::change(Project project) {
    snapshot = attach(std::move(project), library, snapshot);
    return orThrow(projectReplacing(file, snapshot, library));
}

Input openProject(const QString& path, Access access) {
    if (QFileInfo::exists(path) && !isProjectFile(path)) {
        throw Refusal{{path, "It is not a Hitmask project.", "Start one with \"hitmask new\"."}};
    }
    auto lock = access == Access::Change ? orThrow(lockProject(path)) : nullptr;
    return {orThrow(OpenedProject::read(absolutePath(path))), std::move(lock)};
}

Input openSources(const QStringList& paths, const QCommandLineParser& parser) {
    const SourceOptions options(parser);
    Snapshot proposed;
    Project project = emptyProject();
    SourceLibrary library;
    for (const QString& path : paths) {
        const QStringList files = {absolutePath(path)};
        const Source source = orThrow(library.read(files));
        orThrow(
            addSource(project, files, source, options.settingsFor(source, files[0]), project.layers[0].id));
        if (options.proposes()) {
            proposed = withProposedLevels(std::move(project), library, proposed, options.given());
            project = proposed.project;
        }
    }
    project.keepsTiles = options.proposes() || parser.isSet("keep-tiles");
    Input input{OpenedProject::of(std::move(project), std::move(library))};
    input.snapshot = attach(withMapOptions(input.snapshot, options), input.library, input.snapshot);
    warnOfIdleOptions(input.snapshot, options);
    return input;
}

Input openInput(const QCommandLineParser& parser, Access access) {
    const QString path = parser.positionalArguments().front();
    if (!isProjectFile(path)) {
        return openSources({path}, parser);
    }
    rejectSourceOptions(parser, "a project, which has its own settings");
    return openProject(path, access);
}

void reportProblems(const Snapshot& snapshot) {
    for (const Problem& problem : findAllProblems(snapshot)) {
        if (problem.preventsExport()) {
            throw Refusal{problem.error};
        }
        printWarning(problem.error);
    }
}

bool isMaskFile(const QString& path) {
    const Result<FileData> file = readFile(path);
    Status status = HM_ERROR_NOT_A_MASK_FILE;
    if (file) {
        File::load(file->bytes.constData(), file->bytes.size(), &status);
    }
    return status != HM_ERROR_NOT_A_MASK_FILE || path.endsWith(".hitmask", Qt::CaseInsensitive);
}

File loadMaskFile(const FileData& file) {
    Status status = HM_OK;
    std::optional<File> loaded = File::load(file.bytes.constData(), file.bytes.size(), &status);
    if (!loaded) {
        throw Refusal{{file.path, QString("It cannot be loaded: %1.").arg(message(status)),
                       status == HM_ERROR_NEWER_VERSION ? "Use a newer Hitmask." : "Export it again."}};
    }
    return std::move(*loaded);
}

} // namespace hitmask::app::cli
