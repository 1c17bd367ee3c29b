#include "model/error.hpp"

#include <QDir>

namespace hitmask::app {

QString Error::text() const {
    const QString place = file.isEmpty() ? QString() : QDir::toNativeSeparators(file) + ": ";
    return place + cause + (remedy.isEmpty() ? QString() : ' ' + remedy);
}

} // namespace hitmask::app
