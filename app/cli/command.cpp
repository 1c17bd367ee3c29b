#include "cli/command.hpp"

#include <QDir>

#include <cstdio>

namespace hitmask::app::cli {

void print(const QString& line) {
    std::fputs(qUtf8Printable(line + '\n'), stdout);
}

void printDiagnostic(const QString& line) {
    std::fputs(qUtf8Printable("hitmask: " + line + '\n'), stderr);
}

void printWarning(const Error& warning) {
    printDiagnostic("warning: " + describe(warning));
}

QString describe(Error error) {
    error.file = shortPath(error.file);
    return error.text();
}

QString shortPath(const QString& path) {
    const QString relative = QDir::current().relativeFilePath(path);
    return relative.isEmpty() || relative.startsWith("../") ? path : relative;
}

int integerValue(const QString& option, const QString& text, int least, int most) {
    bool isNumber = false;
    const int value = text.toInt(&isNumber);
    if (!isNumber || value < least || value > most) {
        throw UsageError{QString("--%1 takes a whole number from %2 to %3, not \"%4\".")
                             .arg(option, QString::number(least), QString::number(most), text)};
    }
    return value;
}

} // namespace hitmask::app::cli
