#include "ui/commands/arrival.hpp"

#include "model/attaching/attaching.hpp"
#include "model/characters/character_layers.hpp"
#include "model/levels/level_proposal.hpp"
#include "ui/commands/sample.hpp"
#include "ui/dialogs/collision_layers_dialog.hpp"

namespace hitmask::app {
namespace {

bool replacesSample(const WindowParts& parts) {
    return isSample(parts) && !parts.editor.document.isModified();
}

} // namespace

Layer layerForArrivals(const WindowParts& parts) {
    const Project& project = parts.editor.project();
    const Layer& current = parts.editor.workspace.layer();
    return replacesSample(parts)                  ? emptyProject().layers.front()
           : isLayerOfShapes(project, current.id) ? project.solidLayer()
                                                  : current;
}

Arrival::Arrival(WindowParts& parts)
    : m_parts(parts), m_replacesSample(replacesSample(parts)),
      m_project(m_replacesSample ? emptyProject() : parts.editor.document.committed().project),
      m_layer(layerForArrivals(parts).id), m_firstNewMap(m_project.maps.size()),
      m_library(m_replacesSample ? SourceLibrary() : parts.editor.document.library()),
      m_snapshot(m_replacesSample ? Snapshot() : parts.editor.document.committed()) {}

bool Arrival::add(const Candidate& candidate, SourceSettings settings) {
    const bool hasMaps = !candidate.source.maps.empty();
    if (hasMaps) {
        settings.recipe = {};
    } else if (settings.recipe.rule == Rule::Floor) {
        settings.recipe = asFloorRecipe({});
    }
    settings.overhangs.reset();
    m_library.merge(candidate.library);
    const Result<std::vector<SheetId>> added = attempt(candidate.paths.value(0), [&] {
        if (hasMaps) {
            m_snapshot = attach(m_project, m_library, m_snapshot);
        }
        const LayerId layer = hasMaps ? layerFor(m_project, Role::solid, "solid") : m_layer;
        std::vector<SheetId> sheets =
            orThrow(addSource(m_project, candidate.paths, candidate.source, settings, layer));
        if (hasMaps) {
            m_project = withProposedLevels(m_project, m_library, m_snapshot).project;
            std::erase_if(sheets, [this](SheetId id) { return m_project.sheets.find(id) == nullptr; });
        } else if (sheets.size() == 1) {
            welcomeCharacter(m_project, sheets.front(), *candidate.source.sheets.front(), layer);
        }
        return sheets;
    });
    if (!m_parts.prompts.succeeded(added, QObject::tr("It cannot be added to the project."))) {
        return false;
    }
    const auto hasTags = [](const SharedArt& art) { return !art->tags.empty(); };
    m_project.keepsTiles = m_project.keepsTiles || std::ranges::any_of(candidate.source.sheets, hasTags);
    m_sheets.insert(m_sheets.end(), added->begin(), added->end());
    ++m_sourceCount;
    return true;
}

bool Arrival::askForMapLayers() {
    if (!hasNewMap()) {
        return true;
    }
    const Snapshot joined = attach(m_project, m_library, m_snapshot);
    CollisionLayersDialog dialog(&m_parts.window, joined, m_library, joined.maps[m_firstNewMap].id,
                                 m_snapshot.project);
    if (dialog.exec() != QDialog::Accepted) {
        return false;
    }
    m_project = dialog.chosen();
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
    if (hasNewMap()) {
        editor.workspace.setLayer(layerFor(m_project, Role::solid, "solid"));
        showFirstMap(m_parts, m_firstNewMap);
    }
    explainFloor();
}

void Arrival::explainFloor() {
    Editor& editor = m_parts.editor;
    const auto floorless = std::ranges::count_if(m_sheets, [&](SheetId id) {
        const Sheet* sheet = editor.snapshot().sheet(id);
        const Recipe recipe = sheet != nullptr ? sheet->recipe(editor.workspace.layer().id) : Recipe();
        return recipe.rule == Rule::Floor && recipe.floorFrames.empty();
    });
    if (floorless == 0) {
        return;
    }
    if (floorless == std::ssize(m_sheets)) {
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
