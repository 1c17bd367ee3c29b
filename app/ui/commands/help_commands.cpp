#include "ui/commands/help_commands.hpp"

#include "ui/dialogs/manual_window.hpp"

#include <QMessageBox>

namespace hitmask::app {

void addHelpCommands(WindowParts& parts) {
    const auto showManual = [&] {
        auto* manual = parts.window.findChild<ManualWindow*>();
        manual = manual != nullptr ? manual : new ManualWindow(&parts.window);
        manual->show();
        manual->raise();
    };
    const auto showAbout = [&] {
        QMessageBox::about(
            &parts.window, QObject::tr("About Hitmask"),
            QObject::tr("<b>Hitmask %1</b><p>Pixel-perfect collision for 2D games.<br>Running on Qt %2.</p>")
                .arg(HITMASK_VERSION, qVersion()));
    };
    parts.actions.add({
        {"help.manual", QObject::tr("&Manual"), "help", "F1", showManual},
        {"help.about", QObject::tr("&About Hitmask"), {}, {}, showAbout},
    });
}

} // namespace hitmask::app
