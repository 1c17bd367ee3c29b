#pragma once

#include "model/base/error.hpp"

#include <QObject>

/// What the readers of maps say alike about a layer.
namespace hitmask::app {

inline Error ignoredParallax(const QString& layer, const QString& file) {
    return {file, QObject::tr("The layer \"%1\" has parallax, and collides as if it had none.").arg(layer),
            QObject::tr("If it is scenery, choose the layers that collide.")};
}

inline Error unknownLayerKind(const QString& layer, const QString& kind, const QString& file) {
    return {file, QObject::tr(R"(The layer "%1" is of the kind "%2", which is not read.)").arg(layer, kind),
            QObject::tr("Put what should collide on a layer of tiles.")};
}

} // namespace hitmask::app
