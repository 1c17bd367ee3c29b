#include "cli/input.hpp"
#include "cli/source_options.hpp"
#include "formats/export/exporters.hpp"
#include "formats/project/project_file.hpp"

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

/// One flag for each option that some exporter declares.
QList<QCommandLineOption> formatOptions() {
    QList<QCommandLineOption> flags;
    QStringList names;
    for (const Exporter& exporter : exporters()) {
        for (const ExportOption& option : exporter.options) {
            if (!names.contains(option.name)) {
                names.append(option.name);
                flags.append({option.name, option.help, valueNameOf(option)});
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
        const QString value = target.options[option.name] = parser.value(option.name);
        if (const std::optional<QString> wanted = option.objectionTo(value)) {
            throw UsageError{QString("--%1 takes %2, not \"%3\".").arg(option.name, *wanted, value)};
        }
    }
    return target;
}

/// Adds the export to the project, in place of any to the same file, and gives the project's new file.
FileData rememberExport(Input& input, const ExportTarget& target) {
    if (input.projectPath.isEmpty()) {
        throw UsageError{"Only a project can remember an export. Start one with \"hitmask new\"."};
    }
    std::vector<ExportTarget>& exports = input.project.exports;
    const auto earlier = std::ranges::find(exports, target.path, &ExportTarget::path);
    (earlier != exports.end() ? *earlier : exports.emplace_back()) = target;
    return {input.projectPath, projectText(input.project, input.projectPath)};
}

/// A rule in Make's syntax, which Ninja and CMake read too.
FileData depfile(const QString& path, const std::vector<ExportTarget>& targets, const QStringList& inputs) {
    const auto escaped = [](QString file) {
        return file.replace(' ', "\\ ").replace('#', "\\#").replace('$', "$$");
    };
    const auto isTarget = [&](const QString& file) {
        return std::ranges::any_of(targets,
                                   [&](const auto& target) { return isSameFile(target.path, file); });
    };
    if (isTarget(path) ||
        std::ranges::any_of(inputs, [&](const QString& input) { return isSameFile(input, path); })) {
        throw InputError{{path, "The export reads or writes this file, so it is not overwritten.",
                          "Give the depfile another name."}};
    }
    QStringList outputs;
    for (const ExportTarget& target : targets) {
        outputs.append(escaped(target.path));
    }
    QString rule = outputs.join(' ') + ':';
    for (const QString& input : inputs) {
        // A tileset that is both read and amended cannot wait for itself.
        rule += isTarget(input) ? QString() : " \\\n  " + escaped(input);
    }
    return {path, rule.toUtf8() + '\n'};
}

int runExport(const QCommandLineParser& parser) {
    std::vector<ExportTarget> targets;
    if (parser.isSet("output")) {
        targets = {targetFromOptions(parser)};
    } else if (parser.isSet("format") || parser.isSet("remember") || !givenFormatOptions(parser).isEmpty()) {
        throw UsageError{"A format, its options and --remember need an output: add -o OUT."};
    }
    Input input = openInput(parser);
    if (targets.empty()) {
        targets = input.project.exports;
    }
    if (targets.empty()) {
        throw UsageError{input.projectPath.isEmpty()
                             ? "Name the output with -o OUT."
                             : "The project has no exports yet. Add one with -o OUT --remember."};
    }
    std::vector<FileData> others;
    if (parser.isSet("remember")) {
        others.push_back(rememberExport(input, targets.front()));
    }
    if (parser.isSet("depfile")) {
        others.push_back(depfile(absolutePath(parser.value("depfile")), targets, input.files()));
    }
    reportProblems(input.project);
    for (const QString& path : require(writeExports(input.project, targets, input.files(), others))) {
        print("Wrote " + shortPath(path));
    }
    return 0;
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
