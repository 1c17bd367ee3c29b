#include "ui/panels/layers_panel.hpp"

#include "model/base/limits.hpp"
#include "ui/look/icons.hpp"
#include "ui/look/theme.hpp"
#include "ui/widgets/controls.hpp"

#include <QGuiApplication>
#include <QMenu>

namespace hitmask::app {
namespace {

enum LayerColumn { visibleColumn, lockedColumn, colourColumn, layerNameColumn, roleColumn, layerColumnCount };

} // namespace

LayersPanel::LayersPanel(Editor& editor, ActionSet& actions, Prompts& prompts)
    : Panel(editor, tr("Layers")), m_prompts(prompts),
      m_list(new RowList(tr("Layers"), layerColumnCount, layerNameColumn)) {
    addCommands(actions);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    m_list->allowReordering();
    m_column->addWidget(m_list);
    m_list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    addButtons(actions, {"view.solo"});
    addButton(
        menuButton("layer-add", actions["layer.new"], tr("An empty one (Shift+N), or one for a character")));
    addButtons(actions, {"layer.delete"});
    actions.offerOn(*m_list, [] {
        return "layer.rename layer.colour layer.role | layer.visible layer.locked view.solo | layer.up "
               "layer.down | "
               "layer.new layer.delete";
    });

    connect(m_list, &RowList::rowChosen, this,
            [this](int row) { m_editor.workspace.setLayer(m_editor.project().layers[row].id); });
    connect(m_list, &RowList::deletePressed, actions["layer.delete"], &QAction::trigger);
    connect(m_list, &RowList::rowMoved, this, [this](int, int to) { moveLayer(to); });
    connect(m_list, &RowList::rowRenamed, this, [this](int row, const QString& name) {
        m_editor.document.edit(tr("Rename Layer"),
                               [&](Project& project) { renameLayer(project, project.layers[row].id, name); });
        refresh();
    });
    connect(m_list, &RowList::itemClicked, this, [this, &actions](QTreeWidgetItem*, int column) {
        switch (column) {
        case visibleColumn:
            if (QGuiApplication::keyboardModifiers().testFlag(Qt::AltModifier)) {
                actions["view.solo"]->trigger();
            } else {
                toggleVisible();
            }
            break;
        case lockedColumn: toggleLocked(); break;
        case colourColumn: chooseColour(); break;
        case roleColumn: actions["layer.role"]->menu()->popup(QCursor::pos()); break;
        default: break;
        }
    });
}

void LayersPanel::addCommands(ActionSet& actions) {
    const auto count = [this] { return static_cast<int>(m_editor.project().layers.size()); };
    const auto hasSheet = [this] { return m_editor.workspace.sheet() != nullptr; };
    const auto remove = [this] {
        m_editor.document.edit(tr("Delete Layer"), [this](Project& project) {
            for (const LayerId layer : selectedLayers()) {
                if (project.layers.size() > 1) {
                    removeLayer(project, layer);
                }
            }
        });
    };
    // It stops at the ends. To go round would have the user paint on a layer that they did not mean.
    const auto step = [this, count](int by) {
        m_editor.workspace.setLayer(
            m_editor.project().layers[std::clamp(currentRow() + by, 0, count() - 1)].id);
    };
    actions.add({
        {"layer.add",
         tr("&Empty Layer"),
         {},
         "Shift+N",
         [this] { addLayer(); },
         [=] { return hasSheet() && count() < limits::layers; }},
        {"layer.rename", tr("&Rename Layer"), {}, "Shift+P", [this] { startRenaming(); }, hasSheet},
        {"layer.colour", tr("Layer &Colour…"), {}, {}, [this] { chooseColour(); }, hasSheet},
        {"layer.delete", tr("&Delete Layer"), "layer-remove", {}, remove, [=] { return count() > 1; }},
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
    actions.addMenu({.id = "layer.role", .text = tr("R&ole")}, [this](QMenu& menu) { fillRoleMenu(menu); });
}

void LayersPanel::fillRoleMenu(QMenu& menu) {
    const std::array<std::pair<Role, QString>, 4> offered = {
        {{Role::solid, tr("Solid: blocks from every side")},
         {Role::one_way, tr("One-way: holds from above")},
         {Role::ladder, tr("Ladder: can be climbed")},
         {Role::sensor, tr("Sensor: is only touched")}}};
    for (const auto& entry : offered) {
        QAction* action = menu.addAction(entry.second, [this, role = entry.first] {
            changeLayers(tr("Change Layer Role"), [role](Layer& layer) { layer.role = role; });
        });
        action->setCheckable(true);
        action->setChecked(entry.first == m_editor.workspace.layer().role);
    }
}

int LayersPanel::currentRow() const {
    return static_cast<int>(&m_editor.workspace.layer() - m_editor.project().layers.data());
}

void LayersPanel::refresh() {
    const std::vector<Layer>& layers = m_editor.project().layers;
    const bool isSolo = m_editor.workspace.viewOptions().isSolo;
    const QColor faint = palette().color(QPalette::Disabled, QPalette::Text);
    m_list->showRows(static_cast<int>(layers.size()), currentRow(), [&](QTreeWidgetItem& item, int row) {
        const Layer& layer = layers[row];
        item.setIcon(visibleColumn, !layer.isVisible                ? lineIcon("eye-off", faint)
                                    : isSolo && row != currentRow() ? lineIcon("eye", faint)
                                                                    : lineIcon("eye"));
        item.setToolTip(
            visibleColumn,
            tr("Show or hide (Shift+X); Alt+click for this layer alone. Hidden layers are exported too."));
        item.setIcon(lockedColumn, layer.isLocked ? lineIcon("lock") : lineIcon("unlock", faint));
        item.setToolTip(lockedColumn, tr("Lock or unlock (Shift+L)"));
        item.setIcon(colourColumn, swatchIcon(layer.colour));
        item.setToolTip(colourColumn, tr("Change the colour"));
        item.setText(layerNameColumn, layer.name);
        item.setToolTip(layerNameColumn, tr("Layer %1 in the game. Double-click to rename.").arg(row));
        // A role means nothing until there is a level to move in.
        const bool showsRole = layer.role != Role::solid || !m_editor.project().maps.empty();
        item.setText(roleColumn, showsRole ? keywordOf(roleKeywords, layer.role) : QString());
        item.setForeground(roleColumn, palette().brush(roles::muted));
        item.setToolTip(roleColumn, tr("Its role: what it does to a body that moves. Click to change it."));
    });
    constexpr int mostInView = 10;
    m_list->setFixedHeight(std::min(static_cast<int>(layers.size()), mostInView) * m_list->sizeHintForRow(0) +
                           2);
}

void LayersPanel::addLayer() {
    LayerId added = {};
    m_editor.document.edit(tr("New Layer"),
                           [&](Project& project) { added = app::addLayer(project, "layer"); });
    m_editor.workspace.setLayer(added);
    startRenaming();
}

void LayersPanel::startRenaming() {
    setWanted(true);
    m_list->renameCurrent();
}

std::vector<LayerId> LayersPanel::selectedLayers() const {
    std::vector<LayerId> layers;
    for (const int row : m_list->selectedRows()) {
        layers.push_back(m_editor.project().layers[row].id);
    }
    return layers.empty() ? std::vector{m_editor.workspace.layer().id} : layers;
}

void LayersPanel::moveLayer(int row) {
    m_editor.document.edit(tr("Move Layer"), [&](Project& project) {
        app::moveLayer(project, m_editor.workspace.layer().id, row);
    });
}

void LayersPanel::changeLayers(const QString& name, const std::function<void(Layer&)>& change) {
    m_editor.document.edit(name, [&](Project& project) {
        for (const LayerId layer : selectedLayers()) {
            change(*project.layer(layer));
        }
    });
}

void LayersPanel::toggleVisible() {
    const bool shows = !m_editor.workspace.layer().isVisible;
    changeLayers(shows ? tr("Show Layer") : tr("Hide Layer"),
                 [shows](Layer& layer) { layer.isVisible = shows; });
}

void LayersPanel::toggleLocked() {
    const bool locks = !m_editor.workspace.layer().isLocked;
    changeLayers(locks ? tr("Lock Layer") : tr("Unlock Layer"),
                 [locks](Layer& layer) { layer.isLocked = locks; });
}

void LayersPanel::chooseColour() {
    if (const std::optional<QColor> colour =
            m_prompts.chooseColour(tr("Layer Colour"), m_editor.workspace.layer().colour)) {
        changeLayers(tr("Change Layer Colour"), [&](Layer& layer) { layer.colour = colour->rgb(); });
    }
}

} // namespace hitmask::app
