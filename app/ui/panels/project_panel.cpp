#include "ui/panels/project_panel.hpp"

#include "model/characters/animation_edits.hpp"
#include "ui/panels/node_removal.hpp"
#include "ui/widgets/controls.hpp"

#include <QLineEdit>

namespace hitmask::app {
namespace {

using NodeKind = ProjectNode::Kind;

/// Tilesets often start with blanks, and atlases with small parts.
int tellingFrame(const Sheet& sheet) {
    constexpr int mostTried = 64;
    const auto artIn = [&](int frame) {
        const QRect rect = sheet.frameRect(frame);
        return !rect.isEmpty() && qAlpha(sheet.art->image.pixel(rect.center())) > 0;
    };
    for (int frame = 0; frame < std::min(sheet.frameCount(), mostTried); ++frame) {
        if (artIn(frame)) {
            return frame;
        }
    }
    return 0;
}

ProjectNode nodeOf(const Sheet& sheet) {
    const auto id = static_cast<int>(sheet.id);
    ProjectNode node{.id = id,
                     .name = sheet.name,
                     .count = sheet.frameCount(),
                     .file = sheet.source.paths.value(0),
                     .frame = tellingFrame(sheet),
                     .hasFailed = sheet.original.failure.has_value()};
    for (const Animation& animation : sheet.playableAnimations()) {
        node.children.push_back({.kind = NodeKind::Animation,
                                 .id = id,
                                 .name = animation.name,
                                 .count = static_cast<int>(animation.steps.size()),
                                 .frame = animation.steps[animation.steps.size() / 2].frame,
                                 .canBeRenamed = isOwnAnimation(sheet, animation.name)});
    }
    return node;
}

/// A node stays for the sake of its children.
void keepMatches(std::vector<ProjectNode>& nodes, const QString& text) {
    std::erase_if(nodes, [&](ProjectNode& node) {
        if (node.kind != NodeKind::MapGroup && node.name.contains(text, Qt::CaseInsensitive)) {
            return false;
        }
        keepMatches(node.children, text);
        return node.children.empty();
    });
}

bool standForTheSame(const ProjectNode& first, const ProjectNode& second) {
    return first.kind == second.kind && first.id == second.id &&
           (first.kind != NodeKind::Animation || first.name == second.name);
}

} // namespace

ProjectPanel::ProjectPanel(Editor& editor, ActionSet& actions)
    : Panel(editor, tr("Project")),
      m_search(
          searchField(tr("Search the project"), tr("Find sheets, animations and maps by name (Ctrl+F)"))),
      m_tree(new ProjectTree(editor)) {
    addCommands(actions);
    addButtons(actions, {"sheet.add", "animation.add", "sheet.remove"});
    m_column->addWidget(m_search);
    m_column->addWidget(m_tree, 1);
    m_column->setSizeConstraint(QLayout::SetMaximumSize);
    actions.offerOn(*m_tree, [this] { return menuIds(); });

    connect(m_tree, &QTreeWidget::itemSelectionChanged, this, &ProjectPanel::takeSelection);
    connect(m_tree, &QTreeWidget::itemClicked, this, &ProjectPanel::takeSelection);
    connect(m_tree, &ProjectTree::renamed, this, &ProjectPanel::rename);
    connect(m_tree, &ProjectTree::deletePressed, actions["sheet.remove"], &QAction::trigger);
    connect(&editor.document, &Document::opened, m_search, &QLineEdit::clear);
    connect(m_search, &QLineEdit::textChanged, this, [this](const QString& text) {
        refresh();
        if (!text.isEmpty()) {
            m_tree->expandAll();
            emit m_tree->expanded({});
        }
    });
    connect(m_search, &QLineEdit::returnPressed, this, [this] {
        QTreeWidgetItem* first = m_tree->topLevelItem(0);
        if (first != nullptr && first->childCount() > 0 &&
            (!first->flags().testFlag(Qt::ItemIsSelectable) ||
             !first->text(0).contains(m_search->text().trimmed(), Qt::CaseInsensitive))) {
            first = first->child(0);
        }
        m_tree->setCurrentItem(first);
        m_tree->setFocus();
    });
}

void ProjectPanel::addCommands(ActionSet& actions) {
    const auto hasContent = [this] { return !m_editor.project().isEmpty(); };
    const auto search = [this] {
        setWanted(true);
        m_search->setFocus();
        m_search->selectAll();
    };
    const auto selectAll = [this] {
        std::vector<SheetId> sheets;
        for (const ProjectNode& node : allNodes()) {
            if (node.kind == NodeKind::Sheet) {
                sheets.push_back(SheetId{node.id});
            }
        }
        if (!sheets.empty()) {
            const SheetId current = m_editor.workspace.sheet()->id;
            m_editor.workspace.selectSheets(sheets, std::ranges::count(sheets, current) > 0 ? current
                                                                                            : sheets.front());
        }
    };
    const auto canBeChanged = [this] {
        return !m_selected.empty() && std::ranges::all_of(m_selected, &ProjectNode::canBeRenamed);
    };
    actions.add({
        {.id = "project.search",
         .text = tr("&Search the Project"),
         .shortcut = "Ctrl+F",
         .run = search,
         .isEnabled = hasContent},
        {.id = "sheet.all",
         .text = tr("Select All S&heets"),
         .shortcut = "Ctrl+Shift+A",
         .run = selectAll,
         .isEnabled = hasContent},
        {.id = "sheet.rename",
         .text = tr("&Rename"),
         .run = [this] { startRenaming(); },
         .isEnabled = [=, this] { return canBeChanged() && m_selected.size() == 1; }},
        {.id = "sheet.remove",
         .text = tr("Remove from Pro&ject"),
         .icon = "remove",
         .run = [this] { removeSelected(); },
         .isEnabled = canBeChanged,
         .hint = tr("The selected sheets, animations or maps. Their files stay.")},
    });
    connect(this, &ProjectPanel::selectionShown, &actions, &ActionSet::refresh);
}

QString ProjectPanel::menuIds() const {
    const NodeKind kind = m_selected.empty() ? NodeKind::MapGroup : m_selected.front().kind;
    switch (kind) {
    case NodeKind::Sheet:
        return "sheet.rename sheet.slice sheet.relink sheet.masks-from | sheet.all sheet.add | sheet.remove";
    case NodeKind::Animation:
        return "animation.play sheet.rename | preview.use-a preview.use-b | sheet.remove";
    case NodeKind::Map: return "play.start map.layers sheet.rename | sheet.add | sheet.remove";
    default: return "sheet.add";
    }
}

std::vector<ProjectNode> ProjectPanel::allNodes() {
    const Snapshot& snapshot = m_editor.document.committed();
    m_sheetNodes.resize(snapshot.sheets.size());
    for (std::size_t index = 0; index < snapshot.sheets.size(); ++index) {
        if (index >= m_sheets.size() || &m_sheets[index] != &snapshot.sheets[index]) {
            m_sheetNodes[index] = nodeOf(snapshot.sheets[index]);
        }
    }
    m_sheets = snapshot.sheets;
    std::vector<ProjectNode> nodes = m_sheetNodes;
    if (!snapshot.maps.empty()) {
        nodes.push_back({.kind = NodeKind::MapGroup,
                         .name = tr("Maps"),
                         .count = static_cast<int>(snapshot.maps.size()),
                         .canBeRenamed = false});
        for (const TileMap& map : snapshot.maps) {
            nodes.back().children.push_back({.kind = NodeKind::Map,
                                             .id = static_cast<int>(map.id),
                                             .name = map.name,
                                             .file = map.source.paths.value(0),
                                             .hasFailed = map.failure.has_value()});
        }
    }
    keepMatches(nodes, m_search->text().trimmed());
    return nodes;
}

void ProjectPanel::refresh() {
    const Workspace& workspace = m_editor.workspace;
    m_tree->showNodes(allNodes());
    ProjectNode current;
    if (workspace.isOnMap()) {
        current = {.kind = NodeKind::Map, .id = static_cast<int>(workspace.map()->id), .name = {}};
    } else if (workspace.sheet() != nullptr) {
        current = {.kind = workspace.animation().isEmpty() ? NodeKind::Sheet : NodeKind::Animation,
                   .id = static_cast<int>(workspace.sheet()->id),
                   .name = workspace.animation()};
    }
    const auto wasSelected = [this](const ProjectNode& node) {
        return std::ranges::any_of(m_selected,
                                   [&](const ProjectNode& each) { return standForTheSame(each, node); });
    };
    const auto isCurrent = [&](const ProjectNode& node) { return standForTheSame(node, current); };
    const auto isSelected = [&, keepsOthers = wasSelected(current)](const ProjectNode& node) {
        return node.kind == current.kind &&
               (node.kind == NodeKind::Sheet
                    ? std::ranges::count(workspace.selectedSheets(), SheetId{node.id}) > 0
                    : isCurrent(node) || (keepsOthers && wasSelected(node)));
    };
    m_tree->showSelection(isSelected, isCurrent);
    if (std::vector<ProjectNode> selected = m_tree->selectedNodes(); selected != m_selected) {
        m_selected = std::move(selected);
        emit selectionShown();
    }
}

void ProjectPanel::takeSelection() {
    Workspace& workspace = m_editor.workspace;
    const std::vector<ProjectNode> selected = m_tree->selectedNodes();
    if (selected.empty()) {
        refresh();
        return;
    }
    const ProjectNode* pointed = m_tree->nodeAt(m_tree->currentIndex());
    const ProjectNode current =
        pointed != nullptr && std::ranges::count(selected, *pointed) > 0 ? *pointed : selected.front();
    if (current.kind != NodeKind::Map && workspace.view() == StageView::Map && workspace.map() != nullptr) {
        workspace.setView(StageView::Sheet);
    }
    std::vector<SheetId> sheets;
    for (const ProjectNode& node : selected) {
        if (node.kind == NodeKind::Sheet && current.kind == NodeKind::Sheet) {
            sheets.push_back(SheetId{node.id});
        }
    }
    if (current.kind != NodeKind::Map) {
        workspace.selectSheets(sheets, SheetId{current.id});
    }
    m_selected = selected;
    if (current.kind == NodeKind::Map) {
        workspace.selectMap(MapId{current.id});
    } else if (current.kind == NodeKind::Animation) {
        workspace.selectAnimation(current.name);
    }
    emit selectionShown();
}

void ProjectPanel::startRenaming() {
    setWanted(true);
    m_tree->setFocus();
    m_tree->editItem(m_tree->currentItem());
}

void ProjectPanel::rename(const ProjectNode& node, const QString& name) {
    Document& document = m_editor.document;
    if (node.kind == NodeKind::Map) {
        document.edit(tr("Rename Map"), [&](Project& project) { renameMap(project, MapId{node.id}, name); });
    } else if (node.kind == NodeKind::Sheet) {
        document.edit(tr("Rename Sheet"),
                      [&](Project& project) { renameSheet(project, SheetId{node.id}, name); });
    } else {
        QString given;
        document.editSheet(tr("Rename Animation"), SheetId{node.id},
                           [&](SheetEdit& edit) { given = renameAnimation(edit, node.name, name); });
        m_editor.workspace.selectAnimation(given);
    }
}

void ProjectPanel::removeSelected() {
    const std::vector<ProjectNode> nodes = m_selected;
    const QString what = nodes.size() == 1 ? nodes.front().name : tr("%1 Items").arg(nodes.size());
    m_editor.document.edit(tr("Remove %1").arg(what), [&](Project& project) {
        project = withoutNodes(m_editor.document.committed(), nodes);
    });
}

} // namespace hitmask::app
