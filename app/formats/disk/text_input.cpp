#include "formats/disk/text_input.hpp"

#include "model/base/limits.hpp"

#include <QObject>
#include <QStringDecoder>

#include <algorithm>

namespace hitmask::app {

QByteArray asUtf8(const QByteArray& bytes) {
    const auto encoding = QStringConverter::encodingForData(bytes);
    // Most files need no copy.
    if (!encoding && bytes.isValidUtf8()) {
        return bytes;
    }
    return QString(QStringDecoder(encoding.value_or(QStringConverter::Utf8))(bytes)).toUtf8();
}

Result<> checkEncoding(const FileData& file) {
    const auto encoding = QStringConverter::encodingForData(file.bytes).value_or(QStringConverter::Utf8);
    if (encoding != QStringConverter::Utf8 || file.bytes.isValidUtf8()) {
        return {};
    }
    qsizetype start = 0;
    for (qsizetype end = file.bytes.indexOf('\n');
         end >= 0 && QByteArrayView(file.bytes).sliced(start, end - start).isValidUtf8();
         end = file.bytes.indexOf('\n', start)) {
        start = end + 1;
    }
    return Error{file.path, QObject::tr("Its text is not UTF-8 at line %1.").arg(lineAt(file.bytes, start)),
                 QObject::tr("Save it as UTF-8, and check the accented letters there.")};
}

qint64 lineAt(QByteArrayView text, qsizetype place) {
    return text.first(std::clamp<qsizetype>(place, 0, text.size())).count('\n') + 1;
}

Error syntaxError(const QString& path, const QByteArray& text, const QString& language,
                  std::optional<qint64> line) {
    const QString cause = line ? QObject::tr("Its %1 is not valid at line %2.").arg(language).arg(*line)
                               : QObject::tr("Its %1 ends too early.").arg(language);
    return mergeConflict(path, text).value_or(damagedFile(path, cause));
}

std::optional<Error> mergeConflict(const QString& path, const QByteArray& text) {
    const qsizetype marker = ('\n' + text).indexOf("\n<<<<<<< ");
    if (marker < 0) {
        return std::nullopt;
    }
    return Error{path, QObject::tr("It has a merge conflict at line %1.").arg(lineAt(text, marker)),
                 QObject::tr("Resolve the conflict, then open it again.")};
}

Error nulError(const QString& path, qint64 line) {
    return damagedFile(path, QObject::tr("It has a NUL character at line %1.").arg(line));
}

Error nestingError(const QString& path) {
    return {path, QObject::tr("It nests deeper than %1 levels.").arg(limits::nesting),
            QObject::tr("Check that it is the right file.")};
}

Error damagedFile(const QString& path, const QString& cause) {
    return {path, cause, QObject::tr("Repair it, or save it again from the program that made it.")};
}

} // namespace hitmask::app
