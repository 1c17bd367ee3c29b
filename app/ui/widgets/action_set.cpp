#include "ui/widgets/action_set.hpp"

#include "ui/look/icons.hpp"
#include "ui/widgets/controls.hpp"

#include <QAbstractScrollArea>
#include <QMenu>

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

void ActionSet::addMenu(const ActionRow& row, const std::function<void(QMenu&)>& fill) {
    auto* menu = new QMenu(row.text, &m_window);
    connect(menu, &QMenu::aboutToShow, this, [menu, fill] {
        menu->clear();
        fill(*menu);
    });
    m_actions[row.id] = {menu->menuAction(), row};
}

void ActionSet::addTo(QMenu& menu, const QString& ids) const {
    for (const QString& id : ids.split(' ')) {
        if (id == "|") {
            menu.addSeparator();
        } else {
            menu.addAction((*this)[id]);
        }
    }
}

void ActionSet::popUp(QWidget& owner, QPoint position, const QString& ids) {
    refresh();
    QMenu* menu = transientMenu(owner);
    addTo(*menu, ids);
    menu->popup(owner.mapToGlobal(position));
}

void ActionSet::offerOn(QAbstractScrollArea& list, const std::function<QString()>& ids) {
    list.setContextMenuPolicy(Qt::CustomContextMenu);
    connect(&list, &QWidget::customContextMenuRequested, this,
            [this, &list, ids](QPoint position) { popUp(*list.viewport(), position, ids()); });
}

void ActionSet::confineTo(QWidget& widget, const QStringList& ids) {
    for (const QString& id : ids) {
        QAction* action = (*this)[id];
        m_window.removeAction(action);
        action->setShortcutContext(Qt::WidgetShortcut);
        widget.addAction(action);
    }
}

void ActionSet::withdrawMenus() {
    for (QMenu* menu : m_window.findChildren<QMenu*>()) {
        if (menu->isVisible()) {
            menu->close();
        }
    }
    for (const auto& entry : m_actions) {
        const QMenu* menu = entry.second.first->menu();
        for (QAction* action : menu != nullptr ? menu->actions() : QList<QAction*>()) {
            if (action->parent() == menu) {
                action->setEnabled(false);
            }
        }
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
