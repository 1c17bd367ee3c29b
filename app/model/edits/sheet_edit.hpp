#pragma once

#include "model/snapshot/sheet.hpp"

namespace hitmask::app {

/// A change to a sheet's decisions that is made in the frame numbers of its present art. It gives frames
/// their ids as they are needed, and records which art the user was looking at.
class SheetEdit {
public:
    explicit SheetEdit(Sheet sheet) : m_sheet(std::move(sheet)) {}

    /// With the changes so far.
    const Sheet& sheet() const { return m_sheet; }
    /// For what is not about single frames. Ids for floors and animations come from `idOf`.
    SheetEntry& entry();

    FrameId idOf(int frame);
    void changeNotes(int frame, const std::function<void(FrameNotes&)>& change);
    /// From now on the frame's id stands for the art that it has now.
    void approve(int frame);
    /// Takes the records of another state of this sheet.
    void replaceFrames(const FrameRecords& records);

    SheetEntry finish() &&;

private:
    FrameId unusedId(int frame);
    ApprovedArt presentArt(int frame) const;

    Sheet m_sheet;
    /// Looking for unused records passes all of them, which a stroke must not have to.
    bool m_mayHaveUnused = false;
    int m_nextSpareId = 0;
};

using SheetChange = std::function<void(SheetEdit&)>;

/// The sheet's decisions after a change.
SheetEntry edited(const Sheet& sheet, const SheetChange& change);

} // namespace hitmask::app
