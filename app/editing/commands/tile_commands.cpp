#include "editing/commands/tile_commands.hpp"

#include "model/levels/level_proposal.hpp"
#include "model/levels/tile_roles.hpp"

namespace hitmask::app {

void tagFrames(Editor& editor, const TagTest& tag, const QString& formerKey) {
    const Sheet& sheet = *editor.document.committed().sheet(editor.workspace.sheet()->id);
    const auto set = [&](FrameNotes& notes, int frame, const QString& key, const QString& value) {
        const auto source = sheet.art->tags.find(frame);
        if (value == (source != sheet.art->tags.end() ? source->second.value(key) : QString())) {
            notes.tags.remove(key);
        } else {
            notes.tags.insert(key, value);
        }
    };
    const QString name = tag.value.isEmpty() ? QObject::tr("Remove Tag %1").arg(tag.key)
                                             : QObject::tr("Tag as %1").arg(tag.text());
    editor.document.edit(name, [&](Project& project) {
        replaceSheet(project, edited(sheet, [&](SheetEdit& edit) {
                         for (const int frame : editor.workspace.selectedFrames()) {
                             edit.changeNotes(frame, [&](FrameNotes& notes) {
                                 if (!formerKey.isEmpty()) {
                                     set(notes, frame, formerKey, {});
                                 }
                                 set(notes, frame, tag.key, tag.value);
                             });
                         }
                     }));
        project.keepsTiles = true;
    });
}

void giveRole(Editor& editor, const QString& layerName, Role role) {
    if (const Layer* known = editor.project().layerNamed(layerName);
        known != nullptr && !editor.mayChange(*known)) {
        return;
    }
    const Snapshot& snapshot = editor.document.committed();
    const SheetId sheet = editor.workspace.sheet()->id;
    editor.document.edit(QObject::tr("Give Role: %1").arg(layerName), [&](Project& project) {
        const Layer* known = project.layerNamed(layerName);
        const LayerId target =
            known != nullptr && known->role == role ? known->id : layerFor(project, role, layerName);
        giveTilesTo(project, snapshot, *snapshot.sheet(sheet), editor.workspace.selectedFrames(), target);
    });
}

void takeRoleAway(Editor& editor) {
    const Snapshot& snapshot = editor.document.committed();
    const SheetId sheet = editor.workspace.sheet()->id;
    editor.document.edit(QObject::tr("Give No Role"), [&](Project& project) {
        giveTilesTo(project, snapshot, *snapshot.sheet(sheet), editor.workspace.selectedFrames(), {});
    });
}

} // namespace hitmask::app
