#pragma once

#include <QTreeWidget>

namespace hitmask::app {

/// A flat list with columns and no header, whose rows are kept and refilled, so that it can be refreshed from
/// inside its own signals.
class RowList : public QTreeWidget {
    Q_OBJECT

public:
    /// The name column takes the spare width, and is the one that can be edited.
    RowList(const QString& name, int columns, int nameColumn);

    /// Calls `fill(item, row)` for each row, and signals nothing. A current row of -1 selects none.
    void showRows(int count, int current, const std::function<void(QTreeWidgetItem&, int)>& fill);
    void showCurrent(int current);
    int currentRow() const { return indexOfTopLevelItem(currentItem()); }
    QList<int> selectedRows() const;
    void renameCurrent();
    void allowReordering();

signals:
    void rowChosen(int row);
    void rowRenamed(int row, const QString& name);
    void rowMoved(int from, int to);
    void deletePressed();

protected:
    bool event(QEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    QSize sizeHint() const override { return {200, 80}; }
    QSize minimumSizeHint() const override { return {120, 24}; }

private:
    int m_nameColumn;
};

} // namespace hitmask::app
