#include "cli/input.hpp"
#include "cli/source_options.hpp"
#include "formats/export/exporters.hpp"

#include <algorithm>

namespace hitmask::app::cli {
namespace {

QString formatList() {
    QStringList formats;
    std::ranges::transform(exporters(), std::back_inserter(formats), &Exporter::format);
    return formats.join(", ");
}

/// One flag for each option that some exporter declares.
QList<QCommandLineOption> formatOptions() {
    QList<QCommandLineOption> flags;
    QStringList names;
    for (const Exporter& exporter : exporters()) {
        for (const ExportOption& option : exporter.options) {
            if (!names.contains(option.name)) {
                names.append(option.name);
                flags.append({option.name, option.help, "NAME"});
            }
        }
    }
    return flags;
}

ExportTarget targetFromOptions(const QCommandLineParser& parser) {
    const QString path = absolutePath(parser.value("output"));
    const Exporter* exporter =
        parser.isSet("format") ? exporterNamed(parser.value("format")) : exporterForPath(path);
    if (exporter == nullptr) {
        throw UsageError{"Name the format with --format or the output's extension: " + formatList() + '.'};
    }
    ExportTarget target{path, exporter->format};
    for (const QCommandLineOption& flag : formatOptions()) {
        const QString name = flag.names().front();
        if (!parser.isSet(flag)) {
            continue;
        }
        if (std::ranges::find(exporter->options, name, &ExportOption::name) == exporter->options.end()) {
            throw UsageError{"The format " + target.format + " has no --" + name + '.'};
        }
        target.options[name] = parser.value(flag);
    }
    return target;
}

int runExport(const QCommandLineParser& parser) {
    std::vector<ExportTarget> targets;
    if (parser.isSet("output")) {
        targets = {targetFromOptions(parser)};
    } else if (parser.isSet("format") ||
               std::ranges::any_of(formatOptions(), [&](const auto& flag) { return parser.isSet(flag); })) {
        throw UsageError{"A format and its options need an output: add -o OUT."};
    }
    const Input input = openInput(parser);
    if (targets.empty()) {
        targets = input.project.exports;
    }
    if (targets.empty()) {
        throw UsageError{input.projectPath.isEmpty()
                             ? "Name the output with -o OUT."
                             : "The project has no exports yet. Name one with -o OUT."};
    }
    reportProblems(input.project);
    for (const QString& path : require(writeExports(input.project, targets, input.files()))) {
        print("Wrote " + shortPath(path));
    }
    return 0;
}

} // namespace

Command exportCommand() {
    return {"export",
            "Write masks for a game to load.",
            {"INPUT -o OUT [--format FORMAT] [OPTIONS]", "GAME.hmproj"},
            "INPUT is a source or a project. Without -o, a project repeats its own exports.",
            {"tiles.png --grid 16x16 -o tiles.hitmask", "sprites.bmp --rule key --key '#ff00ff' -o mask.png",
             "game.hmproj"},
            QList<QCommandLineOption>{
                {{"o", "output"}, "The file to write.", "OUT"},
                {"format", "One of " + formatList() + " (default: by the output's extension).", "FORMAT"}} +
                formatOptions() + sourceOptions(),
            1,
            1,
            runExport};
}

} // namespace hitmask::app::cli
