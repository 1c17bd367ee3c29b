#pragma once

#include "model/base/result.hpp"

#include <QAction>

#include <functional>
#include <map>

class QAbstractScrollArea;
class QMenu;

namespace hitmask::app {

/// Everything about one command of the window.
struct ActionRow {
    QString id;
    QString text;
    QString icon = {};
    /// Alternatives are separated by "; ". The first one is shown.
    QString shortcut = {};
    std::function<void()> run = {};
    std::function<bool()> isEnabled = {};
    /// Makes it a toggle.
    std::function<bool()> isChecked = {};
    /// A sentence for the tooltip.
    QString hint = {};
};

/// The window's commands by id. Their state is asked for again on `refresh`, so nothing else has to track it.
class ActionSet : public QObject {
    Q_OBJECT

public:
    /// The shortcuts work anywhere in `window`.
    explicit ActionSet(QWidget& window) : m_window(window) {}

    void add(const std::vector<ActionRow>& rows);
    /// A submenu, whose entries `fill` makes anew each time that it opens. The row's `run` is not used.
    void addMenu(const ActionRow& row, const std::function<void(QMenu&)>& fill);
    /// Ids are separated by spaces, and "|" draws a line.
    void addTo(QMenu& menu, const QString& ids) const;
    void popUp(QWidget& owner, QPoint position, const QString& ids);
    /// Gives a list a context menu.
    void offerOn(QAbstractScrollArea& list, const std::function<QString()>& ids);
    /// For keys that mean something else in other widgets.
    void confineTo(QWidget& widget, const QStringList& ids);
    QAction* operator[](const QString& id) const { return m_actions.at(id).first; }
    void refresh();
    /// Closes the menus that are open, and disables the entries that `fill` made, which the command search
    /// may still hold. They speak of frames and animations as those were.
    void withdrawMenus();

signals:
    /// A command has thrown.
    void failed(const hitmask::app::Error& error);

private:
    QWidget& m_window;
    std::map<QString, std::pair<QAction*, ActionRow>> m_actions;
};

} // namespace hitmask::app
