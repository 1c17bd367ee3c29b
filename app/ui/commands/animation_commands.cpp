#include "ui/commands/animation_commands.hpp"

#include "editing/recipe_summary.hpp"
#include "model/characters/animation_edits.hpp"
#include "ui/look/icons.hpp"
#include "ui/widgets/controls.hpp"

#include <QMenu>

namespace hitmask::app {
namespace {

void addAnimationOfSelection(WindowParts& parts) {
    Editor& editor = parts.editor;
    QString name;
    editor.editSheet(QObject::tr("New Animation"), [&](SheetEdit& edit) {
        name = addAnimation(edit, {},
                            stepsFor(edit, editor.workspace.selectedFrames(), Animation::Step().duration));
    });
    editor.workspace.selectAnimation(name);
    parts.actions["sheet.rename"]->trigger();
}

void fillAnimationMenu(QMenu& menu, Editor& editor) {
    for (const Animation& animation : editor.workspace.sheet()->playableAnimations()) {
        menu.addAction(plainCaption(animation.name), [&editor, animation] {
            editor.editSheet(QObject::tr("Change Animation's Frames"), [&](SheetEdit& edit) {
                const auto steps =
                    stepsFor(edit, editor.workspace.selectedFrames(), animation.steps.front().duration);
                ownAnimation(edit, animation.name).steps = steps;
            });
            editor.workspace.selectAnimation(animation.name);
        });
    }
}

void togglePlaying(Editor& editor, Player& player) {
    const Sheet& sheet = *editor.workspace.sheet();
    if (player.isPlaying()) {
        player.stop();
    } else if (const Animation animation = editor.workspace.timeline();
               animation.name.isEmpty() &&
               (sheet.art->isTileset || shownRecipe(editor).rule == Rule::Floor)) {
        // All of a tileset's frames in a row are no animation.
        emit editor.notice(QObject::tr("This tile is in no animation."));
        return;
    } else {
        player.play(animation);
    }
}

} // namespace

void addAnimationCommands(WindowParts& parts) {
    Editor& editor = parts.editor;
    Player& player = parts.player;
    const auto hasFrames = [&] { return editor.workspace.frame().has_value(); };
    parts.actions.add({
        {.id = "animation.add",
         .text = QObject::tr("New Ani&mation"),
         .icon = "animation-add",
         .shortcut = "Alt+N",
         .run = [&] { addAnimationOfSelection(parts); },
         .isEnabled = hasFrames,
         .hint = QObject::tr("From the selected frames, in the order in which they were selected.")},
        {.id = "animation.play",
         .text = QObject::tr("&Play"),
         .icon = "play",
         .shortcut = "Return; Enter",
         .run = [&] { togglePlaying(editor, player); },
         .isEnabled = hasFrames,
         .isChecked = [&] { return player.isPlaying(); }},
    });
    const auto hasAnimations = [&, hasFrames] {
        return hasFrames() && !(editor.workspace.sheet()->animations.empty() &&
                                editor.workspace.sheet()->art->animations.empty());
    };
    parts.actions.addMenu({.id = "animation.frames",
                           .text = QObject::tr("Use Selected &Frames For"),
                           .isEnabled = hasAnimations},
                          [&](QMenu& menu) { fillAnimationMenu(menu, editor); });

    QObject::connect(&player, &Player::frameDue, &editor.workspace, [&](int /*frame*/, int step) {
        editor.workspace.goToStep(player.animation().name, step);
    });
    QObject::connect(&player, &Player::playingChanged, &parts.actions, [&] {
        parts.actions["animation.play"]->setIcon(lineIcon(player.isPlaying() ? "pause" : "play"));
        parts.actions.refresh();
    });
    QObject::connect(&editor.workspace, &Workspace::sheetChanged, &player, &Player::stop);
    QObject::connect(&player, &Player::playingChanged, &editor, [&] {
        emit editor.notice(player.isPlaying() ? QObject::tr("Playing. Enter stops.") : QString());
    });
    QObject::connect(&editor.workspace, &Workspace::selectionChosen, &player, &Player::stop);
    QObject::connect(&editor.document, &Document::changed, &player, &Player::stop);
}

} // namespace hitmask::app
