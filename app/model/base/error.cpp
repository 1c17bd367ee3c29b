#include "model/base/error.hpp"

#include <QDir>

namespace hitmask::app {

QString Error::text() const {
    const QString place = file.isEmpty() ? QString() : QDir::toNativeSeparators(file) + ": ";
    return place + cause + (remedy.isEmpty() ? QString() : ' ' + remedy);
}

Error outOfMemory(const QString& file) {
    return {file, QObject::tr("There is not enough memory for it."),
            QObject::tr("Close other programs, or split it into smaller files.")};
}

Error cancellation() {
    return {.file = {}, .cause = QObject::tr("It was cancelled."), .isCancellation = true};
}

} // namespace hitmask::app
