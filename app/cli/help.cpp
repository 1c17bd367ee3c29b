#include "cli/help.hpp"

namespace hitmask::app::cli {
namespace {

constexpr int helpWidth = 100;

/// `label`, then the text from column `indent` on, broken at spaces.
QString wrapped(const QString& label, int indent, const QString& text) {
    QStringList lines = {label.leftJustified(indent)};
    for (const QString& word : text.split(' ', Qt::SkipEmptyParts)) {
        if (lines.back().size() + 1 + word.size() > helpWidth) {
            lines.append(QString(indent, ' '));
        }
        lines.back() += (lines.back().size() > indent ? " " : "") + word;
    }
    return lines.join('\n');
}

} // namespace

QString optionLabel(const QCommandLineOption& option) {
    QStringList names;
    for (const QString& name : option.names()) {
        names.append((name.size() == 1 ? "-" : "--") + name);
    }
    return names.join(", ") + ' ' + option.valueName();
}

QString programHelp(const std::vector<Command>& commands) {
    QStringList lines = {"Usage: hitmask COMMAND [ARGUMENTS]", "",
                         "Makes pixel-perfect collision masks from sprites, tilesets and maps.", "",
                         "Commands:"};
    for (const Command& command : commands) {
        lines.append(wrapped("  " + command.name, 15, command.summary));
    }
    lines << ""
          << "Examples:";
    for (const Command& command : commands) {
        lines.append("  hitmask " + command.name + ' ' + command.examples.front());
    }
    lines << ""
          << R"("hitmask COMMAND --help" lists a command's options; "hitmask --version" prints the version.)"
          << "Exit status: 0 done, 1 bad input or a failed check, 2 wrong usage.";
    return lines.join('\n');
}

QString commandHelp(const Command& command) {
    QStringList lines;
    for (const QString& synopsis : command.synopses) {
        lines.append((lines.isEmpty() ? "Usage: hitmask " : "       hitmask ") + command.name + ' ' +
                     synopsis);
    }
    lines << "" << wrapped({}, 0, command.summary + ' ' + command.description);
    if (!command.options.isEmpty()) {
        lines << ""
              << "Options:";
    }
    for (const QCommandLineOption& option : command.options) {
        lines.append(wrapped("  " + optionLabel(option), 28, option.description()));
    }
    lines << ""
          << "Examples:";
    for (const QString& example : command.examples) {
        lines.append("  hitmask " + command.name + ' ' + example);
    }
    return lines.join('\n');
}

} // namespace hitmask::app::cli
