#pragma once

#include "editing/level/level_baker.hpp"
#include "formats/sources/source_library.hpp"
#include "model/levels/layer_ticks.hpp"

#include <QDialog>

class QComboBox;
class QLabel;
class QTreeWidget;
class QTreeWidgetItem;

namespace hitmask::app {

/// The layers of a map's file against the collision layers, beside a picture of the result.
class CollisionLayersDialog : public QDialog {
    Q_OBJECT

public:
    /// Collision layers that `before` does not have are dropped if nothing is ticked for them.
    CollisionLayersDialog(QWidget* parent, const Snapshot& snapshot, SourceLibrary library, MapId map,
                          Project before);

    Project chosen() const;

private:
    class Picture;

    QWidget* table();
    /// From the maps as they are now.
    void fillRows();
    /// It watches for itself, since a map that is being opened is not yet the document's.
    void lookForChangedFiles();
    void takeArt(const SourceLibrary& library);
    void addRow(const LayerRow& row, QTreeWidgetItem* parent);
    void tick(QTreeWidgetItem* item, int column);
    void refresh();
    void showOutcome();

    SourceLibrary m_library;
    Project m_before;
    Snapshot m_snapshot;
    std::vector<MapId> m_maps;
    std::vector<LayerRow> m_rows;
    std::map<QTreeWidgetItem*, const LayerRow*> m_items;
    MapId m_shown;
    LevelBaker m_baker;
    Job m_reading;
    QComboBox* m_levels;
    QTreeWidget* m_table;
    Picture* m_picture;
    QLabel* m_outcome;
};

} // namespace hitmask::app
