#include "ui/look/theme.hpp"

#include <QApplication>
#include <QFile>
#include <QStyleFactory>

namespace hitmask::app {
namespace {

struct ThemeColour {
    /// Its name in the style sheet.
    const char* name;
    QRgb dark;
    QRgb light;
    std::vector<QPalette::ColorRole> roles;
};

std::vector<ThemeColour> themeColours() {
    return {
        {"@window", 0x23262d, 0xf4f5f7, {QPalette::Window, QPalette::Button}},
        {"@field", 0x191b21, 0xffffff, {QPalette::Base, QPalette::ToolTipBase}},
        {"@text",
         0xdfe3ea,
         0x20242b,
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText,
          QPalette::HighlightedText}},
        {"@muted", 0x9aa2b0, 0x5d6573, {roles::muted}},
        {"@disabled", 0x626977, 0xa3aab6, {}},
        {"@border", 0x363a44, 0xd2d6dd, {roles::border}},
        {"@hover", 0x2f333c, 0xe6e8ec, {QPalette::Light}},
        {"@track", 0x424753, 0xc9ced6, {}},
        {"@selection", 0x2d4868, 0xcde0f7, {QPalette::Highlight}},
        {"@accent", 0x2f78d0, 0x1f6fd0, {}},
        {"@link", 0x6fb3ff, 0x1663c2, {roles::accent}},
        {"@backdrop", 0x16181d, 0xe1e4e9, {roles::backdrop}},
        {"@even", 0x2b2e36, 0xc3c8d1, {roles::checkerEven}},
        {"@odd", 0x32363f, 0xccd1d9, {roles::checkerOdd}},
    };
}

} // namespace

void applyTheme(Theme theme) {
    QFile file(":/look/style.qss");
    QString styleSheet = file.open(QIODevice::ReadOnly) ? file.readAll() : QString();
    QPalette palette;
    for (const ThemeColour& entry : themeColours()) {
        const QColor colour(theme == Theme::Dark ? entry.dark : entry.light);
        styleSheet.replace(entry.name, colour.name());
        for (const QPalette::ColorRole role : entry.roles) {
            palette.setColor(role, colour);
        }
        if (QLatin1String(entry.name) == QLatin1String("@disabled")) {
            for (const QPalette::ColorRole role :
                 {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
                palette.setColor(QPalette::Disabled, role, colour);
            }
        }
    }
    if (qApp->styleSheet().isEmpty()) {
        QApplication::setStyle(QStyleFactory::create("Fusion"));
    }
    QApplication::setPalette(palette);
    qApp->setStyleSheet(styleSheet);
}

} // namespace hitmask::app
