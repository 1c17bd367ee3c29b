#include "ui/dialogs/map_layers_dialog.hpp"

#include "ui/dialogs/dialog_buttons.hpp"
#include "ui/look/icons.hpp"
#include "ui/look/theme.hpp"

#include <QCheckBox>
#include <QHeaderView>
#include <QTreeWidget>

namespace hitmask::app {
namespace {

QTreeWidgetItem* checkedRow(const QStringList& texts, bool isChecked) {
    auto* row = new QTreeWidgetItem(texts);
    row->setCheckState(0, isChecked ? Qt::Checked : Qt::Unchecked);
    return row;
}

} // namespace

MapLayersDialog::MapLayersDialog(QWidget* parent, const Snapshot& snapshot, MapId map, LayerId layer)
    : QDialog(parent), m_map(map), m_layer(layer), m_list(new QTreeWidget),
      m_appliesToAll(described(new QCheckBox(tr("For every level of this file")), tr("For every level"),
                               tr("Give the file's other maps the same choice"))) {
    const TileMap& entry = *snapshot.map(map);
    setWindowTitle(tr("Layers of %1").arg(entry.name));
    m_list->setAccessibleName(tr("Map layers"));
    m_list->setColumnCount(2);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setItemsExpandable(false);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_list->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    // Top first, as map editors list them.
    for (auto each = entry.content->layers.rbegin(); each != entry.content->layers.rend(); ++each) {
        addLayerRows(*each, entry.choice(layer), entry.collides(*each, layer));
    }
    m_list->expandAll();

    QLabel* question =
        plainLabel(tr("Which of the map's layers make the collision layer \"%1\"? Tiles collide by their "
                      "masks, objects by their shapes, and IntGrid cells whole.")
                       .arg(snapshot.project.layer(layer)->name));
    question->setWordWrap(true);
    const auto siblings = std::ranges::count_if(
        snapshot.maps, [&](const TileMap& other) { return other.source.paths == entry.source.paths; });
    auto* column = new QVBoxLayout(this);
    column->addWidget(question);
    column->addWidget(m_list);
    column->addWidget(m_appliesToAll);
    column->addWidget(dialogButtons(*this, tr("Use These")));
    m_appliesToAll->setChecked(siblings > 1);
    m_appliesToAll->setVisible(siblings > 1);
    resize(460, 400);
}

void MapLayersDialog::addLayerRows(const MapLayer& layer, const MapChoice& choice, bool collides) {
    const auto add = [&](QTreeWidgetItem* row) {
        row->setForeground(1, palette().brush(roles::muted));
        m_list->addTopLevelItem(row);
    };
    // Layers of one name can only be chosen together.
    const bool isListed =
        std::ranges::any_of(m_layerRows, [&](const auto& row) { return row.second == layer.path(); });
    if (!isListed && (layer.kind != MapLayer::Kind::IntGrid || !layer.uses.empty())) {
        const QString kind = layer.kind == MapLayer::Kind::Objects ? tr("objects") : tr("tiles");
        m_layerRows.emplace_back(
            checkedRow({layer.path(), layer.isVisible ? kind : tr("%1, hidden").arg(kind)}, collides),
            layer.path());
        add(m_layerRows.back().first);
    }
    if (layer.kind == MapLayer::Kind::IntGrid) {
        const auto chosen = choice.intGrids.find(layer.path());
        QTreeWidgetItem* grid =
            checkedRow({layer.path(), tr("IntGrid cells")}, chosen != choice.intGrids.end());
        grid->setFlags(grid->flags() | Qt::ItemIsAutoTristate);
        for (const IntGridValue& value : layer.intGridValues) {
            const bool isChosen = chosen != choice.intGrids.end() &&
                                  (chosen->second.empty() || chosen->second.contains(value.value));
            QTreeWidgetItem* row = checkedRow({QString::number(value.value) + "  " + value.name}, isChosen);
            row->setIcon(0, swatchIcon(value.colour));
            row->setData(0, Qt::UserRole, value.value);
            grid->addChild(row);
        }
        m_intGridRows.emplace_back(grid, layer.path());
        add(grid);
    }
}

MapChoice MapLayersDialog::choice() const {
    MapChoice choice;
    for (const auto& [row, path] : m_layerRows) {
        if (row->checkState(0) == Qt::Checked) {
            choice.layers.prepend(path);
        }
    }
    for (const auto& [row, path] : m_intGridRows) {
        if (row->checkState(0) == Qt::Unchecked) {
            continue;
        }
        std::set<int>& values = choice.intGrids[path];
        for (int child = 0; row->checkState(0) == Qt::PartiallyChecked && child < row->childCount();
             ++child) {
            if (row->child(child)->checkState(0) == Qt::Checked) {
                values.insert(row->child(child)->data(0, Qt::UserRole).toInt());
            }
        }
    }
    return choice;
}

Project MapLayersDialog::appliedTo(const Snapshot& snapshot) const {
    return withMapChoice(snapshot, m_map, m_layer, choice(), m_appliesToAll->isChecked());
}

} // namespace hitmask::app
