#pragma once

#include "formats/disk/files.hpp"

/// What the readers of JSON and XML have in common.
namespace hitmask::app {

/// Text without its byte-order mark. What is neither UTF-16 nor valid UTF-8 is taken as Latin-1.
QByteArray asUtf8(const QByteArray& bytes);
/// Set if there are bytes that are not UTF-8, and no mark of another encoding. It names their line.
Failure encodingError(const FileData& file);

/// The line, from 1, of a place in the text.
qint64 lineAt(QByteArrayView text, qsizetype place);

/// Why `text` could not be parsed as `language`. Unset, `line` says that it ends too early.
Error syntaxError(const QString& path, const QByteArray& text, const QString& language,
                  std::optional<qint64> line);
Error nestingError(const QString& path);
/// An error whose remedy is to repair the file, or save it again.
Error damagedFile(const QString& path, const QString& cause);

} // namespace hitmask::app
