#pragma once

#include "ui/panels/panel.hpp"
#include "ui/widgets/frame_grid.hpp"

class QComboBox;
class QLineEdit;

namespace hitmask::app {

/// The context menu of frames, in the list and on the stage.
inline constexpr const char* frameMenuIds =
    "edit.cut edit.copy edit.paste | mask.fill mask.clear mask.reset mask.move-to mask.copy-to | tile.role "
    "tile.tag | "
    "preview.use-a preview.use-b play.hero animation.add animation.frames | view.frame frame.all";

/// The current sheet's frames, to filter and to select.
class FramesPanel : public Panel {
    Q_OBJECT

public:
    FramesPanel(Editor& editor, ActionSet& actions);

protected:
    void refresh() override;

private:
    enum class Filter { All, Empty, Solid, Edited, ArtChanged, InUse };

    void applyFilter();
    bool passes(const Sheet& sheet, int frame, Filter filter) const;
    void takeSelection();
    void selectAll();
    /// Goes to the next or previous frame that the filter shows.
    void step(int by);

    QLineEdit* m_search;
    QComboBox* m_filter;
    FrameGrid* m_grid;
    /// What the list was filtered for.
    SheetId m_sheet = {};
    LayerId m_layer = {};
    std::vector<int> m_shownSelection;
    std::set<int> m_inUse;
    bool m_isSyncing = false;
};

} // namespace hitmask::app
