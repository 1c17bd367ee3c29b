#pragma once

#include "model/base/result.hpp"

#include <QCommandLineParser>

namespace hitmask::app::cli {

/// Ends the program with status 2: the command line itself is wrong. A `Refusal` ends it with status 1.
struct UsageError {
    QString message;
};

/// A subcommand. To add one, write a file that returns one of these, and a row in `commands()`.
struct Command {
    QString name;
    QString summary;
    /// The forms that it takes, each without the leading `hitmask NAME`.
    QStringList synopses;
    QString description;
    QStringList examples;
    QList<QCommandLineOption> options;
    int leastArguments = 1;
    int mostArguments = 1;
    /// Gives the exit status.
    int (*run)(const QCommandLineParser&) = nullptr;
};

Command infoCommand();
Command newCommand();
Command exportCommand();
Command testCommand();
Command importMaskCommand();
Command checkCommand();

/// One line on standard output, or on standard error after the program's name.
void print(const QString& line);
void printDiagnostic(const QString& line);
void printWarning(const Error& warning);
/// The error's text, with its file named from the working folder where that is shorter.
QString describe(Error error);
QString shortPath(const QString& path);

/// An option's value as a whole number in a range.
int integerValue(const QString& option, const QString& text, int least, int most);

} // namespace hitmask::app::cli
