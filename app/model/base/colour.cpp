#include "model/base/colour.hpp"

#include <QColor>

#include <cstdlib>

namespace hitmask::app {

bool coloursMatch(QRgb first, QRgb second, int tolerance) {
    return std::abs(qRed(first) - qRed(second)) <= tolerance &&
           std::abs(qGreen(first) - qGreen(second)) <= tolerance &&
           std::abs(qBlue(first) - qBlue(second)) <= tolerance;
}

QString colourName(QRgb colour) {
    return QColor(colour).name();
}

std::optional<QRgb> parseColour(const QString& text) {
    const QString trimmed = text.trimmed();
    const QString name = trimmed.startsWith('#') ? trimmed : '#' + trimmed;
    const QColor colour = QColor::fromString(name);
    return name.size() == 7 && colour.isValid() ? std::optional(colour.rgb()) : std::nullopt;
}

} // namespace hitmask::app
