#include "ui/panels/sheets_panel.hpp"

#include "ui/look/icons.hpp"
#include "ui/look/theme.hpp"
#include "ui/widgets/controls.hpp"

#include <QDir>

namespace hitmask::app {

SheetsPanel::SheetsPanel(Editor& editor, PreviewMap& previewMap, ActionSet& actions)
    : Panel(editor), m_previewMap(previewMap), m_list(new RowList(tr("Sheets"), 2, 0)) {
    const auto hasRow = [this] { return m_list->currentRow() >= 0; };
    actions.add({
        {"sheet.rename", tr("&Rename"), {}, {}, [this] { m_list->renameCurrent(); }, hasRow},
        {"sheet.remove",
         tr("Remove from Pro&ject"),
         "remove",
         {},
         [this] { removeCurrent(); },
         hasRow,
         {},
         tr("The file itself stays.")},
    });
    m_list->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_list->addActions({actions["sheet.rename"], actions["sheet.slice"], actions["map.layers"],
                        actions["sheet.relink"], actions["sheet.remove"]});
    m_column->addWidget(m_list);
    m_column->addLayout(rowOf({actionButton(actions["sheet.add"]), actionButton(actions["sheet.slice"]),
                               nullptr, actionButton(actions["sheet.remove"])},
                              2));

    connect(m_list, &RowList::rowChosen, this, &SheetsPanel::choose);
    connect(m_list, &RowList::deletePressed, actions["sheet.remove"], &QAction::trigger);
    connect(m_list, &RowList::rowRenamed, this, &SheetsPanel::rename);
    connect(&previewMap, &PreviewMap::entered, this, &SheetsPanel::refresh);
    const auto leaveMap = [this] {
        if (std::exchange(m_isOnMap, false)) {
            refresh();
        }
    };
    connect(&editor.workspace, &Workspace::frameChosen, this, leaveMap);
    connect(&editor.workspace, &Workspace::sheetChanged, this, leaveMap);
}

const MapEntry* SheetsPanel::mapIn(int row) const {
    const Project& project = m_editor.project();
    return std::cmp_less(row, project.sheets.size()) ? nullptr : &project.maps[row - project.sheets.size()];
}

void SheetsPanel::refresh() {
    const Project& project = m_editor.project();
    const Sheet* sheet = m_editor.workspace.sheet();
    std::ptrdiff_t current = sheet != nullptr ? sheet - project.sheets.data() : -1;
    if (const MapEntry* map = m_previewMap.entry(); map != nullptr && (m_isOnMap || sheet == nullptr)) {
        current = std::ssize(project.sheets) + (map - project.maps.data());
    }
    const auto fill = [&](QTreeWidgetItem& item, int row) {
        const MapEntry* map = mapIn(row);
        const bool hasFailed =
            map != nullptr ? map->failure.has_value() : project.sheets[row].original.failure.has_value();
        const SourceReference& source = map != nullptr ? map->source : project.sheets[row].source;
        item.setIcon(0, hasFailed ? lineIcon("warning", colours::caution)
                                  : lineIcon(map != nullptr ? "map" : "sheet"));
        item.setText(0, map != nullptr ? map->name : project.sheets[row].name);
        item.setToolTip(0, plainToolTip(QDir::toNativeSeparators(source.paths.value(0))));
        item.setText(1, map != nullptr ? tr("map") : QString::number(project.sheets[row].frameCount()));
        item.setToolTip(1, map != nullptr ? QString() : tr("The number of frames"));
        item.setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        item.setForeground(1, palette().brush(roles::muted));
    };
    m_list->showRows(static_cast<int>(project.sheets.size() + project.maps.size()), static_cast<int>(current),
                     fill);
}

void SheetsPanel::choose(int row) {
    m_isOnMap = mapIn(row) != nullptr;
    if (m_isOnMap) {
        m_previewMap.showProjectMap(mapIn(row)->id);
    } else {
        m_editor.workspace.setSheet(m_editor.project().sheets[row].id);
    }
}

void SheetsPanel::rename(int row, const QString& name) {
    if (const MapEntry* map = mapIn(row)) {
        m_editor.document.edit(tr("Rename Map"),
                               [&, id = map->id](Project& project) { renameMap(project, id, name); });
    } else {
        m_editor.document.edit(tr("Rename Sheet"),
                               [&](Project& project) { renameSheet(project, project.sheets[row].id, name); });
    }
    refresh();
}

void SheetsPanel::removeCurrent() {
    const int row = m_list->currentRow();
    if (const MapEntry* map = mapIn(row)) {
        m_editor.document.edit(tr("Remove Map"),
                               [id = map->id](Project& project) { removeMap(project, id); });
    } else {
        m_editor.document.edit(tr("Remove Sheet"),
                               [row](Project& project) { removeSheet(project, project.sheets[row].id); });
    }
}

} // namespace hitmask::app
