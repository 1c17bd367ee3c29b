#include "ui/widgets/row_list.hpp"

#include "ui/widgets/controls.hpp"

#include <QDropEvent>
#include <QHeaderView>

namespace hitmask::app {

RowList::RowList(const QString& name, int columns, int nameColumn) : m_nameColumn(nameColumn) {
    setAccessibleName(name);
    setColumnCount(columns);
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setIconSize({16, 16});
    setEditTriggers(NoEditTriggers);
    header()->setStretchLastSection(false);
    header()->setMinimumSectionSize(0);
    header()->setSectionResizeMode(QHeaderView::Fixed);
    header()->setSectionResizeMode(nameColumn, QHeaderView::Stretch);

    connect(this, &QTreeWidget::itemSelectionChanged, this, [this] {
        if (const QList<QTreeWidgetItem*> items = selectedItems(); !items.isEmpty()) {
            emit rowChosen(
                indexOfTopLevelItem(items.contains(currentItem()) ? currentItem() : items.front()));
        }
    });
    connect(this, &QTreeWidget::itemDoubleClicked, this, [this](QTreeWidgetItem*, int column) {
        if (column == m_nameColumn) {
            renameCurrent();
        }
    });
    connect(this, &QTreeWidget::itemChanged, this, [this](QTreeWidgetItem* item) {
        emit rowRenamed(indexOfTopLevelItem(item), item->text(m_nameColumn));
    });
}

void RowList::showRows(int count, int current, const std::function<void(QTreeWidgetItem&, int)>& fill) {
    const QSignalBlocker quiet(this);
    // Rows that are measured before the style sheet applies would be squashed.
    ensurePolished();
    while (topLevelItemCount() > count) {
        delete topLevelItem(count);
    }
    for (int row = 0; row < count; ++row) {
        QTreeWidgetItem* item = row < topLevelItemCount() ? topLevelItem(row) : new QTreeWidgetItem(this);
        item->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsEditable | Qt::ItemIsDragEnabled);
        fill(*item, row);
    }
    // Once for all rows. Left to the header, every changed cell would measure every row again.
    for (int column = 0; column < columnCount(); ++column) {
        if (column != m_nameColumn) {
            resizeColumnToContents(column);
        }
    }
    showCurrent(current);
}

void RowList::showCurrent(int current) {
    const QSignalBlocker quiet(this);
    if (current != currentRow() || !selectedRows().contains(current)) {
        setCurrentItem(topLevelItem(current), m_nameColumn,
                       selectedRows().contains(current)
                           ? QItemSelectionModel::NoUpdate
                           : QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    }
}

QList<int> RowList::selectedRows() const {
    QList<int> rows;
    for (QTreeWidgetItem* item : selectedItems()) {
        rows.append(indexOfTopLevelItem(item));
    }
    return rows;
}

void RowList::renameCurrent() {
    if (currentItem() != nullptr && currentItem()->flags().testFlag(Qt::ItemIsEditable)) {
        editItem(currentItem(), m_nameColumn);
    }
}

void RowList::allowReordering() {
    setDragDropMode(InternalMove);
}

void RowList::dropEvent(QDropEvent* event) {
    // The owner moves the thing itself and refills the rows, so the view must not move any.
    const QModelIndex target = indexAt(event->position().toPoint());
    const int gap = target.isValid() ? target.row() + (dropIndicatorPosition() == BelowItem ? 1 : 0)
                                     : topLevelItemCount();
    event->setDropAction(Qt::IgnoreAction);
    event->accept();
    setState(NoState);
    viewport()->update();
    emit rowMoved(currentRow(), gap > currentRow() ? gap - 1 : gap);
}

bool RowList::event(QEvent* event) {
    return claimsDeleteKey(*event) || QTreeWidget::event(event);
}

void RowList::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_F2) {
        renameCurrent();
    } else if (isDeleteKey(*event)) {
        emit deletePressed();
    } else {
        QTreeWidget::keyPressEvent(event);
    }
}

} // namespace hitmask::app
