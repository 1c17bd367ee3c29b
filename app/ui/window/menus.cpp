#include "ui/window/menus.hpp"

#include "ui/commands/project_commands.hpp"
#include "ui/commands/sheet_commands.hpp"
#include "ui/widgets/controls.hpp"

#include <QDir>
#include <QMenuBar>

namespace hitmask::app {
namespace {

void fillRecentMenu(QMenu& menu, WindowParts& parts) {
    menu.clear();
    for (const QString& path : parts.preferences.recentFiles()) {
        menu.addAction(plainCaption(QDir::toNativeSeparators(path)),
                       [&parts, path] { openFiles(parts, {path}); });
    }
    const bool hasAny = !menu.isEmpty();
    menu.addSeparator();
    menu.addAction(QObject::tr("Clear the List"), [&parts] { parts.preferences.clearRecentFiles(); })
        ->setEnabled(hasAny);
}

} // namespace

void buildMenus(QMenuBar& bar, WindowParts& parts, const QList<QAction*>& panelToggles) {
    // Ids are separated by spaces, and "|" draws a line.
    const auto add = [&](QMenu* menu, const QString& ids) {
        for (const QString& id : ids.split(' ')) {
            if (id == "|") {
                menu->addSeparator();
            } else {
                menu->addAction(parts.actions[id]);
            }
        }
        return menu;
    };

    QMenu* file = add(bar.addMenu(QObject::tr("&File")), "file.new file.open file.open-folder");
    QMenu* recent = file->addMenu(QObject::tr("Open &Recent"));
    QObject::connect(recent, &QMenu::aboutToShow, recent,
                     [recent, &parts] { fillRecentMenu(*recent, parts); });
    add(file, "file.sample file.recover | file.save file.save-as | file.export file.exports | file.quit");

    add(bar.addMenu(QObject::tr("&Edit")),
        "edit.undo edit.redo | edit.cut edit.copy edit.paste edit.paste-frames | frame.all edit.deselect");

    QMenu* view = add(bar.addMenu(QObject::tr("&View")), "view.zoom-in view.zoom-out view.fit");
    add(view->addMenu(QObject::tr("&Zoom")),
        "view.zoom-1 view.zoom-2 view.zoom-3 view.zoom-4 view.zoom-5 view.zoom-6");
    add(view,
        "| view.overlay view.outline view.mask-only | view.hand-edits view.shapes view.onion view.pixel-grid "
        "view.frame-grid | view.dark view.light |");
    QMenu* panels = view->addMenu(QObject::tr("Pa&nels"));
    panels->addActions(panelToggles);
    add(panels, "| view.reset-layout");

    QMenu* sheet = add(bar.addMenu(QObject::tr("&Sheet")),
                       "sheet.add sheet.rename sheet.remove | sheet.slice sheet.relink sheet.reload");
    QMenu* masksFrom = sheet->addMenu(QObject::tr("&Use Masks Of"));
    QObject::connect(masksFrom, &QMenu::aboutToShow, masksFrom,
                     [masksFrom, &parts] { fillMasksFromMenu(*masksFrom, parts.editor); });
    add(sheet,
        "| frame.previous frame.next | animation.add animation.frames animation.delete animation.play");

    QMenu* mask =
        add(bar.addMenu(QObject::tr("&Mask")), "mask.fill mask.clear mask.invert mask.reset | "
                                               "mask.flip-horizontally mask.flip-vertically | mask.import |");
    QMenu* toolMenu = mask->addMenu(QObject::tr("&Tool"));
    for (const Tool& tool : tools()) {
        add(toolMenu, QString("tool.") + tool.key);
    }
    add(mask->addMenu(QObject::tr("Tool &Options")),
        "brush.larger brush.smaller brush.round brush.square shape.filled | ink.add ink.erase ink.reset | "
        "paint.inside-art paint.inside-frame paint.mirror-horizontally paint.mirror-vertically");

    add(bar.addMenu(QObject::tr("&Layer")),
        "layer.add layer.rename layer.colour layer.delete | layer.visible layer.locked | "
        "layer.up layer.down | layer.previous layer.next");
    add(bar.addMenu(QObject::tr("&Preview")),
        "preview.use-a preview.use-b preview.swap preview.follow | preview.solid preview.normal "
        "preview.hit-area | "
        "map.layers preview.stamp preview.spawn preview.scatter | preview.fit preview.size");
    add(bar.addMenu(QObject::tr("&Help")), "help.manual help.about");
}

} // namespace hitmask::app
