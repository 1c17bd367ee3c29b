#include "ui/commands/recovering.hpp"

#include "ui/commands/arrival.hpp"
#include "ui/commands/saving.hpp"
#include "ui/dialogs/waiting.hpp"

#include <QFileInfo>
#include <QLocale>

namespace hitmask::app {
namespace {

bool recover(WindowParts& parts, const AbandonedWork& work) {
    auto opened = runWaiting(&parts.window, QObject::tr("Recovering…"),
                             [copy = work.copy](const Progress&) { return OpenedProject::read(copy); });
    if (!parts.prompts.succeeded(opened, QObject::tr("The changes cannot be recovered."))) {
        return false;
    }
    opened->file = work.origin;
    Document& document = parts.editor.document;
    document.open(std::move(*opened));
    document.history().resetClean();
    showFirstMap(parts, 0);
    parts.recovery.takeOver(work);
    emit parts.editor.notice(QObject::tr("The changes are back. They are not saved yet."));
    return true;
}

} // namespace

Recovered offerRecovery(WindowParts& parts) {
    const std::vector<AbandonedWork> abandoned = parts.recovery.findAbandoned();
    for (const AbandonedWork& work : abandoned) {
        const QString name = work.origin.path.isEmpty() ? QObject::tr("an untitled project")
                                                        : QFileInfo(work.origin.path).fileName();
        const std::optional<int> answer =
            parts.prompts.ask(QObject::tr("Recover the unsaved changes to %1?").arg(name),
                              QObject::tr("Hitmask ended before they were saved. The last is from %1.\n\n"
                                          "If you cancel, they wait under File > Recover Unsaved Work.")
                                  .arg(QLocale().toString(work.time, QLocale::ShortFormat)),
                              {QObject::tr("Recover"), QObject::tr("Discard")});
        if (answer == 1) {
            work.discard();
        } else if (answer == 0 && mayCloseProject(parts) && recover(parts, work)) {
            return Recovered::Opened;
        }
    }
    return abandoned.empty() ? Recovered::NothingToOffer : Recovered::Declined;
}

} // namespace hitmask::app
