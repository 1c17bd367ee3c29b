#pragma once

#include <QString>

namespace hitmask::app {

/// What went wrong with a file, in words for the user. The cause and the remedy are whole sentences.
struct Error {
    QString file;
    QString cause;
    QString remedy = {};
    /// Set when the cause is a file that is not there: where it was expected. It is `file` itself, or one
    /// that `file` refers to. The user may locate it; see `withFileLocated`.
    QString missing = {};
    /// The user stopped the work, and need not be told so.
    bool isCancellation = false;

    /// All three parts on one line.
    QString text() const;

    bool operator==(const Error&) const = default;
};

Error outOfMemory(const QString& file);
Error cancellation();

} // namespace hitmask::app
