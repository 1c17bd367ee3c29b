#include "formats/export/exporters.hpp"

#include "formats/export/hitmask_export.hpp"
#include "formats/export/png_export.hpp"
#include "model/problems.hpp"

#include <QFileInfo>

#include <algorithm>

namespace hitmask::app {
namespace {

const Exporter* findExporter(const QString& word, const char* Exporter::*member) {
    const auto found = std::ranges::find(exporters(), word.toLower(), member);
    return found == exporters().end() ? nullptr : &*found;
}

} // namespace

bool Exporter::hasOption(const QString& name) const {
    return std::ranges::find(options, name, &ExportOption::name) != options.end();
}

std::span<const Exporter> exporters() {
    static constexpr auto table = std::to_array<Exporter>({
        {"hitmask",
         "Hitmask file",
         "Everything, for the Hitmask library or its pygame module.",
         "hitmask",
         {},
         renderHitmask},
        {"png", "PNG of a sheet", "A sheet's masks as alpha, in the layout of its art.", "png", pngOptions,
         renderPng},
    });
    return table;
}

const Exporter* exporterNamed(const QString& format) {
    return findExporter(format, &Exporter::format);
}

const Exporter* exporterForPath(const QString& path) {
    return findExporter(QFileInfo(path).suffix(), &Exporter::extension);
}

Result<std::vector<FileData>> renderExports(const Project& project,
                                            const std::vector<ExportTarget>& targets) {
    if (const std::vector<Problem> problems = findProblems(project);
        !problems.empty() && problems[0].preventsExport()) {
        return problems[0].error;
    }
    std::vector<FileData> files;
    for (const ExportTarget& target : targets) {
        const Exporter* exporter = exporterNamed(target.format);
        if (exporter == nullptr) {
            return Error{target.path,
                         QObject::tr("There is no export format named \"%1\".").arg(target.format),
                         QObject::tr("Remove this export from the project.")};
        }
        const Result<std::vector<FileData>> rendered = exporter->render(project, target);
        if (!rendered) {
            return rendered.error();
        }
        files.insert(files.end(), rendered->begin(), rendered->end());
    }
    return files;
}

Result<QStringList> writeExports(const Project& project, const std::vector<ExportTarget>& targets,
                                 const QStringList& inputs) {
    const Result<std::vector<FileData>> files = renderExports(project, targets);
    if (!files) {
        return files.error();
    }
    QStringList paths;
    for (const FileData& file : *files) {
        if (std::ranges::any_of(inputs, [&](const QString& input) { return isSameFile(input, file.path); })) {
            return Error{file.path,
                         QObject::tr("The masks are made from this file, so it is not overwritten."),
                         QObject::tr("Export under another name.")};
        }
        paths.append(file.path);
    }
    if (const Failure failure = writeFiles(*files)) {
        return *failure;
    }
    return paths;
}

Failure findStaleExport(const Project& project) {
    const Result<std::vector<FileData>> files = renderExports(project, project.exports);
    if (!files) {
        return files.error();
    }
    for (const FileData& file : *files) {
        if (const Result<FileData> written = readFile(file.path); !written || written->bytes != file.bytes) {
            return Error{file.path,
                         written ? QObject::tr("This export is out of date.")
                                 : QObject::tr("This export is missing."),
                         QObject::tr("Export the project again.")};
        }
    }
    return std::nullopt;
}

} // namespace hitmask::app
