#pragma once

#include "formats/disk/files.hpp"

/// What the readers of JSON and XML have in common.
namespace hitmask::app {

/// Text without its byte-order mark, which alone can say that it is not UTF-8. Bytes that make no sense
/// become U+FFFD.
QByteArray asUtf8(const QByteArray& bytes);
/// Fails if there are bytes that are not UTF-8, and no mark of another encoding. It names their line.
Result<> checkEncoding(const FileData& file);

/// The line, from 1, of a place in the text.
qint64 lineAt(QByteArrayView text, qsizetype place);

/// Why `text` could not be parsed as `language`. Unset, `line` says that it ends too early.
Error syntaxError(const QString& path, const QByteArray& text, const QString& language,
                  std::optional<qint64> line);
/// Set if the text has the marks of a merge that is not finished.
std::optional<Error> mergeConflict(const QString& path, const QByteArray& text);
Error nulError(const QString& path, qint64 line);
Error nestingError(const QString& path);
/// An error whose remedy is to repair the file, or save it again.
Error damagedFile(const QString& path, const QString& cause);

} // namespace hitmask::app
