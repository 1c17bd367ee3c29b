#include "ui/commands/level_commands.hpp"

#include "editing/commands/tile_commands.hpp"
#include "model/base/limits.hpp"
#include "model/levels/level_plan.hpp"
#include "ui/canvas/stage_canvas.hpp"
#include "ui/dialogs/collision_layers_dialog.hpp"
#include "ui/level/play_keys.hpp"
#include "ui/look/icons.hpp"
#include "ui/widgets/controls.hpp"

#include <QMenu>

namespace hitmask::app {

namespace {

void chooseCollisionLayers(WindowParts& parts) {
    Document& document = parts.editor.document;
    parts.tools.cancel();
    CollisionLayersDialog dialog(&parts.window, document.committed(), document.library(),
                                 parts.editor.workspace.map()->id, document.committed().project);
    if (dialog.exec() == QDialog::Accepted) {
        document.edit(QObject::tr("Choose Collision Layers"),
                      [&](Project& project) { project = dialog.chosen(); });
    }
}

void fillRoleMenu(QMenu& menu, Editor& editor) {
    const std::vector<Layer>& layers = editor.project().layers;
    for (const Layer& layer : layers) {
        menu.addAction(swatchIcon(layer.colour), plainCaption(layer.name),
                       [&editor, layer] { giveRole(editor, layer.name, layer.role); });
    }
    for (const SpecialLayer& special : specialLayers) {
        const bool isThere = special.role == Role::sensor
                                 ? editor.project().layerNamed(special.name) != nullptr
                                 : std::ranges::count(layers, special.role, &Layer::role) > 0;
        if (!isThere && layers.size() < limits::layers) {
            menu.addAction(lineIcon("add"), special.name,
                           [&editor, special] { giveRole(editor, special.name, special.role); });
        }
    }
    menu.addSeparator();
    menu.addAction(QObject::tr("No Collision"), [&editor] { takeRoleAway(editor); });
}

void togglePlay(WindowParts& parts, StageCanvas& canvas) {
    if (parts.play.isPlaying()) {
        parts.play.stop();
        return;
    }
    const bool wasShown = parts.editor.workspace.showsLevel();
    if (!wasShown) {
        parts.editor.workspace.setShowsSpritesOnMap(false);
    }
    if (const TileMap* map = parts.level.map()) {
        const std::optional<QPoint> pointed = wasShown ? canvas.hoveredPixel() : std::nullopt;
        canvas.setFocus();
        const QRect seen = canvas.visibleArea() & map->content->extent;
        parts.play.start(pointed && map->content->extent.contains(*pointed)
                             ? *pointed
                             : (seen.isEmpty() ? map->content->extent : seen).center());
    }
}

void goToSnag(WindowParts& parts, StageCanvas& canvas, Snag snag) {
    Workspace& workspace = parts.editor.workspace;
    parts.play.stop();
    workspace.setLayer(snag.layer);
    if (const std::optional<MapThing> thing = parts.level.thingAt(snag.layer, snag.pixel);
        thing && thing->sheet != nullptr) {
        workspace.selectTiles(thing->sheet->id, {thing->frame});
    }
    const QSize cell = workspace.map()->content->cell;
    canvas.zoomTo(
        QRect(snag.pixel, snag.pixel).marginsAdded(QMargins() + 2 * std::max(cell.width(), cell.height())));
    emit parts.editor.notice(
        QObject::tr("The hero snagged on %1.").arg(parts.level.describe(snag.layer, snag.pixel)));
}

} // namespace

void addLevelCommands(WindowParts& parts, StageCanvas& canvas) {
    Workspace& workspace = parts.editor.workspace;
    PlayTest& play = parts.play;
    const auto hasMap = [&parts] { return !parts.editor.project().maps.empty(); };
    const auto hasFrame = [&workspace] { return workspace.frame().has_value(); };
    const auto hasSnags = [&play] { return !play.snags().empty(); };
    const auto kind = [&](const char* id, const QString& text, bool isFromAbove, const QString& hint) {
        const auto choose = [&play, isFromAbove] {
            PlayChoices choices = play.choices();
            choices.isFromAbove = isFromAbove;
            play.choose(choices);
        };
        return ActionRow{
            .id = id,
            .text = text,
            .run = choose,
            .isEnabled = [&workspace] { return workspace.showsLevel(); },
            .isChecked =
                [&, isFromAbove] { return workspace.showsLevel() && play.gait().isFromAbove == isFromAbove; },
            .hint = hint};
    };
    const auto useAsHero = [&] {
        PlayChoices choices = play.choices();
        choices.hero = Hero{workspace.sheet()->id, *workspace.frame()};
        play.choose(choices);
        emit parts.editor.notice(QObject::tr("That frame is the hero. Ctrl+Enter plays the level."));
    };
    parts.actions.add({
        {.id = "map.layers",
         .text = QObject::tr("&Collision Layers…"),
         .icon = "layers",
         .shortcut = "Ctrl+L",
         .run = [&] { chooseCollisionLayers(parts); },
         .isEnabled = [&] { return workspace.map() != nullptr; },
         .hint = QObject::tr("Which of the map's layers make each collision layer.")},
        {.id = "map.sprites",
         .text = QObject::tr("The Two &Sprites on the Map"),
         .icon = "two-sprites",
         .shortcut = "Ctrl+4",
         .run =
             [&] {
                 workspace.setShowsSpritesOnMap(workspace.view() != StageView::Map ||
                                                !workspace.showsSpritesOnMap());
             },
         .isEnabled = hasMap,
         .isChecked = [&] { return workspace.view() == StageView::Map && workspace.showsSpritesOnMap(); },
         .hint = QObject::tr("Drag them over the map, and see where they hit it.")},
        {.id = "play.start",
         .text = QObject::tr("&Play the Level"),
         .icon = "gamepad",
         .shortcut = "Ctrl+Return",
         .run = [&] { togglePlay(parts, canvas); },
         .isEnabled = hasMap,
         .isChecked = [&] { return play.isPlaying(); }},
        kind("play.platformer", QObject::tr("As a Plat&former"), false,
             QObject::tr("With gravity, jumping and ladders.")),
        kind("play.above", QObject::tr("From &Above"), true,
             QObject::tr("The hero walks in all directions.")),
        {.id = "play.hero",
         .text = QObject::tr("Use as &Hero"),
         .run = useAsHero,
         .isEnabled = [=] { return hasMap() && hasFrame(); }},
        {.id = "play.snag",
         .text = QObject::tr("Go to the &Next Snag"),
         .icon = "snag",
         .run =
             [&, next = std::size_t{0}]() mutable {
                 goToSnag(parts, canvas, play.snags()[next++ % play.snags().size()]);
             },
         .isEnabled = hasSnags},
        {.id = "play.forget",
         .text = QObject::tr("For&get the Snags"),
         .run = [&] { play.forgetSnags(); },
         .isEnabled = hasSnags},
    });
    parts.actions.addMenu({.id = "tile.role", .text = QObject::tr("Give &Role"), .isEnabled = hasFrame},
                          [&parts](QMenu& menu) { fillRoleMenu(menu, parts.editor); });

    const auto* keys = new PlayKeys(canvas, parts.tools, parts.level, play);
    QObject::connect(keys, &PlayKeys::toggled, parts.actions["play.start"], &QAction::trigger);
    QObject::connect(&play, &PlayTest::changed, &parts.actions, &ActionSet::refresh);
    QObject::connect(&canvas, &StageCanvas::snagClicked, &parts.actions,
                     [&](const Snag& snag) { goToSnag(parts, canvas, snag); });
}

} // namespace hitmask::app
