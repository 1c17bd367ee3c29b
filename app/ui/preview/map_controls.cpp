#include "ui/preview/map_controls.hpp"

#include "ui/widgets/choices.hpp"

namespace hitmask::app {

MapControls::MapControls(Editor& editor, PreviewScene& scene, ActionSet& actions)
    : m_editor(editor), m_scene(scene), m_map(choiceBox(tr("Map"), tr("The map on the stage"))),
      m_layers(actionButton(actions["map.layers"])), m_stamp(actionButton(actions["preview.stamp"])),
      m_margin(numberBox(tr("Spawn margin"), tr("How far a spawned sprite stays from anything solid"), 0, 256,
                         tr(" px"))) {
    m_map->setMaximumWidth(200);
    m_spawning = holding(rowOf(
        {actionButton(actions["preview.spawn"]), m_margin, actionButton(actions["preview.scatter"])}, 2));
    m_sprites = actionButton(actions["map.sprites"]);
    QHBoxLayout* row = rowOf({m_map, m_layers, m_sprites, m_stamp, m_spawning, nullptr}, 2);
    row->setStretch(0, 10);
    row->setStretch(row->count() - 1, 1);
    setLayout(row);

    connect(m_map, &QComboBox::activated, this, [this] {
        m_editor.workspace.selectMap(
            m_map->currentData().toInt() < 0 ? std::nullopt : std::optional(chosenIn<MapId>(m_map)));
    });
    connect(m_margin, &QSpinBox::valueChanged, this,
            [this](int margin) { m_scene.set(&PreviewOptions::spawnMargin, margin); });
    connect(&scene, &PreviewScene::changed, this, &MapControls::refresh);
    connect(&editor.workspace, &Workspace::changed, this, &MapControls::refresh);
}

void MapControls::refresh() {
    if (m_editor.workspace.view() != StageView::Map) {
        return;
    }
    constexpr int scratch = -1;
    const TileMap* shown = m_editor.workspace.map();
    std::vector<Choice> maps = {{tr("Scratch map"), scratch}};
    for (const TileMap& entry : m_editor.snapshot().maps) {
        maps.push_back({entry.name, static_cast<int>(entry.id)});
    }
    showChoices(m_map, maps, shown != nullptr ? static_cast<int>(shown->id) : scratch);
    showValue(m_margin, m_scene.options().spawnMargin);
    m_layers->setVisible(shown != nullptr);
    m_sprites->setVisible(shown != nullptr);
    m_spawning->setVisible(m_editor.workspace.showsSpritesOnMap());
    m_stamp->setVisible(shown == nullptr);
}

} // namespace hitmask::app
