#include "ui/panels/layers_panel.hpp"

#include "model/base/limits.hpp"
#include "ui/look/icons.hpp"
#include "ui/widgets/controls.hpp"

namespace hitmask::app {
namespace {

enum LayerColumn { visibleColumn, lockedColumn, colourColumn, layerNameColumn, layerColumnCount };

} // namespace

LayersPanel::LayersPanel(Editor& editor, ActionSet& actions, Prompts& prompts)
    : Panel(editor), m_prompts(prompts),
      m_list(new RowList(tr("Layers"), layerColumnCount, layerNameColumn)) {
    addCommands(actions);
    m_list->allowReordering();
    m_column->addWidget(m_list);
    m_column->addLayout(
        rowOf({actionButton(actions["layer.add"]), actionButton(actions["layer.up"]),
               actionButton(actions["layer.down"]), nullptr, actionButton(actions["layer.delete"])},
              2));

    connect(m_list, &RowList::rowChosen, this,
            [this](int row) { m_editor.workspace.setLayer(m_editor.project().layers[row].id); });
    connect(m_list, &RowList::deletePressed, actions["layer.delete"], &QAction::trigger);
    connect(m_list, &RowList::rowMoved, this, [this](int, int to) { moveLayer(to); });
    connect(m_list, &RowList::rowRenamed, this, [this](int row, const QString& name) {
        m_editor.document.edit(tr("Rename Layer"),
                               [&](Project& project) { renameLayer(project, project.layers[row].id, name); });
        refresh();
    });
    connect(m_list, &RowList::itemClicked, this, [this](QTreeWidgetItem*, int column) {
        switch (column) {
        case visibleColumn: toggleVisible(); break;
        case lockedColumn: toggleLocked(); break;
        case colourColumn: chooseColour(); break;
        default: break;
        }
    });
}

void LayersPanel::addCommands(ActionSet& actions) {
    const auto count = [this] { return static_cast<int>(m_editor.project().layers.size()); };
    const auto hasSheet = [this] { return m_editor.workspace.sheet() != nullptr; };
    const auto remove = [this] {
        m_editor.document.edit(tr("Delete Layer"), [this](Project& project) {
            removeLayer(project, m_editor.workspace.layer().id);
        });
    };
    const auto step = [this, count](int by) {
        m_editor.workspace.setLayer(m_editor.project().layers[(currentRow() + by + count()) % count()].id);
    };
    actions.add({
        {"layer.add", tr("&New Layer"), "add", "Shift+N", [this] { addLayer(); },
         [=] { return hasSheet() && count() < limits::layers; }},
        {"layer.rename", tr("&Rename Layer"), {}, "Shift+P", [this] { m_list->renameCurrent(); }, hasSheet},
        {"layer.colour", tr("Layer &Colour…"), {}, {}, [this] { chooseColour(); }, hasSheet},
        {"layer.delete", tr("&Delete Layer"), "remove", {}, remove, [=] { return count() > 1; }},
        {"layer.visible",
         tr("&Visible"),
         {},
         "Shift+X",
         [this] { toggleVisible(); },
         hasSheet,
         [this] { return m_editor.workspace.layer().isVisible; }},
        {"layer.locked",
         tr("&Locked"),
         {},
         "Shift+L",
         [this] { toggleLocked(); },
         hasSheet,
         [this] { return m_editor.workspace.layer().isLocked; }},
        {"layer.up",
         tr("Move Layer &Up"),
         "up",
         {},
         [this] { moveLayer(currentRow() - 1); },
         [this] { return currentRow() > 0; }},
        {"layer.down",
         tr("Move Layer Do&wn"),
         "down",
         {},
         [this] { moveLayer(currentRow() + 1); },
         [this, count] { return currentRow() + 1 < count(); }},
        {"layer.previous", tr("&Previous Layer"), {}, "Up", [=] { step(-1); }, [=] { return count() > 1; }},
        {"layer.next", tr("Ne&xt Layer"), {}, "Down", [=] { step(1); }, [=] { return count() > 1; }},
    });
}

int LayersPanel::currentRow() const {
    return static_cast<int>(&m_editor.workspace.layer() - m_editor.project().layers.data());
}

void LayersPanel::refresh() {
    const std::vector<Layer>& layers = m_editor.project().layers;
    const QColor faint = palette().color(QPalette::Disabled, QPalette::Text);
    m_list->showRows(static_cast<int>(layers.size()), currentRow(), [&](QTreeWidgetItem& item, int row) {
        const Layer& layer = layers[row];
        item.setIcon(visibleColumn, layer.isVisible ? lineIcon("eye") : lineIcon("eye-off", faint));
        item.setToolTip(visibleColumn, tr("Show or hide (Shift+X). Hidden layers are exported too."));
        item.setIcon(lockedColumn, layer.isLocked ? lineIcon("lock") : lineIcon("unlock", faint));
        item.setToolTip(lockedColumn, tr("Lock or unlock (Shift+L)"));
        item.setIcon(colourColumn, swatchIcon(layer.colour));
        item.setToolTip(colourColumn, tr("Change the colour"));
        item.setText(layerNameColumn, layer.name);
        item.setToolTip(layerNameColumn, tr("Layer %1 in the game. Double-click to rename.").arg(row));
    });
}

void LayersPanel::addLayer() {
    LayerId added = {};
    m_editor.document.edit(tr("New Layer"),
                           [&](Project& project) { added = app::addLayer(project, "layer"); });
    m_editor.workspace.setLayer(added);
    m_list->renameCurrent();
}

void LayersPanel::moveLayer(int row) {
    m_editor.document.edit(tr("Move Layer"), [&](Project& project) {
        app::moveLayer(project, m_editor.workspace.layer().id, row);
    });
}

void LayersPanel::changeLayer(const QString& name, const std::function<void(Layer&)>& change) {
    m_editor.document.edit(name,
                           [&](Project& project) { change(*project.layer(m_editor.workspace.layer().id)); });
}

void LayersPanel::toggleVisible() {
    changeLayer(m_editor.workspace.layer().isVisible ? tr("Hide Layer") : tr("Show Layer"),
                [](Layer& layer) { layer.isVisible = !layer.isVisible; });
}

void LayersPanel::toggleLocked() {
    changeLayer(m_editor.workspace.layer().isLocked ? tr("Unlock Layer") : tr("Lock Layer"),
                [](Layer& layer) { layer.isLocked = !layer.isLocked; });
}

void LayersPanel::chooseColour() {
    if (const std::optional<QColor> colour =
            m_prompts.chooseColour(tr("Layer Colour"), m_editor.workspace.layer().colour)) {
        changeLayer(tr("Change Layer Colour"), [&](Layer& layer) { layer.colour = colour->rgb(); });
    }
}

} // namespace hitmask::app
