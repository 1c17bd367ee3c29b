#pragma once

#include "model/snapshot/snapshot.hpp"

#include <QDialog>

class QCheckBox;
class QTreeWidget;
class QTreeWidgetItem;

namespace hitmask::app {

/// Chooses which layers of a map, and which values of its IntGrids, make one collision layer.
class MapLayersDialog : public QDialog {
    Q_OBJECT

public:
    MapLayersDialog(QWidget* parent, const Snapshot& snapshot, MapId map, LayerId layer);

    /// Gives the choice to the map and, if the user asked for it, to the other maps of its file.
    Project appliedTo(const Snapshot& snapshot) const;

private:
    void addLayerRows(const MapLayer& layer, const MapChoice& choice, bool collides);
    MapChoice choice() const;

    MapId m_map;
    LayerId m_layer;
    QTreeWidget* m_list;
    QCheckBox* m_appliesToAll;
    std::vector<std::pair<QTreeWidgetItem*, QString>> m_layerRows;
    std::vector<std::pair<QTreeWidgetItem*, QString>> m_intGridRows;
};

} // namespace hitmask::app
