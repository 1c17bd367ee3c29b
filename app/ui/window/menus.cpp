#include "ui/window/menus.hpp"

#include "editing/tools/tools.hpp"
#include "ui/dialogs/command_search.hpp"

#include <QMenuBar>

namespace hitmask::app {

void buildMenus(QMenuBar& bar, ActionSet& actions) {
    actions.add({{"help.commands", QObject::tr("Search &Commands…"), "search", "Ctrl+K",
                  [&bar] { searchCommands(bar); }}});
    const auto add = [&](QMenu* menu, const QString& ids) {
        actions.addTo(*menu, ids);
        return menu;
    };

    add(bar.addMenu(QObject::tr("&File")),
        "file.new file.open file.open-folder file.recent file.sample file.sample-level "
        "file.recover | file.save file.save-as | "
        "file.export file.exports | file.quit");
    add(bar.addMenu(QObject::tr("&Edit")), "edit.undo edit.redo | edit.cut edit.copy edit.paste "
                                           "edit.paste-frames | frame.all sheet.all edit.deselect | "
                                           "project.search frame.search");

    QMenu* view = add(bar.addMenu(QObject::tr("&View")),
                      "stage.sheet stage.frame stage.map | view.zoom-in view.zoom-out view.fit view.frame");
    add(view->addMenu(QObject::tr("&Zoom")),
        "view.zoom-1 view.zoom-2 view.zoom-3 view.zoom-4 view.zoom-5 view.zoom-6");
    add(view,
        "| view.art view.both view.mask view.peek | view.hand-edits view.shapes view.onion view.pixel-grid "
        "view.frame-grid | view.dark view.light |");
    add(view->addMenu(QObject::tr("Pa&nels")),
        "panel.project panel.frames panel.history panel.layers panel.inspector panel.review panel.sprites | "
        "view.reset-layout");

    QMenu* sheet =
        add(bar.addMenu(QObject::tr("&Sheet")),
            "sheet.add sheet.rename sheet.remove | sheet.slice sheet.relink sheet.reload sheet.masks-from "
            "sheet.overhang pivot.presets | "
            "frame.previous frame.next | animation.add animation.frames animation.play animation.loop");
    add(sheet->addMenu(QObject::tr("St&eps")), "step.add step.repeat step.remove | step.earlier step.later");

    QMenu* mask =
        add(bar.addMenu(QObject::tr("&Mask")),
            "mask.fill mask.clear mask.invert mask.reset | mask.flip-horizontally mask.flip-vertically | "
            "mask.move-to mask.copy-to mask.import |");
    QMenu* toolMenu = mask->addMenu(QObject::tr("&Tool"));
    for (const Tool& tool : tools()) {
        add(toolMenu, QString("tool.") + tool.key);
    }
    add(mask->addMenu(QObject::tr("Tool &Options")),
        "brush.larger brush.smaller brush.round brush.square shape.filled wand.contiguous | ink.add "
        "ink.erase ink.reset | "
        "paint.inside-art paint.inside-frame paint.mirror-horizontally paint.mirror-vertically | shape.box "
        "shape.circle shape.capsule");
    add(mask->addMenu(QObject::tr("Re&view")), "review.next review.previous | review.fix review.accept "
                                               "review.fix-all | review.again | problem.next");

    add(bar.addMenu(QObject::tr("&Layer")), "layer.new layer.rename layer.colour layer.role layer.delete | "
                                            "layer.visible layer.locked view.solo | "
                                            "layer.up layer.down | layer.previous layer.next");
    add(bar.addMenu(QObject::tr("M&ap")), "map.layers tile.role tile.tag | play.start play.platformer "
                                          "play.above play.hero | play.snag play.forget | map.sprites");
    add(bar.addMenu(QObject::tr("&Preview")),
        "preview.use-a preview.use-b preview.swap preview.follow preview.focus | preview.block "
        "preview.normal preview.hit-area | "
        "preview.stamp preview.spawn preview.scatter | fight.show fight.flip fight.mirror | preview.fit "
        "preview.size");
    add(bar.addMenu(QObject::tr("&Help")), "help.commands help.manual help.about");
}

} // namespace hitmask::app
