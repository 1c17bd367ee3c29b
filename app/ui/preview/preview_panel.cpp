#include "ui/preview/preview_panel.hpp"

#include "ui/look/icons.hpp"
#include "ui/preview/preview_view.hpp"
#include "ui/preview/sprite_card.hpp"
#include "ui/preview/verdict_bar.hpp"
#include "ui/widgets/choices.hpp"

namespace hitmask::app {
namespace {

/// The entries of the map box. The project's maps follow, each as its id.
enum MapBoxChoice { noMap = -2, scratchMap };

} // namespace

PreviewPanel::PreviewPanel(Editor& editor, PreviewScene& scene, ActionSet& actions)
    : m_editor(editor), m_scene(scene), m_view(new PreviewView(editor, scene)) {
    setAccessibleName(tr("Preview panel"));
    addCommands(actions);
    auto* controls = new QVBoxLayout;
    controls->setContentsMargins({});
    controls->setSpacing(8);
    controls->addWidget(new SpriteCard(editor, scene, Slot::A));
    controls->addWidget(new SpriteCard(editor, scene, Slot::B));
    controls->addLayout(mapControls(actions));
    controls->addStretch();
    QWidget* side = holding(controls);
    side->setFixedWidth(std::max(side->minimumSizeHint().width(), 256));

    auto* switches = new QVBoxLayout;
    switches->setSpacing(2);
    for (const char* id : {"preview.solid", "preview.normal", "preview.hit-area", "preview.follow",
                           "preview.swap", "preview.fit"}) {
        switches->addWidget(actionButton(actions[id]));
    }
    switches->addStretch();

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(6, 0, 4, 3);
    grid->setHorizontalSpacing(6);
    grid->setVerticalSpacing(3);
    grid->addWidget(side, 0, 0, 2, 1);
    grid->addWidget(m_view, 0, 1);
    grid->addLayout(switches, 0, 2);
    grid->addWidget(new VerdictBar(scene), 1, 1);
    grid->addWidget(actionButton(actions["preview.size"]), 1, 2);

    connect(&scene, &PreviewScene::changed, this, &PreviewPanel::refresh);
    connect(&scene, &PreviewScene::changed, &actions, &ActionSet::refresh);
}

void PreviewPanel::addCommands(ActionSet& actions) {
    const auto hasMap = [this] { return m_scene.map().kind() != PreviewMap::Kind::None; };
    const auto hasFrame = [this] { return m_editor.workspace.frame().has_value(); };
    const auto toggle = [this](ActionRow row, bool PreviewOptions::*option, const QString& hint) {
        row.run = [this, option] { m_scene.set(option, !(m_scene.options().*option)); };
        row.isChecked = [this, option] { return m_scene.options().*option; };
        row.hint = hint;
        return row;
    };
    const auto useCurrentFrame = [this](Slot slot) {
        const Workspace& workspace = m_editor.workspace;
        m_scene.set(&PreviewOptions::followsCanvas, m_scene.options().followsCanvas && slot != Slot::A);
        m_scene.setSetup(slot, {workspace.sheet()->id, *workspace.frame(), workspace.layer().id,
                                m_scene.sprite(slot).setup.pose});
    };
    actions.add({
        {"preview.use-a",
         tr("Use Current Frame as &A"),
         {},
         "Shift+A",
         [=] { useCurrentFrame(Slot::A); },
         hasFrame},
        {"preview.use-b",
         tr("Use Current Frame as &B"),
         {},
         "Shift+B",
         [=] { useCurrentFrame(Slot::B); },
         hasFrame},
        {"preview.swap", tr("S&wap A and B"), "swap", "X", [this] { m_scene.swapSprites(); }, hasFrame},
        {"preview.fit", tr("F&it Preview"), "zoom-fit", "Ctrl+9", [this] { m_view->fit(); }, hasFrame},
        toggle({"preview.follow", tr("A &Follows the Canvas"), "frames", {}, {}, [=] { return !hasMap(); }},
               &PreviewOptions::followsCanvas, tr("Sprite A shows whichever frame you go to.")),
        toggle({"preview.solid", tr("&Solid"), "solid", "S", {}}, &PreviewOptions::isSolid,
               tr("The sprite that you move stops and slides instead of passing through.")),
        toggle({"preview.normal", tr("Show &Normal"), "normal", "N", {}}, &PreviewOptions::showsNormal,
               tr("An arrow points out of the obstacle.")),
        toggle({"preview.hit-area", tr("Show &Hit Area"), "hit-area", "H", {}}, &PreviewOptions::showsHitArea,
               tr("The sprites hit exactly while the cross is in the red area.")),
        toggle({"preview.stamp",
                tr("S&tamp Tiles"),
                "stamp",
                "T",
                {},
                [this] { return m_scene.map().kind() == PreviewMap::Kind::Scratch; }},
               &PreviewOptions::stampsTiles,
               tr("Clicks put the current frame into the scratch map. The right button clears.")),
        toggle({"preview.spawn", tr("Show S&pawn Area"), "spawn", {}, {}, hasMap},
               &PreviewOptions::showsSpawnArea,
               tr("The sprite keeps the margin from the map while its cross is in the green area.")),
        {"preview.scatter",
         tr("S&catter"),
         "scatter",
         {},
         [this] { m_scene.scatter(m_view->visibleArea()); },
         hasMap,
         {},
         tr("Puts copies of the sprite on random free spots.")},
    });
}

QLayout* PreviewPanel::mapControls(ActionSet& actions) {
    m_map = choiceBox(tr("Map"),
                      tr("The map behind the sprites. Click one of its tiles to edit that tile's mask."));
    m_mapLayer = choiceBox(tr("Map's layer"), tr("The collision layer of the map that is tested"));
    m_margin = numberBox(tr("Spawn margin"), tr("How far a spawned sprite stays from anything solid"), 0, 256,
                         tr(" px"));
    m_margin->setPrefix(tr("Margin "));
    connect(m_map, &QComboBox::activated, this, &PreviewPanel::chooseMap);
    connect(m_mapLayer, &QComboBox::activated, this,
            [this] { m_scene.map().setLayer(chosenIn<LayerId>(m_mapLayer)); });
    connect(m_margin, &QSpinBox::valueChanged, this,
            [this](int margin) { m_scene.set(&PreviewOptions::spawnMargin, margin); });

    QToolButton* layers = actionButton(actions["map.layers"]);
    layers->setFixedWidth(24);
    QHBoxLayout* which = rowOf({m_map, m_mapLayer});
    which->setStretch(0, 4);
    which->setStretch(1, 3);
    QHBoxLayout* uses = rowOf({actionButton(actions["preview.stamp"]), actionButton(actions["preview.spawn"]),
                               m_margin, actionButton(actions["preview.scatter"])},
                              3);
    uses->setStretch(2, 1);
    auto* grid = new QGridLayout;
    grid->setSpacing(3);
    grid->addWidget(layers, 0, 0);
    grid->addLayout(which, 0, 1);
    grid->addLayout(uses, 1, 1);
    return grid;
}

void PreviewPanel::chooseMap() {
    const int choice = m_map->currentData().toInt();
    if (choice == noMap) {
        m_scene.map().showNone();
    } else if (choice == scratchMap) {
        m_scene.map().showScratch();
        m_scene.set(&PreviewOptions::stampsTiles, m_scene.map().isScratchEmpty());
    } else {
        m_scene.map().showProjectMap(static_cast<MapId>(choice));
    }
}

void PreviewPanel::refresh() {
    const PreviewMap& map = m_scene.map();
    std::vector<Choice> maps = {{tr("No map"), noMap}, {tr("Scratch map"), scratchMap}};
    for (const TileMap& entry : m_editor.snapshot().maps) {
        maps.push_back({entry.name, static_cast<int>(entry.id)});
    }
    const int unlisted = map.kind() == PreviewMap::Kind::Scratch ? scratchMap : noMap;
    showChoices(m_map, maps, map.entry() != nullptr ? static_cast<int>(map.entry()->id) : unlisted);
    showChoices(m_mapLayer, layerChoices(m_editor.project()), static_cast<int>(map.layer()));
    showValue(m_margin, m_scene.options().spawnMargin);
    m_mapLayer->setEnabled(map.kind() != PreviewMap::Kind::None);
    m_margin->setEnabled(map.kind() != PreviewMap::Kind::None);
}

} // namespace hitmask::app
