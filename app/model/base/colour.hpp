#pragma once

#include <QRgb>
#include <QString>

#include <optional>

namespace hitmask::app {

inline QRgb opaque(QRgb colour) {
    return qRgb(qRed(colour), qGreen(colour), qBlue(colour));
}

/// True when no colour channel differs by more than `tolerance`. Alpha plays no part.
bool coloursMatch(QRgb first, QRgb second, int tolerance);

/// `#rrggbb`.
QString colourName(QRgb colour);
/// Reads `#rrggbb`, with or without the `#`.
std::optional<QRgb> parseColour(const QString& text);

} // namespace hitmask::app
