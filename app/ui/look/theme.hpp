#pragma once

#include <QPalette>

namespace hitmask::app {

enum class Theme { Dark, Light };

void applyTheme(Theme theme);

/// The roles that custom painting takes the theme's colours from.
namespace roles {
constexpr QPalette::ColorRole backdrop = QPalette::Dark;
constexpr QPalette::ColorRole checkerEven = QPalette::Midlight;
constexpr QPalette::ColorRole checkerOdd = QPalette::AlternateBase;
constexpr QPalette::ColorRole border = QPalette::Mid;
constexpr QPalette::ColorRole muted = QPalette::PlaceholderText;
constexpr QPalette::ColorRole accent = QPalette::Link;
} // namespace roles

/// Colours that mean the same in both themes.
namespace colours {
constexpr QRgb hit = 0xffff3b5c;
constexpr QRgb caution = 0xffe8a317;
constexpr QRgb clear = 0xff2fb887;
} // namespace colours

inline QColor withAlpha(QColor colour, int alpha) {
    colour.setAlpha(alpha);
    return colour;
}

} // namespace hitmask::app
