#pragma once

#include "ui/panels/panel.hpp"
#include "ui/widgets/frame_grid.hpp"

class QComboBox;
class QLineEdit;

namespace hitmask::app {

/// The current sheet's frames, to filter and to select.
class FramesPanel : public Panel {
    Q_OBJECT

public:
    FramesPanel(Editor& editor, ActionSet& actions);

protected:
    void refresh() override;

private:
    enum class Filter { All, Empty, Solid, Edited, Flagged };

    void applyFilter();
    bool passes(const Sheet& sheet, int frame, Filter filter) const;
    void takeSelection();
    /// Goes to the next or previous frame that the filter shows.
    void step(int by);

    QLineEdit* m_search;
    QComboBox* m_filter;
    FrameGrid* m_grid;
    /// What the list was filtered for.
    LayerId m_layer = {};
    std::vector<int> m_shownSelection;
    bool m_isSyncing = false;
};

} // namespace hitmask::app
