#include "cli/depfile.hpp"
#include "cli/input.hpp"
#include "cli/source_options.hpp"

#include <algorithm>

namespace hitmask::app::cli {
namespace {

QString formatList() {
    QStringList formats;
    std::ranges::transform(exporters(), std::back_inserter(formats), &Exporter::format);
    return formats.join(", ");
}

QString valueNameOf(const ExportOption& option) {
    switch (option.kind) {
    case ExportOption::Kind::Choice: return "WORD";
    case ExportOption::Kind::Number: return *option.unit != '\0' ? QString(option.unit).toUpper() : "N";
    default: return "NAME";
    }
}

/// A sentence on the formats that take the flag several times, if any do, with the defaults of their own.
QString repeatsOf(const ExportOption& flag) {
    QStringList formats;
    for (const Exporter& exporter : exporters()) {
        for (const ExportOption& option : exporter.options) {
            if (option.isList && qstrcmp(option.name, flag.name) == 0) {
                const QString usual = QString(option.whenEmpty).toLower();
                formats.append(exporter.format + (usual.isEmpty() ? QString() : " (default: " + usual + ')'));
            }
        }
    }
    return formats.isEmpty() ? QString() : " Repeatable for " + formats.join(", ") + '.';
}

/// One flag for each option that some exporter declares.
QList<QCommandLineOption> formatOptions() {
    QList<QCommandLineOption> flags;
    QStringList names;
    for (const Exporter& exporter : exporters()) {
        for (const ExportOption& option : exporter.options) {
            if (!names.contains(option.name)) {
                names.append(option.name);
                flags.append({option.name, option.help + repeatsOf(option), valueNameOf(option)});
            }
        }
    }
    return flags;
}

QStringList givenFormatOptions(const QCommandLineParser& parser) {
    QStringList names;
    for (const QCommandLineOption& flag : formatOptions()) {
        if (parser.isSet(flag)) {
            names.append(flag.names().front());
        }
    }
    return names;
}

/// Where formats share an extension, the options tell them apart.
const Exporter& exporterFromOptions(const QCommandLineParser& parser, const QString& path) {
    const bool isNamed = parser.isSet("format");
    const Exporter* usual = isNamed ? exporterNamed(parser.value("format")) : exporterForPath(path);
    if (usual == nullptr) {
        throw UsageError{"Name the format with --format or the output's extension: " + formatList() + '.'};
    }
    const QStringList given = givenFormatOptions(parser);
    for (const Exporter& exporter : exporters()) {
        const bool isCandidate =
            isNamed ? &exporter == usual : qstrcmp(exporter.extension, usual->extension) == 0;
        if (isCandidate &&
            std::ranges::all_of(given, [&](const QString& name) { return exporter.hasOption(name); })) {
            return exporter;
        }
    }
    const auto lacking =
        std::ranges::find_if(given, [&](const QString& name) { return !usual->hasOption(name); });
    throw UsageError{QString("The format %1 has no --%2.").arg(usual->format, *lacking)};
}

ExportTarget targetFromOptions(const QCommandLineParser& parser) {
    const QString path = absolutePath(parser.value("output"));
    const Exporter& exporter = exporterFromOptions(parser, path);
    ExportTarget target{path, exporter.format};
    for (const ExportOption& option : exporter.options) {
        if (!parser.isSet(option.name)) {
            continue;
        }
        QStringList values = parser.values(option.name);
        values.removeDuplicates();
        const bool takesName =
            option.kind == ExportOption::Kind::Layer || option.kind == ExportOption::Kind::Sheet;
        if (takesName && !option.isList && values.size() > 1) {
            throw UsageError{QString("The format %1 takes one --%2.").arg(exporter.format, option.name)};
        }
        const QString value = target.options[option.name] =
            option.isList ? values.join('\n') : parser.value(option.name);
        if (const std::optional<QString> wanted = option.objectionTo(value)) {
            throw UsageError{QString("--%1 takes %2, not \"%3\".").arg(option.name, *wanted, value)};
        }
    }
    return target;
}

/// Adds the export to the project, in place of any to the same file, and gives the project's new file.
FileData rememberExport(Input& input, const ExportTarget& target) {
    if (input.file.path.isEmpty()) {
        throw UsageError{"Only a project can remember an export. Start one with \"hitmask new\"."};
    }
    Project project = input.snapshot.project;
    const auto earlier = std::ranges::find(project.exports, target.path, &ExportTarget::path);
    (earlier != project.exports.end() ? *earlier : project.exports.emplace_back()) = target;
    return input.change(std::move(project));
}

int runExport(const QCommandLineParser& parser) {
    std::vector<ExportTarget> targets;
    if (parser.isSet("output")) {
        targets = {targetFromOptions(parser)};
    } else if (parser.isSet("format") || parser.isSet("remember") || !givenFormatOptions(parser).isEmpty()) {
        throw UsageError{"A format, its options and --remember need an output: add -o OUT."};
    }
    Input input = openInput(parser, parser.isSet("remember") ? Access::Change : Access::Read);
    if (targets.empty()) {
        targets = input.snapshot.project.exports;
    }
    if (targets.empty()) {
        throw UsageError{input.file.path.isEmpty()
                             ? "Name the output with -o OUT."
                             : "The project has no exports yet. Add one with -o OUT --remember."};
    }
    std::vector<FileData> others;
    if (parser.isSet("remember")) {
        others.push_back(rememberExport(input, targets.front()));
    }
    reportProblems(input.snapshot);
    const QStringList named = input.andProject(input.library.filesNamedBy(input.snapshot));
    PreparedExports exports = orThrow(prepareExports(input.snapshot, targets, named));
    if (parser.isSet("depfile")) {
        const QString path = absolutePath(parser.value("depfile"));
        orThrow(checkDepfilePath(path, input.snapshot.project, named));
        others.push_back(orThrow(depfileFor(
            path, exports, input.andProject(input.library.filesOf(input.snapshot)), parser.value("output"))));
        // Make goes by dates, and would ask for an unchanged frame again and again.
        for (PreparedExports::Output& output : exports.outputs) {
            output.needsWriting = output.needsWriting || (output.isMain && !named.contains(output.file.path));
        }
    }
    orThrow(exports.write(std::move(others)));
    for (const QString& path : exports.paths()) {
        print("Wrote " + shortPath(path));
    }
    for (const Error& doubt : exports.doubts) {
        printWarning(doubt);
    }
    for (const Error& warning : exports.staleFiles) {
        printWarning(warning);
    }
    for (const Error& unknown : exports.unknown) {
        printDiagnostic(describe(unknown));
    }
    return exports.unknown.empty() ? 0 : 1;
}

} // namespace

Command exportCommand() {
    return {
        "export",
        "Write masks for a game to load.",
        {"INPUT -o OUT [--format FORMAT] [OPTIONS]", "GAME.hmproj"},
        "INPUT is a source or a project. Without -o, a project repeats its own exports. Onto a Tiled "
        "tileset that exists, an export replaces only the shapes of an earlier one.",
        {"tiles.png --grid 16x16 -o tiles.hitmask", "sprites.bmp --rule key --key '#ff00ff' -o mask.png",
         "tiles.tsx -o tiles.tsx --max-error 1.5", "game.hmproj -o assets/game.hitmask --remember",
         "game.hmproj"},
        QList<QCommandLineOption>{
            {{"o", "output"}, "The file to write.", "OUT"},
            {"format", "One of " + formatList() + " (default: by the output's extension and the options).",
             "FORMAT"},
            {"remember", "Also save this export in the project, in place of any to the same file."},
            {"depfile", "Also list the files that were read, as a rule for Make or Ninja.", "FILE"}} +
            formatOptions() + sourceOptions(),
        1,
        1,
        runExport};
}

} // namespace hitmask::app::cli
