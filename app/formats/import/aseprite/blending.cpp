#include "formats/import/aseprite/blending.hpp"

#include <algorithm>
#include <cmath>

namespace hitmask::app {
namespace {

enum class BlendMode {
    Normal,
    Multiply,
    Screen,
    Overlay,
    Darken,
    Lighten,
    Dodge,
    Burn,
    HardLight,
    SoftLight,
    Difference,
    Exclusion,
    Hue,
    Saturation,
    Colour,
    Luminosity,
    Addition,
    Subtract,
    Divide,
};

int softLight(int below, int top) {
    const double base = below / 255.0;
    const double light = 2 * top / 255.0 - 1;
    const double raised = base <= 0.25 ? ((16 * base - 12) * base + 4) * base : std::sqrt(base);
    return static_cast<int>(
        std::lround(255 * (base + light * (light <= 0 ? base * (1 - base) : raised - base))));
}

int blendedChannel(int below, int top, BlendMode mode) {
    const auto quotient = [](int value, int divisor) {
        return value == 0 ? 0 : value >= divisor ? 255 : (value * 255 + divisor / 2) / divisor;
    };
    switch (mode) {
    case BlendMode::Multiply: return combinedOpacity(below, top);
    case BlendMode::Screen: return below + top - combinedOpacity(below, top);
    case BlendMode::Overlay: return blendedChannel(top, below, BlendMode::HardLight);
    case BlendMode::Darken: return std::min(below, top);
    case BlendMode::Lighten: return std::max(below, top);
    case BlendMode::Dodge: return quotient(below, 255 - top);
    case BlendMode::Burn: return 255 - quotient(255 - below, top);
    case BlendMode::HardLight:
        return top < 128 ? combinedOpacity(below, 2 * top)
                         : blendedChannel(below, 2 * top - 255, BlendMode::Screen);
    case BlendMode::SoftLight: return softLight(below, top);
    case BlendMode::Difference: return std::abs(below - top);
    case BlendMode::Exclusion: return below + top - 2 * combinedOpacity(below, top);
    case BlendMode::Addition: return std::min(below + top, 255);
    case BlendMode::Subtract: return std::max(below - top, 0);
    case BlendMode::Divide: return quotient(below, top);
    default: return top;
    }
}

} // namespace

bool knowsBlendMode(int mode) {
    const auto known = static_cast<BlendMode>(mode);
    return known < BlendMode::Hue || (known > BlendMode::Luminosity && known <= BlendMode::Divide);
}

QRgb blended(QRgb below, QRgb top, int opacity, int mode) {
    const int cover = combinedOpacity(qAlpha(top), opacity);
    if (cover == 0) {
        return below;
    }
    if (qAlpha(below) == 0 || (cover == 255 && mode == 0)) {
        return qRgba(qRed(top), qGreen(top), qBlue(top), cover);
    }
    const int alpha = cover + qAlpha(below) - combinedOpacity(cover, qAlpha(below));
    const auto mix = [&](int under, int over) {
        const int colour =
            over + (blendedChannel(under, over, static_cast<BlendMode>(mode)) - over) * qAlpha(below) / 255;
        return under + (colour - under) * cover / alpha;
    };
    return qRgba(mix(qRed(below), qRed(top)), mix(qGreen(below), qGreen(top)), mix(qBlue(below), qBlue(top)),
                 alpha);
}

} // namespace hitmask::app
