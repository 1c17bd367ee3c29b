#include "ui/dialogs/command_search.hpp"

#include "ui/look/theme.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/item_text.hpp"

#include <QDialog>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenuBar>
#include <QPointer>
#include <QTextDocumentFragment>
#include <QTreeWidget>

namespace hitmask::app {
namespace {

struct MenuEntry {
    QPointer<QAction> action;
    QString name;
    /// The menus that lead to it.
    QString place;
    bool isEnabled = true;
};

void gatherEntries(const QWidget& menu, const QStringList& path, bool isEnabled,
                   std::vector<MenuEntry>& entries) {
    QStringList heading;
    for (QAction* action : menu.actions()) {
        if (action->property("role") == "heading") {
            heading = {action->iconText()};
        } else if (action->menu() == nullptr && !action->isSeparator()) {
            entries.push_back(
                {action, action->iconText(), (path + heading).join(" › "), isEnabled && action->isEnabled()});
        } else if (action->menu() != nullptr && action->isEnabled()) {
            emit action->menu()->aboutToShow();
            gatherEntries(*action->menu(), path + QStringList(action->iconText()), isEnabled, entries);
        }
    }
}

/// Lower is better; unset if a word is missing. The name counts most, then the menus, then the tooltip.
std::optional<int> rankOf(const MenuEntry& entry, const QStringList& words) {
    const QString hint = QTextDocumentFragment::fromHtml(entry.action->toolTip()).toPlainText();
    int rank = entry.isEnabled ? 0 : 100;
    for (const QString& word : words) {
        const auto isIn = [&](const QString& text) {
            return (' ' + text).contains(' ' + word, Qt::CaseInsensitive);
        };
        if (!entry.name.contains(word, Qt::CaseInsensitive) && !isIn(entry.place) && !isIn(hint)) {
            return std::nullopt;
        }
        rank += isIn(entry.name) ? 1 : isIn(entry.place) ? 2 : 6;
    }
    const QString typed = words.join(' ');
    return rank - (entry.name.startsWith(typed, Qt::CaseInsensitive) ? 1 : 0) -
           (entry.name.compare(typed, Qt::CaseInsensitive) == 0 ? 1 : 0);
}

class FoundCommands : public QTreeWidget {
protected:
    void paintEvent(QPaintEvent* event) override {
        QTreeWidget::paintEvent(event);
        paintEmptyNote(*this, tr("No command has those words."));
    }
};

class CommandSearch : public QDialog {
public:
    explicit CommandSearch(QMenuBar& menus)
        : QDialog(menus.window(), Qt::Dialog | Qt::FramelessWindowHint),
          m_search(searchField(tr("Search commands"), tr("Type some words of a command. Enter runs it."))) {
        gatherEntries(menus, {}, true, m_entries);
        setProperty("role", "popup");
        m_search->setPlaceholderText(tr("Search commands"));
        m_list->setAccessibleName(tr("Commands"));
        m_list->setColumnCount(3);
        m_list->setHeaderHidden(true);
        m_list->setRootIsDecorated(false);
        m_list->setFocusPolicy(Qt::NoFocus);
        m_list->header()->setStretchLastSection(false);
        m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
        m_list->setColumnWidth(1, 300);
        m_list->setColumnWidth(2, 110);
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins(8, 8, 8, 8);
        column->addWidget(m_search);
        column->addWidget(m_list);
        constexpr QSize size(710, 380);
        setGeometry(
            {menus.mapToGlobal(QPoint((menus.width() - size.width()) / 2, menus.height() + 44)), size});
        connect(m_search, &QLineEdit::textChanged, this, &CommandSearch::refresh);
        connect(m_list, &QTreeWidget::itemClicked, this, &CommandSearch::accept);
        refresh();
    }

    /// Null if there is none that can be run.
    QAction* chosen() const {
        const QTreeWidgetItem* item = m_list->currentItem();
        return item != nullptr && !item->isDisabled() ? m_entries[item->data(0, Qt::UserRole).toInt()].action
                                                      : nullptr;
    }

    void accept() override {
        if (chosen() != nullptr) {
            QDialog::accept();
        }
    }

protected:
    void keyPressEvent(QKeyEvent* event) override {
        if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
            accept();
        } else if (event->key() == Qt::Key_Down || event->key() == Qt::Key_Up) {
            const int row = m_list->currentIndex().row() + (event->key() == Qt::Key_Down ? 1 : -1);
            if (QTreeWidgetItem* item = m_list->topLevelItem(row); item != nullptr && !item->isDisabled()) {
                m_list->setCurrentItem(item);
            }
        } else {
            QDialog::keyPressEvent(event);
        }
    }

private:
    void refresh() {
        const QStringList words = m_search->text().split(' ', Qt::SkipEmptyParts);
        std::multimap<int, int> ranked;
        for (int index = 0; std::cmp_less(index, m_entries.size()); ++index) {
            if (const std::optional<int> rank =
                    m_entries[index].action ? rankOf(m_entries[index], words) : std::nullopt) {
                ranked.emplace(*rank, index);
            }
        }
        m_list->clear();
        for (const auto& [rank, index] : ranked) {
            const MenuEntry& entry = m_entries[index];
            auto* item =
                new QTreeWidgetItem(m_list, {entry.name, entry.place,
                                             entry.action->shortcut().toString(QKeySequence::NativeText)});
            item->setData(0, Qt::UserRole, index);
            item->setDisabled(!entry.isEnabled);
            item->setForeground(1, palette().brush(roles::muted));
            item->setTextAlignment(2, Qt::AlignRight | Qt::AlignVCenter);
        }
        m_list->setCurrentItem(m_list->topLevelItem(0));
    }

    std::vector<MenuEntry> m_entries;
    QLineEdit* m_search;
    QTreeWidget* m_list = new FoundCommands;
};

} // namespace

void searchCommands(QMenuBar& menus) {
    QPointer<QAction> chosen;
    if (CommandSearch search(menus); search.exec() == QDialog::Accepted) {
        chosen = search.chosen();
    }
    if (chosen) {
        chosen->trigger();
    }
}

} // namespace hitmask::app
