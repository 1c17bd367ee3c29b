#include "model/edits/sheet_edit.hpp"

namespace hitmask::app {

SheetEntry& SheetEdit::entry() {
    m_mayHaveUnused = true;
    return m_sheet;
}

ApprovedArt SheetEdit::presentArt(int frame) const {
    return {m_sheet.index->identity(frame), m_sheet.index->signature(frame)};
}

FrameId SheetEdit::unusedId(int frame) {
    const auto isUsed = [this](int number) {
        return m_sheet.frames.find(FrameId{number}) != nullptr ||
               m_sheet.table.matchOf(FrameId{number}).isFound();
    };
    // Its number is the id that reads best in the file, and that two branches of a project agree on.
    if (!isUsed(frame)) {
        return FrameId{frame};
    }
    m_nextSpareId = std::max(m_nextSpareId, m_sheet.frameCount());
    while (isUsed(m_nextSpareId)) {
        ++m_nextSpareId;
    }
    return FrameId{m_nextSpareId};
}

FrameId SheetEdit::idOf(int frame) {
    assert(m_sheet.hasFrame(frame));
    const std::optional<FrameId> known = m_sheet.table.idOf(frame);
    const FrameId id = known ? *known : unusedId(frame);
    if (m_sheet.frames.find(id) == nullptr) {
        m_sheet.frames.set(id, {presentArt(frame)});
        m_sheet.table.approve(id, frame);
    }
    return id;
}

void SheetEdit::changeNotes(int frame, const std::function<void(FrameNotes&)>& change) {
    const FrameNotes* before = m_sheet.notes(frame);
    FrameNotes notes = before != nullptr ? *before : FrameNotes();
    change(notes);
    notes.tidy();
    if (before != nullptr ? notes == *before : notes.isEmpty()) {
        return;
    }
    // Recipes may let go of floor frames.
    m_mayHaveUnused =
        m_mayHaveUnused || notes.isEmpty() || (before != nullptr && before->recipes != notes.recipes);
    const FrameId id = idOf(frame);
    ApprovedArt art = m_sheet.frames.find(id)->art;
    if (m_sheet.hasChangedArt(frame)) {
        // The new strokes are for this art and the old ones may not be, whichever the frame ends up with.
        art.hasMixedNotes = !notes.isEmpty();
    } else if (!art.signature || art.identity != m_sheet.index->identity(frame)) {
        art = presentArt(frame);
        m_sheet.table.approve(id, frame);
    }
    m_sheet.frames.set(id, {std::move(art), std::move(notes)});
}

void SheetEdit::approve(int frame) {
    const std::optional<FrameId> id = m_sheet.table.idOf(frame);
    if (const FrameRecord* record = id ? m_sheet.frames.find(*id) : nullptr) {
        m_sheet.frames.set(*id, {presentArt(frame), record->notes});
        m_sheet.table.approve(*id, frame);
    }
}

void SheetEdit::replaceFrames(const FrameRecords& records) {
    // The table has to know of this edit's own changes before it can tell what differs.
    m_sheet.table.follow(m_sheet.frames, m_sheet.index);
    m_sheet.frames = records;
    m_sheet.table.follow(records, m_sheet.index);
}

SheetEntry SheetEdit::finish() && {
    if (m_mayHaveUnused) {
        m_sheet.dropUnusedFrames();
        m_sheet.tidyShapes();
    }
    return m_sheet.entry();
}

SheetEntry edited(const Sheet& sheet, const SheetChange& change) {
    SheetEdit edit(sheet);
    change(edit);
    return std::move(edit).finish();
}

} // namespace hitmask::app
