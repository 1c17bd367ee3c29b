#pragma once

#include "ui/dialogs/prompts.hpp"
#include "ui/panels/panel.hpp"
#include "ui/widgets/row_list.hpp"

namespace hitmask::app {

/// The project's collision layers, and the commands on them.
class LayersPanel : public Panel {
    Q_OBJECT

public:
    LayersPanel(Editor& editor, ActionSet& actions, Prompts& prompts);

protected:
    void refresh() override;

private:
    void addCommands(ActionSet& actions);
    int currentRow() const;
    std::vector<LayerId> selectedLayers() const;
    void addLayer();
    void startRenaming();
    void moveLayer(int row);
    void toggleVisible();
    void toggleLocked();
    void chooseColour();
    void fillRoleMenu(QMenu& menu);
    void changeLayers(const QString& name, const std::function<void(Layer&)>& change);

    Prompts& m_prompts;
    RowList* m_list;
};

} // namespace hitmask::app
