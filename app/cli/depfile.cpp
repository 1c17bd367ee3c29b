#include "cli/depfile.hpp"

#include "formats/sources/output_guard.hpp"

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

/// To Make and Ninja, a target is the same only if it is spelled the same.
QString spelledLike(const QString& given, const QString& path) {
    if (path == absolutePath(given)) {
        return given;
    }
    return !given.isEmpty() && QDir::isRelativePath(given) ? QDir().relativeFilePath(path) : path;
}

/// Rules without recipes, and nothing else. Notes and settings may have a colon in each line too, so it must
/// also be named like a depfile, or laid out as ours are.
bool isDepfile(const FileData& file) {
    QByteArray text = QByteArray(file.bytes).replace("\r\n", "\n");
    const bool isMarked =
        QStringList{"d", "dep", "deps"}.contains(QFileInfo(file.path).suffix()) || text.contains(": \\\n  ");
    const auto isRuleOrBlank = [](const QByteArray& line) {
        return line.trimmed().isEmpty() ||
               (!line.startsWith('\t') && !line.contains(';') && !line.contains('\0') && line.contains(':'));
    };
    return isMarked && std::ranges::all_of(text.replace("\\\n", " ").split('\n'), isRuleOrBlank);
}

Error depfileClash(const QString& path, const QString& cause) {
    return {path, cause, "Give the depfile another name."};
}

} // namespace

Result<> checkDepfilePath(const QString& path, const Project& project, const QStringList& inputs) {
    if (const Result<> allowed = OutputGuard(inputs).allows(OutputGuard::Output::Named, path); !allowed) {
        return allowed.error();
    }
    const auto isHere = [&](const ExportTarget& target) { return realPath(target.path) == realPath(path); };
    if (std::ranges::any_of(project.exports, isHere)) {
        return depfileClash(path, "The project exports to this file, so it is not overwritten.");
    }
    if (!QFileInfo(path).isFile() || QFileInfo(path).size() == 0) {
        return {};
    }
    const Result<FileData> file = readFile(path);
    if (!file) {
        return file.error();
    }
    return isDepfile(*file) ? Result<>()
                            : depfileClash(path, "It exists and is not a depfile, so it is not overwritten.");
}

Result<FileData> depfileFor(const QString& path, const PreparedExports& exports, const QStringList& inputs,
                            const QString& givenOutput) {
    return attempt(path, [&] {
        QStringList targets;
        QSet<QString> written;
        for (const PreparedExports::Output& output : exports.outputs) {
            written.insert(realPath(output.file.path));
            if (output.isMain) {
                targets.append(escapedForMake(spelledLike(givenOutput, output.file.path), true));
            }
        }
        if (written.contains(realPath(path))) {
            throw Refusal{depfileClash(path, "The export writes this file, so it is not overwritten.")};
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
