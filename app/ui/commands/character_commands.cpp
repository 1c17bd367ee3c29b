#include "ui/commands/character_commands.hpp"

#include "model/characters/character_layers.hpp"
#include "ui/widgets/controls.hpp"

#include <QMenu>

namespace hitmask::app {

namespace {

void takeShapeTool(Workspace& workspace, const QString& shape) {
    workspace.setView(StageView::Frame);
    workspace.set(&ToolOptions::tool, ToolId::Shape);
    workspace.selectShape(shape);
}

void addKindOfLayer(Editor& editor, LayerKind kind) {
    Workspace& workspace = editor.workspace;
    LayerId added = workspace.layer().id;
    editor.document.edit(QObject::tr("New Layer"), [&](Project& project) {
        added = addLayerOfKind(project, *workspace.sheet(), *workspace.frame(), kind);
    });
    workspace.setLayer(added);
    if (kind != LayerKind::FollowsArt) {
        takeShapeTool(workspace, "box");
        emit editor.notice(
            kind == LayerKind::Attack
                ? QObject::tr(
                      "Drag out a box on the first active frame, then drag its dot along the timeline.")
                : QObject::tr("Every frame shares this box. Drag its handles to fit it."));
    }
}

void fillNewLayerMenu(QMenu& menu, WindowParts& parts) {
    Editor& editor = parts.editor;
    parts.actions.addTo(menu, "layer.add | layer.add-art layer.add-box layer.add-attack |");
    constexpr std::size_t mostOffered = 40;
    const std::vector<ArtSlice>& slices = editor.workspace.sheet()->art->slices;
    for (const ArtSlice& slice : std::span(slices).first(std::min(slices.size(), mostOffered))) {
        menu.addAction(QObject::tr("From the Slice %1").arg(plainCaption(slice.name)),
                       [&editor, name = slice.name] {
                           LayerId added = editor.workspace.layer().id;
                           editor.document.edit(QObject::tr("New Layer"), [&](Project& project) {
                               added = addLayerOfSlice(project, editor.workspace.sheet()->id, name);
                           });
                           editor.workspace.setLayer(added);
                           takeShapeTool(editor.workspace, name);
                       });
    }
}

void toggleOverhang(Editor& editor) {
    const bool overhangs = !editor.workspace.sheet()->overhangs;
    editor.document.edit(
        overhangs ? QObject::tr("Let Masks Leave Their Frames") : QObject::tr("Keep Masks in Their Frames"),
        [&](Project& project) {
            for (const SheetId id : editor.workspace.selectedSheets()) {
                project.sheets.change(id, [&](SheetEntry& sheet) { sheet.overhangs = overhangs; });
            }
        });
}

} // namespace

void addCharacterCommands(WindowParts& parts) {
    Editor& editor = parts.editor;
    Workspace& workspace = editor.workspace;
    const auto hasRoom = [&] {
        return workspace.sheet() != nullptr && editor.project().layers.size() < limits::layers;
    };
    const auto layer = [&](const char* id, const QString& text, LayerKind kind, const QString& hint) {
        return ActionRow{.id = id,
                         .text = text,
                         .run = [&editor, kind] { addKindOfLayer(editor, kind); },
                         .isEnabled = [&workspace, hasRoom] { return hasRoom() && workspace.frame(); },
                         .hint = hint};
    };
    const auto shape = [&](ShapeKind kind, const QString& text) {
        const QString word = keywordOf(shapeKindKeywords, kind);
        return ActionRow{
            .id = "shape." + word,
            .text = text,
            .icon = "shape-" + word,
            .run = [&workspace, kind] { workspace.set(&ToolOptions::shapeKind, kind); },
            .isChecked = [&workspace, kind] { return workspace.toolOptions().shapeKind == kind; }};
    };
    parts.actions.add({
        layer("layer.add-art", QObject::tr("Follows the A&rt"), LayerKind::FollowsArt,
              QObject::tr("A hurtbox, on every sheet of sprites.")),
        layer("layer.add-box", QObject::tr("Fixed &Box"), LayerKind::FixedBox,
              QObject::tr("One body box for all the sheet's frames.")),
        layer("layer.add-attack", QObject::tr("&Attack"), LayerKind::Attack,
              QObject::tr("Shapes on a few frames, which may reach past them.")),
        shape(ShapeKind::box, QObject::tr("Draw Boxes")),
        shape(ShapeKind::circle, QObject::tr("Draw Circles")),
        shape(ShapeKind::capsule, QObject::tr("Draw Capsules")),
        {.id = "sheet.overhang",
         .text = QObject::tr("Masks May Leave Their &Frames"),
         .run = [&] { toggleOverhang(editor); },
         .isEnabled = [&] { return workspace.sheet() != nullptr; },
         .isChecked = [&] { return workspace.sheet() != nullptr && workspace.sheet()->overhangs; },
         .hint = QObject::tr("For sprites. The masks of tiles stay inside, so that they meet.")},
    });
    parts.actions.addMenu({.id = "layer.new", .text = QObject::tr("&New Layer"), .isEnabled = hasRoom},
                          [&parts](QMenu& menu) { fillNewLayerMenu(menu, parts); });
}

} // namespace hitmask::app
