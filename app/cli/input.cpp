#include "cli/input.hpp"

#include "cli/source_options.hpp"
#include "formats/project/project_file.hpp"
#include "model/snapshot/problems.hpp"

#include <QFileInfo>

namespace hitmask::app::cli {

QStringList Input::files() const {
    return library.filesOf(project) + (projectPath.isEmpty() ? QStringList() : QStringList(projectPath));
}

Input openProject(const QString& path) {
    if (QFileInfo::exists(path) && !isProjectFile(path)) {
        throw InputError{{path, "It is not a Hitmask project.", "Start one with \"hitmask new\"."}};
    }
    Input input{require(readProject(absolutePath(path))), {}, absolutePath(path)};
    input.library.attach(input.project);
    return input;
}

Input openSources(const QStringList& paths, const QCommandLineParser& parser) {
    const SourceOptions options(parser);
    Input input{emptyProject(), {}, {}};
    for (const QString& path : paths) {
        const QStringList files = {absolutePath(path)};
        const Source source = require(input.library.read(files));
        require(addSource(input.project, files, source, options.settingsFor(source, files[0]),
                          input.project.layers[0].id));
    }
    if (options.choosesMapLayers() && input.project.maps.empty()) {
        throw InputError{{absolutePath(paths.front()), "It is not a map, so it has no map layers to choose.",
                          "Use it without --map-layer and --int-grid."}};
    }
    input.library.attach(input.project);
    return input;
}

Input openInput(const QCommandLineParser& parser) {
    const QString path = parser.positionalArguments().front();
    if (!isProjectFile(path)) {
        return openSources({path}, parser);
    }
    rejectSourceOptions(parser, "a project, which has its own settings");
    return openProject(path);
}

void reportProblems(const Project& project) {
    for (const Problem& problem : findProblems(project)) {
        if (problem.preventsExport()) {
            throw InputError{problem.error};
        }
        printDiagnostic("warning: " + describe(problem.error));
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
        throw InputError{{file.path, QString("It cannot be loaded: %1.").arg(message(status)),
                          status == HM_ERROR_NEWER_VERSION ? "Use a newer Hitmask." : "Export it again."}};
    }
    return std::move(*loaded);
}

} // namespace hitmask::app::cli
