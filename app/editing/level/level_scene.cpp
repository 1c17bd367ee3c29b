#include "editing/level/level_scene.hpp"

namespace hitmask::app {

LevelScene::LevelScene(const Editor& editor) : m_editor(editor) {
    connect(&editor.workspace, &Workspace::changed, this, &LevelScene::followWorkspace);
    connect(&editor.document, &Document::changed, this, &LevelScene::followDocument);
    connect(&m_baker, &LevelBaker::changed, this, &LevelScene::changed);
}

const TileMap* LevelScene::map() const {
    return m_editor.workspace.showsLevel() ? m_editor.workspace.map() : nullptr;
}

void LevelScene::followWorkspace() {
    const std::optional<MapId> shown = map() != nullptr ? std::optional(map()->id) : std::nullopt;
    if (std::exchange(m_shown, shown) != shown) {
        m_baker.clear();
        followDocument();
        emit entered();
    }
}

void LevelScene::followDocument() {
    m_probes.clear();
    m_snapshot = map() != nullptr ? m_editor.snapshot() : Snapshot();
    if (map() != nullptr) {
        m_baker.bake(m_snapshot, map()->id,
                     m_editor.document.hasDraft() ? std::optional(m_editor.workspace.layer().id)
                                                  : std::nullopt);
    }
}

std::optional<MapThing> LevelScene::thingAt(LayerId layer, QPoint pixel) const {
    const TileMap* level = m_shown ? m_snapshot.map(*m_shown) : nullptr;
    if (level == nullptr) {
        return std::nullopt;
    }
    // Masks that cannot be made are reported by the baker.
    const auto found = attempt({}, [&] {
        return m_probes.try_emplace(layer, m_snapshot, layer).first->second.thingAt(*level, pixel);
    });
    return found ? *found : std::nullopt;
}

QString LevelScene::describe(LayerId layer, QPoint pixel) const {
    QString name = m_editor.project().layer(layer)->name;
    const std::optional<MapThing> thing = thingAt(layer, pixel);
    if (!thing) {
        return name;
    }
    const QString what =
        thing->sheet != nullptr
            ? tr("tile %1 of %2").arg(thing->sheet->art->frameName(thing->frame), thing->sheet->name)
        : thing->layer->kind == MapLayer::Kind::IntGrid ? tr("a cell of %1").arg(thing->layer->name)
                                                        : tr("an object on %1").arg(thing->layer->name);
    return name + ": " + what + (thing->tags.isEmpty() ? QString() : " (" + tagsInWords(thing->tags) + ')');
}

} // namespace hitmask::app
