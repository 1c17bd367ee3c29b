#include "model/attaching/saved_frames.hpp"

#include "model/snapshot/stranded_tiles.hpp"

namespace hitmask::app {
namespace {

/// With `signs`, a frame from a version 1 file gets the signature that it lacks.
ApprovedArt artToSave(const Sheet& sheet, FrameId id, const ApprovedArt& approved, bool signs) {
    const FrameMatch match = sheet.table.matchOf(id);
    if (match.isCertain || (match.isFound() && !sheet.hasChangedArt(match.frame))) {
        ApprovedArt present{sheet.index->identity(match.frame), approved.signature, approved.hasMixedNotes};
        if (approved.signature ? !match.isCertain : signs) {
            present.signature = sheet.index->signature(match.frame);
        }
        return present;
    }
    ApprovedArt saved{approved.identity, approved.signature, approved.hasMixedNotes, !match.isFound()};
    if (const Sighting* sighting = sheet.table.sightingOf(approved.identity)) {
        saved.identity = sighting->lastCertain;
        saved.signature = signs ? sighting->signature : approved.signature;
    }
    if (match.isFound()) {
        // Without a signature, a reader comes to a guess by name or by place on its own.
        const FrameIdentity guess = sheet.index->identity(match.frame);
        const bool isObvious =
            !saved.signature && guess.fingerprint != saved.identity.fingerprint &&
            (guess.name.isEmpty() ? guess.cell == saved.identity.cell : guess.name == saved.identity.name);
        saved.guess = isObvious ? std::nullopt : std::optional(guess);
    }
    return saved;
}

SheetEntry entryToSave(const Snapshot& snapshot, const Sheet& sheet) {
    // Signatures need version 2, so a sheet gets them only once it has an edit with one.
    bool signs = false;
    sheet.frames.forEach([&](FrameId, const FrameRecord& record) {
        signs |= record.art.signature && !record.notes.isEmpty();
    });
    SheetEntry entry = sheet.entry();
    // These keep their old places, or the problem would be forgotten while the map is still wrong.
    const std::vector<StrandedTile> stranded = strandedTiles(snapshot, sheet);
    sheet.frames.forEach([&](FrameId id, const FrameRecord& record) {
        if (ApprovedArt art = artToSave(sheet, id, record.art, signs);
            art != record.art && std::ranges::count(stranded, id, &StrandedTile::id) == 0) {
            entry.frames.set(id, {std::move(art), record.notes});
        }
    });
    return entry;
}

} // namespace

Project projectToSave(const Snapshot& snapshot) {
    Project project = snapshot.project;
    for (const Sheet& sheet : snapshot.sheets) {
        if (sheet.index && !sheet.frames.isEmpty()) {
            replaceSheet(project, entryToSave(snapshot, sheet));
        }
    }
    return project;
}

bool knowsMoreThanItsProject(const Snapshot& snapshot) {
    return std::ranges::any_of(snapshot.sheets, [](const Sheet& sheet) {
        if (!sheet.table.hasFollowedFrames()) {
            return false;
        }
        FrameTable afresh;
        afresh.follow(sheet.frames, sheet.index);
        bool agrees = true;
        sheet.frames.forEach([&](FrameId id, const FrameRecord&) {
            agrees = agrees && afresh.matchOf(id).frame == sheet.table.matchOf(id).frame;
        });
        return !agrees;
    });
}

} // namespace hitmask::app
