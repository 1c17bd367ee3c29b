#pragma once

#include "editing/preview/preview_map.hpp"
#include "ui/panels/panel.hpp"
#include "ui/widgets/row_list.hpp"

namespace hitmask::app {

/// The project's sheets and, below them, its maps. Choosing a map shows it in the preview.
class SheetsPanel : public Panel {
    Q_OBJECT

public:
    SheetsPanel(Editor& editor, PreviewMap& previewMap, ActionSet& actions);

protected:
    void changeEvent(QEvent* event) override;
    void refresh() override;

private:
    struct Row {
        QString name;
        QString file;
        /// Unset for a map.
        std::optional<int> frameCount;
        bool hasFailed = false;

        bool operator==(const Row&) const = default;
    };

    void fill(QTreeWidgetItem& item, const Row& row) const;
    /// Null unless the row is a map's.
    const TileMap* mapIn(int row) const;
    void choose(int row);
    void rename(int row, const QString& name);
    void removeCurrent();

    PreviewMap& m_previewMap;
    RowList* m_list;
    /// What the list shows. Most changes leave all of it as it is.
    std::vector<Row> m_rows;
    /// Set from a click on a map until the user next works on a sheet.
    bool m_isOnMap = false;
};

} // namespace hitmask::app
