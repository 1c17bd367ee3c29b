#include "cli/depfile.hpp"

#include <QDir>

#include <algorithm>

namespace hitmask::app::cli {
namespace {

/// As a target, a name with `%` would be a pattern.
QString escapedForMake(const QString& file, bool isTarget) {
    // Make takes these as its own whatever stands before them, and `a(b)` is a member of an archive.
    const auto isSyntax = [](QChar character) { return QStringView(u"=;|\\\t\n\r").contains(character); };
    if (std::ranges::any_of(file, isSyntax) || (file.endsWith(')') && file.contains('('))) {
        throw Refusal{
            {file,
             "Its name cannot stand in a depfile, which has no way to write = ; | \\, a tab, a line break "
             "or a closing bracket at the end.",
             "Rename it, or export without --depfile."}};
    }
    QString escaped;
    for (const QChar character : file) {
        if (QStringView(u" #:[*?").contains(character) || (isTarget && character == '%')) {
            escaped += '\\';
        }
        escaped += character == '$' ? QString("$$") : QString(character);
    }
    return escaped;
}

} // namespace

Result<FileData> depfileFor(const QString& path, const PreparedExports& exports, const QStringList& inputs,
                            const QString& givenOutput) {
    return attempt(path, [&] {
        QStringList targets;
        QSet<QString> written;
        for (const PreparedExports::Output& output : exports.outputs) {
            written.insert(realPath(output.file.path));
            if (output.isMain) {
                // To Make and Ninja, a target is the same only if it is spelled the same.
                const QString target = output.file.path == absolutePath(givenOutput) ? givenOutput
                                       : !givenOutput.isEmpty() && QDir::isRelativePath(givenOutput)
                                           ? QDir().relativeFilePath(output.file.path)
                                           : output.file.path;
                targets.append(escapedForMake(target, true));
            }
        }
        if (written.contains(realPath(path))) {
            throw Refusal{{path, "The export writes this file, so it is not overwritten.",
                           "Give the depfile another name."}};
        }
        QString rule = targets.join(' ') + ':';
        for (const QString& input : inputs) {
            // A tileset that is both read and amended cannot wait for itself.
            if (!written.contains(realPath(input))) {
                rule += " \\\n  " + escapedForMake(input, false);
            }
        }
        return FileData{path, rule.toUtf8() + '\n'};
    });
}

} // namespace hitmask::app::cli
