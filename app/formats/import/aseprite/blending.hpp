#pragma once

#include <QRgb>

namespace hitmask::app {

/// The product of two opacities from 0 to 255.
inline int combinedOpacity(int first, int second) {
    return (first * second + 127) / 255;
}

/// Whether `blended` gives the colours of this blend mode of Aseprite's. Alpha is the same in every mode.
bool knowsBlendMode(int mode);
/// `top` laid over `below`. Neither is premultiplied.
QRgb blended(QRgb below, QRgb top, int opacity, int mode);

} // namespace hitmask::app
