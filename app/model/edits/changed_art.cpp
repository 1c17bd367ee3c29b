#include "model/edits/changed_art.hpp"

namespace hitmask::app {

FormerArt formerArtOf(const Sheet& sheet, FrameId id) {
    const ApprovedArt& approved = sheet.frames.find(id)->art;
    const Sighting* sighting = sheet.table.sightingOf(approved.identity);
    if (sighting != nullptr && !sighting->picture.isNull()) {
        return {sighting->picture, sighting->signature->size(), true};
    }
    const std::optional<FrameSignature>& signature =
        sighting != nullptr ? sighting->signature : approved.signature;
    return signature ? FormerArt{signature->picture(), signature->size()} : FormerArt();
}

void keepEdits(SheetEdit& edit, FrameId id) {
    assert(edit.sheet().table.matchOf(id).isFound());
    edit.approve(edit.sheet().table.matchOf(id).frame);
}

void keepAllEdits(SheetEdit& edit) {
    const Sheet& sheet = edit.sheet();
    sheet.frames.forEach([&](FrameId id, const FrameRecord&) {
        if (sheet.hasChangedArt(sheet.table.matchOf(id).frame)) {
            keepEdits(edit, id);
        }
    });
}

void resetEdits(SheetEdit& edit, FrameId id) {
    keepEdits(edit, id);
    edit.changeNotes(edit.sheet().table.matchOf(id).frame, [](FrameNotes& notes) {
        notes.edits.clear();
        notes.shapes.clear();
        notes.points.clear();
    });
}

void moveEdits(SheetEdit& edit, FrameId id, int frame) {
    if (edit.sheet().table.idOf(frame) == id) {
        keepEdits(edit, id);
        return;
    }
    const FrameNotes moved = edit.sheet().frames.find(id)->notes;
    const QRect area = edit.sheet().reach(frame);
    edit.changeNotes(frame, [&](FrameNotes& notes) {
        for (const auto& [layer, edits] : moved.edits) {
            if (edits.ground() == HandEdits::Ground::Generated) {
                notes.edits[layer].overlay(edits, {}, area);
            } else {
                notes.edits[layer] = edits;
            }
        }
        notes.recipes.insert(moved.recipes.begin(), moved.recipes.end());
        for (const auto& [layer, shapes] : moved.shapes) {
            notes.shapes[layer].insert(shapes.begin(), shapes.end());
        }
        notes.points.insert(moved.points.begin(), moved.points.end());
        notes.tags.insert(moved.tags);
        notes.pivot = moved.pivot ? moved.pivot : notes.pivot;
    });
    edit.entry().redirectReferences(id, edit.idOf(frame));
    edit.entry().frames.remove(id);
}

void discardFrame(SheetEdit& edit, FrameId id) {
    edit.entry().redirectReferences(id, std::nullopt);
    edit.entry().frames.remove(id);
}

} // namespace hitmask::app
