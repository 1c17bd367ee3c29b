#include "cli/help.hpp"

namespace hitmask::app::cli {
namespace {

/// One line of text, which roff then neither obeys nor prettifies.
QString roffLine(const QString& text) {
    return "\\&" + text.trimmed().replace('\\', "\\e").replace('-', "\\-").replace('\'', "\\(aq") + '\n';
}

QString invocationLines(const Command& command, const QStringList& forms) {
    QString lines = ".PP\n.EX\n";
    for (const QString& form : forms) {
        lines += roffLine("hitmask " + command.name + ' ' + form);
    }
    return lines + ".EE\n";
}

QString commandSection(const Command& command) {
    QString text = ".SS " + roffLine(command.name) + invocationLines(command, command.synopses) + ".PP\n" +
                   roffLine(command.summary + ' ' + command.description);
    for (const QCommandLineOption& option : command.options) {
        text += ".TP\n.B\n" + roffLine(optionLabel(option)) + roffLine(option.description());
    }
    return text + ".PP\nFor example:\n" + invocationLines(command, command.examples);
}

} // namespace

QString manualPage(const std::vector<Command>& commands) {
    QString page = R"(.TH HITMASK 1 "" "Hitmask )" HITMASK_VERSION R"("
.nh
.ad l
.SH NAME
hitmask \- make pixel-perfect collision masks from sprites, tilesets and maps
.SH SYNOPSIS
.B hitmask
.I COMMAND
.RI [ ARGUMENTS ]
.br
.B hitmask
.BR \-\-help " | " \-\-version " | " \-\-man\-page
.SH DESCRIPTION
A SOURCE is any file that
.BR hitmask\-editor (1)
opens as art.
An INPUT is a source or a project, which is a
.I .hmproj
file.
What a game loads is a
.I .hitmask
file.
No command needs a display.
.SH COMMANDS
)";
    for (const Command& command : commands) {
        page += commandSection(command);
    }
    return page + R"(.SH EXIT STATUS
0 when done, 1 for bad input or a failed check, 2 for wrong usage.
A command that fails leaves earlier output as it was.
.SH SEE ALSO
.BR hitmask\-editor (1),
and the manual in
.IR share/doc/hitmask .)";
}

} // namespace hitmask::app::cli
