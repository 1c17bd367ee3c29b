#include "ui/panels/findings_panel.hpp"

#include "ui/widgets/controls.hpp"

#include <QListWidget>
#include <QMenu>
#include <QPushButton>

namespace hitmask::app {

FindingsPanel::FindingsPanel(Editor& editor, const QString& title)
    : Panel(editor, title), m_list(new QListWidget), m_name(title) {
    m_list->setAccessibleName(title);
    m_list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_list->setContextMenuPolicy(Qt::CustomContextMenu);
    m_list->setWordWrap(true);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setIconSize({16, 16});
    m_list->setTextElideMode(Qt::ElideNone);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_list->setMinimumHeight(64);
    for (std::size_t index = 0; index < m_buttons.size(); ++index) {
        m_buttons.at(index) = new QPushButton;
        m_buttons.at(index)->setFocusPolicy(Qt::TabFocus);
        m_buttons.at(index)->setProperty("role", "compact");
        // They give up some padding rather than widen the panel, which would move the stage.
        m_buttons.at(index)->setMinimumWidth(fontMetrics().averageCharWidth() * 4);
        // The offer is copied, since applying it makes the list anew.
        connect(m_buttons.at(index), &QPushButton::clicked, this,
                [this, index] { Offer(m_offers[index]).apply(); });
    }
    m_column->addWidget(m_list, 1);
    m_column->addLayout(rowOf({m_buttons[0], m_buttons[1], m_buttons[2], m_buttons[3], nullptr}, 3));
    setHasContent(false);

    connect(m_list, &QListWidget::currentItemChanged, this, &FindingsPanel::visit);
    connect(m_list, &QListWidget::itemClicked, this, &FindingsPanel::visit);
    connect(m_list, &QListWidget::itemSelectionChanged, this, &FindingsPanel::showOffers);
    connect(m_list, &QWidget::customContextMenuRequested, this, &FindingsPanel::showMenu);
}

void FindingsPanel::visit() {
    if (m_list->currentRow() >= 0) {
        m_hasVisited = true;
        goTo(m_list->currentRow());
        showOffers();
    }
}

void FindingsPanel::step(int by) {
    if (const int count = m_list->count(); count > 0) {
        setWanted(true);
        m_list->setCurrentRow((m_list->currentRow() + (m_hasVisited ? by : 0) + count) % count,
                              QItemSelectionModel::ClearAndSelect);
        visit();
    }
}

void FindingsPanel::finishFilling(std::size_t total, int row) {
    {
        const QSignalBlocker quiet(m_list);
        m_list->setCurrentRow(std::min(std::max(row, 0), m_list->count() - 1),
                              QItemSelectionModel::ClearAndSelect);
    }
    m_hasVisited = false;
    setTitle(total > mostListed ? tr("%1 (the first %2 of %3)").arg(m_name).arg(mostListed).arg(total)
                                : QString("%1 (%2)").arg(m_name).arg(total));
    setHasContent(total > 0);
    showOffers();
}

std::vector<int> FindingsPanel::selectedRows() const {
    std::vector<int> rows;
    for (const QModelIndex& index : m_list->selectionModel()->selectedRows()) {
        rows.insert(index.row() == m_list->currentRow() ? rows.begin() : rows.end(), index.row());
    }
    return rows.empty() && m_list->currentRow() >= 0 ? std::vector{m_list->currentRow()} : rows;
}

void FindingsPanel::showOffers() {
    const std::vector<int> rows = selectedRows();
    m_offers = rows.empty() ? std::vector<Offer>() : offersFor(rows);
    for (std::size_t index = 0; index < m_buttons.size(); ++index) {
        m_buttons.at(index)->setVisible(index < m_offers.size());
        if (index < m_offers.size()) {
            described(m_buttons.at(index), m_offers[index].text, m_offers[index].hint)
                ->setText(m_offers[index].text);
        }
    }
}

void FindingsPanel::showMenu(QPoint position) {
    QMenu* menu = transientMenu(*this);
    for (const Offer& offer : m_offers) {
        menu->addAction(offer.text, offer.apply);
    }
    menu->addSeparator();
    menu->addAction(tr("Select All"), m_list, &QListWidget::selectAll);
    menu->popup(m_list->viewport()->mapToGlobal(position));
}

} // namespace hitmask::app
