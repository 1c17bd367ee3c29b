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
    void refresh() override;

private:
    /// Null unless the row is a map's.
    const MapEntry* mapIn(int row) const;
    void choose(int row);
    void rename(int row, const QString& name);
    void removeCurrent();

    PreviewMap& m_previewMap;
    RowList* m_list;
    /// Set from a click on a map until the user next works on a sheet.
    bool m_isOnMap = false;
};

} // namespace hitmask::app
