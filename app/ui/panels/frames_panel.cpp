#include "ui/panels/frames_panel.hpp"

#include "model/snapshot/stranded_tiles.hpp"
#include "ui/widgets/controls.hpp"

#include <QLineEdit>
#include <QScopedValueRollback>

namespace hitmask::app {

FramesPanel::FramesPanel(Editor& editor, ActionSet& actions)
    : Panel(editor, tr("Frames")),
      m_search(searchField(tr("Find frames"),
                           tr("Show only frames whose name or tags hold this text (Ctrl+Shift+F)"))),
      m_filter(choiceBox(tr("Frame filter"), tr("Show only some frames, by their state on this layer"))),
      m_grid(new FrameGrid(editor)) {
    m_filter->addItems(
        {tr("All"), tr("Empty"), tr("Not empty"), tr("Edited"), tr("Art changed"), tr("In a map")});
    m_grid->setAccessibleName(tr("Frames"));
    m_grid->setSelectionMode(QAbstractItemView::ExtendedSelection);
    QHBoxLayout* filters = rowOf({m_search, m_filter});
    filters->setStretch(0, 1);
    filters->setStretch(1, 1);
    m_grid->setEmptyNote(tr("No frame passes the search and the filter."));
    m_grid->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    actions.offerOn(*m_grid, [] { return frameMenuIds; });
    m_column->addLayout(filters);
    m_column->addWidget(m_grid, 1);

    const auto hasFrames = [this] { return !m_grid->frames().empty(); };
    actions.add({
        {"frame.previous", tr("Pre&vious Frame"), {}, "Left; ,", [this] { step(-1); }, hasFrames},
        {"frame.next", tr("&Next Frame"), {}, "Right; .", [this] { step(1); }, hasFrames},
        {"frame.search",
         tr("Search the Fra&mes"),
         {},
         "Ctrl+Shift+F",
         [this] {
             setWanted(true);
             m_search->setFocus();
             m_search->selectAll();
         },
         [this] { return m_editor.workspace.frame().has_value(); }},
        {"frame.all", tr("Select &All Frames"), {}, "Ctrl+A", [this] { selectAll(); }, hasFrames},
    });

    connect(m_search, &QLineEdit::textChanged, this, &FramesPanel::applyFilter);
    connect(m_search, &QLineEdit::returnPressed, this, [this] {
        if (!m_grid->frames().empty()) {
            m_editor.workspace.selectFrames({m_grid->frames().front()});
            m_grid->setFocus();
        }
    });
    connect(m_grid, &QListView::doubleClicked, this, [&actions] { actions["view.frame"]->trigger(); });
    // A filter that was meant for other frames would only hide these.
    connect(&editor.document, &Document::opened, this, [this] {
        m_search->clear();
        m_filter->setCurrentIndex(0);
    });
    connect(m_filter, &QComboBox::currentIndexChanged, this, &FramesPanel::applyFilter);
    connect(&editor.workspace, &Workspace::sheetChanged, this, &FramesPanel::applyFilter);
    connect(&editor.document, &Document::settled, this, &FramesPanel::applyFilter);
    connect(&editor.masks.job(), &Job::busyChanged, this, &FramesPanel::applyFilter);
    connect(m_grid->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &FramesPanel::takeSelection);
}

bool FramesPanel::passes(const Sheet& sheet, int frame, Filter filter) const {
    switch (filter) {
    case Filter::Empty: return m_editor.masks.mask(sheet, m_layer, frame).count() == 0;
    case Filter::Solid: return m_editor.masks.mask(sheet, m_layer, frame).count() > 0;
    case Filter::Edited: return sheet.edits(m_layer, frame) != nullptr;
    case Filter::ArtChanged: return sheet.hasChangedArt(frame);
    case Filter::InUse: return m_inUse.contains(frame);
    default: return true;
    }
}

void FramesPanel::applyFilter() {
    const Sheet* sheet = m_editor.workspace.sheet();
    const auto filter = static_cast<Filter>(m_filter->currentIndex());
    if (const SheetId id = sheet != nullptr ? sheet->id : SheetId(); std::exchange(m_sheet, id) != id) {
        const QSignalBlocker quiet(m_search);
        m_search->clear();
    }
    const QString name = m_search->text().trimmed();
    const int count = sheet != nullptr ? sheet->frameCount() : 0;
    setHasContent(count > 1);
    m_layer = m_editor.workspace.layer().id;
    m_inUse = sheet != nullptr && filter == Filter::InUse ? framesInUse(m_editor.snapshot(), sheet->id)
                                                          : std::set<int>();
    std::vector<int> frames = sheet != nullptr ? allFrames(*sheet) : std::vector<int>();
    std::erase_if(frames, [&](int frame) {
        return (!name.isEmpty() && !sheet->art->frameName(frame).contains(name, Qt::CaseInsensitive) &&
                !tagsInWords(sheet->tags(frame)).contains(name, Qt::CaseInsensitive)) ||
               !passes(*sheet, frame, filter);
    });
    setTitle(std::ssize(frames) == count ? tr("Frames")
                                         : tr("Frames (%1 of %2)").arg(frames.size()).arg(count));
    m_grid->showFrames(sheet != nullptr ? sheet->id : SheetId(), std::move(frames));
    if (!m_grid->selectionModel()->hasSelection()) {
        m_shownSelection.clear();
    }
    refresh();
}

void FramesPanel::refresh() {
    const Workspace& workspace = m_editor.workspace;
    if (workspace.layer().id != m_layer) {
        applyFilter();
    }
    if (m_isSyncing) {
        return;
    }
    const QScopedValueRollback syncing(m_isSyncing, true);
    if (m_shownSelection != workspace.selectedFrames()) {
        m_shownSelection = workspace.selectedFrames();
        // Ranges, since a selection of single rows is slow when there are thousands.
        QItemSelection selection;
        const std::vector<int>& frames = m_grid->frames();
        const auto isSelected = [&](int frame) { return workspace.isSelected(frame); };
        for (auto first = std::ranges::find_if(frames, isSelected); first != frames.end();) {
            const auto end = std::find_if_not(first, frames.end(), isSelected);
            selection.select(m_grid->indexOf(*first), m_grid->indexOf(*(end - 1)));
            first = std::find_if(end, frames.end(), isSelected);
        }
        m_grid->selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
    }
    m_grid->selectionModel()->setCurrentIndex(m_grid->indexOf(workspace.frame().value_or(-1)),
                                              QItemSelectionModel::NoUpdate);
}

void FramesPanel::takeSelection() {
    if (m_isSyncing) {
        return;
    }
    const QScopedValueRollback syncing(m_isSyncing, true);
    std::vector<int> frames;
    for (const QItemSelectionRange& range : m_grid->selectionModel()->selection()) {
        frames.insert(frames.end(), m_grid->frames().begin() + range.top(),
                      m_grid->frames().begin() + range.bottom() + 1);
    }
    m_editor.workspace.selectFrames(frames);
    m_shownSelection = frames;
}

void FramesPanel::selectAll() {
    Workspace& workspace = m_editor.workspace;
    const int current = workspace.frame().value_or(0);
    workspace.selectFrames(m_grid->frames());
    if (workspace.isSelected(current)) {
        workspace.setFrame(current);
    }
}

void FramesPanel::step(int by) {
    Workspace& workspace = m_editor.workspace;
    if (workspace.showsFrame() || !workspace.animation().isEmpty()) {
        const Animation timeline = workspace.timeline();
        const int count = static_cast<int>(timeline.steps.size());
        workspace.goToStep(timeline.name, (workspace.step() + by + count) % count);
        return;
    }
    const std::vector<int>& frames = m_grid->frames();
    const int current = m_editor.workspace.frame().value_or(0);
    const auto place = by > 0 ? std::ranges::upper_bound(frames, current) - frames.begin()
                              : std::ranges::lower_bound(frames, current) - frames.begin() - 1;
    m_editor.workspace.selectFrames({frames[(place + std::ssize(frames)) % std::ssize(frames)]});
}

} // namespace hitmask::app
