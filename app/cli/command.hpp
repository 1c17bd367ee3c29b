#pragma once

#include "model/base/error.hpp"

#include <QCommandLineParser>

namespace hitmask::app::cli {

/// Ends the program with status 2: the command line itself is wrong.
struct UsageError {
    QString message;
};

/// Ends the program with status 1: a file is at fault.
struct InputError {
    Error error;
};

template <typename Value>
Value require(Result<Value> result) {
    if (!result) {
        throw InputError{result.error()};
    }
    return std::move(*result);
}

inline void require(const Failure& failure) {
    if (failure) {
        throw InputError{*failure};
    }
}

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
/// The error's text, with its file named from the working folder where that is shorter.
QString describe(Error error);
QString shortPath(const QString& path);

/// An option's value as a whole number in a range.
int integerValue(const QString& option, const QString& text, int least, int most);

} // namespace hitmask::app::cli
