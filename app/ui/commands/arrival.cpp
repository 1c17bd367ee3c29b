#include "ui/commands/arrival.hpp"

#include "model/snapshot/attaching.hpp"
#include "ui/commands/sample.hpp"
#include "ui/dialogs/map_layers_dialog.hpp"

namespace hitmask::app {
namespace {

bool replacesSample(const WindowParts& parts) {
    return isSample(parts) && !parts.editor.document.isModified();
}

} // namespace

Layer layerForArrivals(const WindowParts& parts) {
    return replacesSample(parts) ? emptyProject().layers.front() : parts.editor.workspace.layer();
}

Arrival::Arrival(WindowParts& parts)
    : m_parts(parts), m_replacesSample(replacesSample(parts)),
      m_project(m_replacesSample ? emptyProject() : parts.editor.document.committed().project),
      m_layer(layerForArrivals(parts).id), m_firstNewMap(m_project.maps.size()) {}

bool Arrival::add(const Candidate& candidate, SourceSettings settings) {
    const bool needsFloor = settings.recipe.rule == Rule::Floor;
    if (needsFloor) {
        settings.recipe = asFloorRecipe({});
    }
    const auto added = addSource(m_project, candidate.paths, candidate.source, settings, m_layer);
    if (!m_parts.prompts.succeeded(added, QObject::tr("It cannot be added to the project."))) {
        return false;
    }
    m_library.merge(candidate.library);
    m_sheets.insert(m_sheets.end(), added->begin(), added->end());
    m_floorSheetCount += needsFloor ? added->size() : 0;
    ++m_sourceCount;
    return true;
}

bool Arrival::askForMapLayers() {
    if (!hasNewMap()) {
        return true;
    }
    const Document& document = m_parts.editor.document;
    SourceLibrary library = document.library();
    library.merge(m_library);
    const Snapshot joined = attach(m_project, library, document.committed());
    if (const TileMap& map = joined.maps[m_firstNewMap]; map.content->layers.size() > 1) {
        MapLayersDialog dialog(&m_parts.window, joined, map.id, m_layer);
        if (dialog.exec() != QDialog::Accepted) {
            return false;
        }
        m_project = dialog.appliedTo(joined);
    }
    return true;
}

void Arrival::finish() {
    Editor& editor = m_parts.editor;
    const bool areMany = m_sourceCount > 1;
    if (m_replacesSample) {
        editor.document.open({});
    }
    editor.document.takeArt(m_library);
    editor.document.edit(areMany       ? QObject::tr("Add %1 Files").arg(m_sourceCount)
                         : hasNewMap() ? QObject::tr("Add Map")
                                       : QObject::tr("Add Sheet"),
                         [this](Project& changed) { changed = m_project; });
    if (!m_sheets.empty()) {
        editor.workspace.selectSheets(areMany ? m_sheets : std::vector{m_sheets.front()}, m_sheets.front());
    }
    if (m_floorSheetCount > 0) {
        explainFloor();
    }
    if (!areMany) {
        showFirstMap(m_parts, m_firstNewMap);
    }
}

void Arrival::explainFloor() {
    Editor& editor = m_parts.editor;
    if (m_floorSheetCount == m_sheets.size()) {
        editor.workspace.set(&ToolOptions::tool, ToolId::Floor);
        emit editor.notice(QObject::tr(
            "Everything is solid so far. Click a tile of each kind of ground that can be walked on."));
    } else {
        emit editor.notice(
            QObject::tr("Opaque tilesets are all solid until you click their floor tiles (K)."));
    }
}

void showFirstMap(WindowParts& parts, std::size_t place) {
    if (const SharedList<MapEntry>& maps = parts.editor.project().maps; place < maps.size()) {
        parts.editor.workspace.selectMap(maps[place].id);
    }
}

} // namespace hitmask::app
