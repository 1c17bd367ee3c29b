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

const TileMap* SheetsPanel::mapIn(int row) const {
    const Snapshot& snapshot = m_editor.snapshot();
    return std::cmp_less(row, snapshot.sheets.size()) ? nullptr
                                                      : &snapshot.maps[row - snapshot.sheets.size()];
}

void SheetsPanel::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) {
        m_rows.clear();
        refresh();
    }
    Panel::changeEvent(event);
}

void SheetsPanel::refresh() {
    const Snapshot& snapshot = m_editor.snapshot();
    const Sheet* sheet = m_editor.workspace.sheet();
    int current = sheet != nullptr ? snapshot.sheets.indexOf(sheet->id) : -1;
    if (const TileMap* map = m_previewMap.entry(); map != nullptr && (m_isOnMap || sheet == nullptr)) {
        current = static_cast<int>(snapshot.sheets.size()) + snapshot.maps.indexOf(map->id);
    }
    std::vector<Row> rows;
    rows.reserve(snapshot.sheets.size() + snapshot.maps.size());
    for (const Sheet& each : snapshot.sheets) {
        rows.push_back(
            {each.name, each.source.paths.value(0), each.frameCount(), each.original.failure.has_value()});
    }
    for (const TileMap& each : snapshot.maps) {
        rows.push_back({each.name, each.source.paths.value(0), std::nullopt, each.failure.has_value()});
    }
    if (rows == m_rows && std::ssize(rows) == m_list->topLevelItemCount()) {
        m_list->showCurrent(current);
        return;
    }
    m_rows = std::move(rows);
    m_list->showRows(static_cast<int>(m_rows.size()), current,
                     [this](QTreeWidgetItem& item, int row) { fill(item, m_rows[row]); });
}

void SheetsPanel::fill(QTreeWidgetItem& item, const Row& row) const {
    item.setIcon(0, row.hasFailed ? lineIcon("warning", colours::caution)
                                  : lineIcon(row.frameCount ? "sheet" : "map"));
    item.setText(0, row.name);
    item.setToolTip(0, plainToolTip(QDir::toNativeSeparators(row.file)));
    item.setText(1, row.frameCount ? QString::number(*row.frameCount) : tr("map"));
    item.setToolTip(1, row.frameCount ? tr("The number of frames") : QString());
    item.setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
    item.setForeground(1, palette().brush(roles::muted));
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
    if (const TileMap* map = mapIn(row)) {
        m_editor.document.edit(tr("Rename Map"),
                               [&, id = map->id](Project& project) { renameMap(project, id, name); });
    } else {
        m_editor.document.edit(tr("Rename Sheet"),
                               [&](Project& project) { renameSheet(project, project.sheets[row].id, name); });
    }
    // The cell shows what was typed, also if that was refused.
    m_rows.clear();
    refresh();
}

void SheetsPanel::removeCurrent() {
    const int row = m_list->currentRow();
    if (const TileMap* map = mapIn(row)) {
        m_editor.document.edit(tr("Remove Map"),
                               [id = map->id](Project& project) { project.maps.remove(id); });
    } else {
        m_editor.document.edit(tr("Remove Sheet"), [&](Project& project) {
            project = withoutSheet(m_editor.snapshot(), project.sheets[row].id);
        });
    }
}

} // namespace hitmask::app
