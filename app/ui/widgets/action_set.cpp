#include "ui/widgets/action_set.hpp"

#include "ui/look/icons.hpp"
#include "ui/widgets/controls.hpp"

namespace hitmask::app {

void ActionSet::add(const std::vector<ActionRow>& rows) {
    for (const ActionRow& row : rows) {
        auto* action = new QAction(row.text, this);
        action->setObjectName(row.id);
        action->setCheckable(row.isChecked != nullptr);
        if (!row.icon.isEmpty()) {
            action->setIcon(lineIcon(row.icon));
            // A menu shows a tick in the icon's place.
            action->setIconVisibleInMenu(!action->isCheckable());
        }
        QString toolTip = action->iconText();
        if (!row.shortcut.isEmpty()) {
            action->setShortcuts(QKeySequence::listFromString(row.shortcut));
            toolTip += " (" + action->shortcut().toString(QKeySequence::NativeText) + ')';
        }
        action->setToolTip(plainToolTip(row.hint.isEmpty() ? toolTip : toolTip + '\n' + row.hint));
        connect(action, &QAction::triggered, this, [this, run = row.run] {
            if (const Result<> done = attempt({}, run); !done) {
                emit failed(done.error());
            }
            refresh();
        });
        m_window.addAction(action);
        m_actions[row.id] = {action, row};
    }
}

void ActionSet::confineTo(QWidget& widget, const QStringList& ids) {
    for (const QString& id : ids) {
        QAction* action = (*this)[id];
        m_window.removeAction(action);
        action->setShortcutContext(Qt::WidgetShortcut);
        widget.addAction(action);
    }
}

void ActionSet::refresh() {
    for (const auto& entry : m_actions) {
        const auto& [action, row] = entry.second;
        action->setEnabled(!row.isEnabled || row.isEnabled());
        action->setChecked(row.isChecked && row.isChecked());
    }
}

} // namespace hitmask::app
